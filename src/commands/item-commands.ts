import { sumOf } from '../core/collections'
import { UserError } from '../core/user-error'
import type { Account } from '../engine/accounts'
import type { Game } from '../engine/game'
import { type Stack, withCount } from '../engine/items/inventory'
import { give } from '../engine/items/mail'
import { INVENTORY } from '../engine/saving/player-state'
import { listStacks } from '../engine/wording'
import { integer, item, optional } from './arguments'
import { command, senderOf } from './command'
import { accounts, namesOf } from './selectors'

/** A whole inventory of full stacks. */
const MAX_GIVEN = 36 * 64

export const ITEM_COMMANDS = [
  ...['give', 'cobblesurvival give'].map((path) =>
    command(path, {
      permission: 'give',
      help: "Gives one of our items, or a vanilla one. An offline player's goes to their mailbox",
      args: { players: accounts, item, count: optional(integer(1, MAX_GIVEN)) },
      run({ game, reply }, { players, item, count = 1 }) {
        for (const { uuid } of players) give(game, uuid, [{ item, count }])
        reply(`Gave ${listStacks(game, [{ item, count }])} to ${namesOf(players)}`)
      },
    }),
  ),
  command('clear', {
    help: 'Takes items from players, even offline ones. A count of 0 only counts them',
    args: { players: optional(accounts), item: optional(item), count: optional(integer(0, 2 ** 31 - 1)) },
    run(context, { players = [senderOf(context)] as Account[], item, count = Infinity }) {
      const matches = (stack: Stack) => item === undefined || stack.item === item
      const { game } = context
      const report = (counts: readonly number[]) => {
        const found = sumOf(counts, (each) => each)
        if (found === 0) throw new UserError(`No items were found on ${namesOf(players)}`)
        const items = found === 1 ? '1 item' : `${found} items`
        context.reply(
          count === 0 ? `Found ${items} on ${namesOf(players)}` : `Removed ${items} from ${namesOf(players)}`,
        )
      }
      const counts = players.map(({ uuid }) => game.saves.withPlayer(uuid, () => clear(game, uuid, matches, count)))
      if (counts.every((each) => typeof each === 'number')) report(counts)
      else return Promise.all(counts.map((each) => Promise.resolve(each))).then(report)
    },
  }),
]

/** Returns how many it took, or with a limit of 0 how many there are. */
function clear(game: Game, uuid: string, matches: (stack: Stack) => boolean, limit: number): number {
  let found = 0
  const takeFrom = (stack: Stack | undefined) => {
    if (!stack || !matches(stack)) return stack
    const taken = limit === 0 ? stack.count : Math.min(stack.count, limit - found)
    found += taken
    return limit === 0 ? stack : withCount(stack, stack.count - taken)
  }
  const inventory = game.players.get(uuid)?.inventory
  if (inventory) {
    for (const stacks of [inventory.slots, inventory.grid])
      stacks.forEach((stack, slot) => (stacks[slot] = takeFrom(stack)))
    inventory.cursor = takeFrom(inventory.cursor)
    game.saves.commitSoon()
  } else {
    INVENTORY.update(game.saves.player(uuid), (saved) => {
      saved.slots = saved.slots.map((stack) => takeFrom(stack ?? undefined) ?? null)
      saved.loose = saved.loose.flatMap((stack) => takeFrom(stack) ?? [])
    })
  }
  return found
}
