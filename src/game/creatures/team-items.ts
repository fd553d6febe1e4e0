import { TOP_LEVEL } from '../../content/fields'
import type { Item } from '../../content/item-catalog'
import { foodOf } from '../../minecraft/food'
import { colored } from '../../minecraft/text'
import type { Game } from '../../engine/game'
import { HOTBAR } from '../../engine/items/inventory'
import type { Player } from '../../engine/entities/player'
import { giveMedicine } from './medicine'
import { throwOrb } from './orbs'
import { gainXp, leadOf } from './team'
import { openCreatureMenu } from './team-menus'

/** A client's 3 blocks, and slack for a creature that has moved. */
const TOUCH_REACH = 6

/** When each player last used an item on a creature. */
const touchedAt = new WeakMap<Player, number>()

/** A right click with an item that is neither worn nor swallowed. */
export function useTrainerItem(game: Game, player: Player, slot: number, item: Item): void {
  // For most models, a client follows a click on a creature with a use of the item. That is one click, not two.
  if (game.now - (touchedAt.get(player) ?? -Infinity) > 1) apply(game, player, slot, item)
}

/** A right click on a creature. */
export function touchCreature(game: Game, player: Player, entityId: number): void {
  const { inventory, companion } = player
  if (player.window) return
  player.lastUsedHandAt = game.now
  const item = inventory.held && game.content.items.get(inventory.held.item)
  if (item && isForCreatures(item)) {
    useTrainerItem(game, player, HOTBAR + inventory.heldSlot, item)
    touchedAt.set(player, game.now)
  } else if (companion?.id === entityId && companion.distanceTo(player.eyes) <= TOUCH_REACH) {
    // It often gets in the way of one who only wants to eat or drink.
    if (!item || !isSwallowed(item)) openCreatureMenu(game, player, companion.creature)
  }
}

const isForCreatures = ({ xp, orb, mends, revives }: Item): boolean => Boolean(xp ?? orb ?? mends ?? revives)

const isSwallowed = ({ id, potion, heals }: Item): boolean => Boolean(potion ?? heals ?? foodOf(id))

function apply(game: Game, player: Player, slot: number, item: Item): void {
  if (item.xp) feedCandy(game, player, slot, item.xp)
  else if (item.orb) throwOrb(game, player, item)
  else if (item.mends ?? item.revives) giveMedicine(game, player, slot, item)
}

function feedCandy(game: Game, player: Player, slot: number, xp: number): void {
  if (player.inventory.slots[slot]?.found) {
    return game.tell(player, colored('gray', 'You found that here, so you cannot use it until it is yours to keep.'))
  }
  const lead = leadOf(game, player)
  if (!lead || lead.level >= TOP_LEVEL) {
    return game.tell(player, colored('gray', 'You have no lead creature that can still grow.'))
  }
  player.inventory.useOne(slot)
  game.playSound(player, 'entity.generic.eat')
  gainXp(game, player, lead, xp)
}
