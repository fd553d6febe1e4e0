import { z } from 'zod'
import { attachment } from '../core/attachment'
import { sumOf } from '../core/collections'
import type { Player } from '../engine/entities/player'
import type { Game } from '../engine/game'
import { isSameItem, type Stack, withCount } from '../engine/items/inventory'
import { addItemBehaviour, refuseFind } from '../engine/items/item-behaviours'
import { give } from '../engine/items/mail'
import { callback, checked, itemIn } from './checks'
import { checkedUuid, onlinePlayer, playerView } from './entity-views'
import type { PluginScope } from './plugin-scope'
import type { ItemUse, PluginItems } from './types/api'

export const itemAmount = z.int().min(1).max(100_000).default(1)

/** The plugin that each usable item belongs to. */
const usersIn = attachment((_: Game) => new Map<string, string>())

export function createItems(scope: PluginScope): PluginItems {
  const { host } = scope
  const { game } = host
  const stack = z.object({ item: itemIn(game), count: itemAmount })
  return {
    give(player, item, count) {
      give(game, checkedUuid('items.give', host, player), [checked('items.give', stack, { item, count })])
    },
    take(player, item, count) {
      const wanted = checked('items.take', stack, { item, count })
      const holder = onlinePlayer('items.take', host, player)
      if (!holder || countOwned(holder, item) < wanted.count) return false
      takeOwned(holder, wanted)
      game.saves.commitSoon()
      return true
    },
    count(player, item) {
      checked('items.count', itemIn(game), item)
      const holder = onlinePlayer('items.count', host, player)
      return holder ? countOwned(holder, item) : 0
    },
    onUse(item, use) {
      checked('items.onUse', itemIn(game), item)
      checked('items.onUse', callback, use)
      const rival = usersIn(game).get(item)
      if (rival !== undefined) throw new Error(`items.onUse: the plugin "${rival}" already says what ${item} does`)
      usersIn(game).set(item, scope.name)
      addItemBehaviour(game, {
        matches: ({ id }) => id === item,
        use(player, slot): void {
          // A plugin may turn it into something that is no longer at stake.
          if (player.inventory.slots[slot]?.found) return refuseFind(game, player)
          const consume = consumer(game, player, slot)
          scope.call(`the use of ${item}`, () => use({ player: playerView(host, player), item, consume }))
        },
      })
    },
  }
}

/** The plugin may call it much later, when the slot holds something else or the player has left. */
function consumer(game: Game, player: Player, slot: number): ItemUse['consume'] {
  const { inventory } = player
  const used = inventory.slots[slot]
  return () => {
    if (game.players.get(player.uuid) !== player || !isSameItem(inventory.slots[slot], used)) return false
    inventory.useOne(slot)
    game.saves.commitSoon()
    return true
  }
}

/** Finds are left out. A shop that took them would turn what is still at stake into goods that are not. */
const isOwned = (stack: Stack | undefined, item: string): stack is Stack => stack?.item === item && !stack.found

function countOwned({ inventory }: Player, item: string): number {
  return sumOf(inventory.slots, (stack) => (isOwned(stack, item) ? stack.count : 0))
}

function takeOwned({ inventory: { slots } }: Player, { item, count }: Stack): void {
  let left = count
  for (const [index, stack] of slots.entries()) {
    if (left === 0 || !isOwned(stack, item)) continue
    const taken = Math.min(left, stack.count)
    slots[index] = withCount(stack, stack.count - taken)
    left -= taken
  }
}
