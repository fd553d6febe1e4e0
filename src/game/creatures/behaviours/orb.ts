import type { Game } from '../../../engine/game'
import { addItemBehaviour } from '../../../engine/items/item-behaviours'
import { throwOrb } from '../orbs'

/** An orb is thrown at a wild creature, to catch it. */
export function install(game: Game): void {
  addItemBehaviour(game, {
    matches: ({ orb }) => orb !== undefined,
    worksOnMobs: true,
    use: (player, _slot, item) => throwOrb(game, player, item),
  })
}
