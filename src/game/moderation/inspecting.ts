import { knownPlayer } from '../../commands/arguments'
import { command, type Context } from '../../commands/command'
import { whereabouts } from '../../commands/teleport-commands'
import { formatBlock } from '../../core/geometry'
import { formatDuration, formatRealTime } from '../../core/time'
import type { Account } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { ENDER_CHEST } from '../../engine/items/ender-chest'
import { ARMOR, BACKPACK, HOTBAR, OFF_HAND, type Stack } from '../../engine/items/inventory'
import { MAIL } from '../../engine/items/mail'
import { openWindow } from '../../engine/items/open-windows'
import { carriedSlots, CHEST_SLOTS, type Slot, type Window } from '../../engine/items/window'
import { INVENTORY, playtimeOf } from '../../engine/saving/player-state'
import { commandLink, listStacks } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { BAN_ADDRESSES } from './address-bans'
import { LAST_SEEN } from './last-seen'
import { describeSanction } from './sanctions'

const who = 'moderator'
const LARGE_CHEST_SLOTS = 2 * CHEST_SLOTS

export const INSPECT_COMMANDS = [
  command('seen', {
    who,
    help: "Shows a player's role, place, last visit, ban and mute",
    args: { player: knownPlayer },
    run: (context, { player }) => describePlayer(context, player),
  }),
  command('invsee', {
    who,
    help: 'Shows what a player carries and has in their mailbox, even offline',
    args: { player: knownPlayer },
    run: ({ game, sender, reply }, { player: owner }) =>
      game.saves.withPlayer(owner.uuid, () => {
        const stacks = carriedBy(game, owner)
        if (sender?.isOnline && sender.isAlive)
          openWindow(game, sender, readOnlyChest(sender, `${owner.name}'s inventory`, stacks))
        else reply(`${owner.name} carries ${listAll(game, stacks)}`)
        reply(`${owner.name}'s mailbox holds ${listAll(game, MAIL.of(game.saves.player(owner.uuid)))}`)
        const stored = ENDER_CHEST.of(game.saves.player(owner.uuid)).filter((stack) => stack !== null)
        if (stored.length > 0) reply(`${owner.name}'s ender chest holds ${listAll(game, stored)}`)
      }),
  }),
]

function describePlayer({ game, server: { access }, sender, reply }: Context, account: Account): void {
  const online = game.players.get(account.uuid)
  const { at, address } = LAST_SEEN.of(game.saves.player(account.uuid))
  const absence = at === undefined ? 'offline' : `last seen ${formatRealTime(Math.max(0, game.wallClock() - at))} ago`
  const played = formatDuration(playtimeOf(game, account.uuid))
  reply(
    colored('gold', account.name),
    `: ${access.roleOf(account)}, ${online ? 'online' : absence}, has played ${played}`,
  )
  if (online && online.world !== game.island) reply('In a run')
  else reply(`At ${formatBlock(whereabouts(game, account))} `, commandLink(`/tp ${account.name}`))
  if (address !== undefined && access.can(sender, BAN_ADDRESSES)) reply(`Address: ${address}`)
  for (const [state, list] of Object.entries({ Banned: access.bans, Muted: access.mutes })) {
    const sanction = access.inForce(list.findAll(account), account)
    if (sanction) reply(colored('red', `${state} ${describeSanction(game, sanction)}`))
  }
}

/** In the order of their own screen: the backpack, the hotbar, what they wear and hold, and what is on the cursor or grid. */
function carriedBy(game: Game, { uuid }: Account): (Stack | undefined)[] {
  const { slots, loose } = game.players.get(uuid)?.inventory ?? INVENTORY.of(game.saves.player(uuid))
  const part = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, index) => slots[from + index] ?? undefined)
  return [...part(BACKPACK, ARMOR), ...part(HOTBAR, BACKPACK), ...part(ARMOR, OFF_HAND + 1), ...loose]
}

/** Its slots have no `put`, so nothing goes in or out. */
function readOnlyChest(viewer: Player, title: string, stacks: readonly (Stack | undefined)[]): Window {
  const slots = Array.from({ length: LARGE_CHEST_SLOTS }, (_, index): Slot => ({ group: 'menu', stack: stacks[index] }))
  return { layout: 'generic_9x6', title, slots: [...slots, ...carriedSlots(viewer.inventory)] }
}

function listAll(game: Game, stacks: readonly (Stack | undefined)[]): string {
  const all = stacks.filter((stack) => stack !== undefined)
  return listStacks(game, all, Infinity) || 'nothing'
}
