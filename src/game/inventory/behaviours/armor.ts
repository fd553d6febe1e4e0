import { ARMOR_SLOTS } from '../../../content/items-schema'
import type { Game } from '../../../engine/game'
import { ARMOR } from '../../../engine/items/inventory'
import { addItemBehaviour } from '../../../engine/items/item-behaviours'

/** A right click puts a piece of armour on. */
export function install(game: Game): void {
  addItemBehaviour(game, {
    matches: ({ armor }) => armor !== undefined,
    use({ inventory }, slot, { armor }) {
      if (inventory.slots[slot]?.count === 1) inventory.swap(slot, ARMOR + ARMOR_SLOTS.indexOf(armor!.slot))
    },
  })
}
