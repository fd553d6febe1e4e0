import type { Game } from '../../../engine/game'
import { addItemBehaviour } from '../../../engine/items/item-behaviours'
import { blockInSight } from '../../../engine/world/line-of-sight'
import { towards } from '../../../minecraft/directions'
import { isSource } from '../../../minecraft/fluids'
import { place } from '../placing'

/** A lily pad is set on the water that the player looks at, which a click on a block passes through. */
export function install(game: Game): void {
  addItemBehaviour(game, {
    matches: ({ id }) => id === 'lily_pad',
    // A client follows the click with a use of the item, which would otherwise place a second.
    useOnBlock: () => true,
    use(player, slot) {
      const hit = blockInSight(player, isSource)
      if (hit) place(game, player, slot, { ...hit, at: towards(hit.at, 'up'), face: 'up' })
    },
  })
}
