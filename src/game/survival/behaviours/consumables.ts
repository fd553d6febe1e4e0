import type { Game } from '../../../engine/game'
import { handleInput } from '../../../engine/inputs'
import { addItemBehaviour } from '../../../engine/items/item-behaviours'
import { addPlayerSystem } from '../../../engine/systems'
import { finishConsuming, isConsumable, startConsuming, stopConsuming } from '../eating'

/** Food and potions are swallowed by holding a right click. */
export function install(game: Game): void {
  addItemBehaviour(game, {
    matches: isConsumable,
    use: (player, slot, item) => startConsuming(game, player, slot, item),
  })
  handleInput(game, 'stopUsing', stopConsuming)
  game.events.during('playerDied', ({ player }) => stopConsuming(player))
  addPlayerSystem(game, 'players', 'eating', finishConsuming)
}
