import type { Game } from '../../../engine/game'
import { addBlockBehaviour } from '../../../engine/world/block-behaviours'
import { setBlock } from '../../../engine/world/set-block'
import { isShapedByNeighbours, updatedShape } from '../shapes'

/** Fences, stairs and chests join up with their neighbours. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: isShapedByNeighbours,
    neighbourChanged({ world, at, state }, { by }) {
      setBlock(game, world, at, updatedShape(world, at, state), { action: 'reshape', by })
    },
  })
}
