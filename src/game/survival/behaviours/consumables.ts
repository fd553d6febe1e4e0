import type { Game } from '../../../engine/game'
import { addItemBehaviour } from '../../../engine/items/item-behaviours'
import { isConsumable, startConsuming } from '../eating'

/** Food and potions are swallowed by holding a right click. */
export function install(game: Game): void {
  addItemBehaviour(game, {
    matches: isConsumable,
    use: (player, slot, item) => startConsuming(game, player, slot, item),
  })
}
