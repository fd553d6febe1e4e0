import { SECOND } from '../../../core/time'
import type { Game } from '../../../engine/game'
import { addBlockBehaviour, named, type PlacedBlock } from '../../../engine/world/block-behaviours'
import { scheduleTick, setBlock } from '../../../engine/world/set-block'
import { blockName, recast } from '../../../minecraft/block-states'
import { isWater } from '../../../minecraft/block-traits'
import { DIRECTIONS, towards } from '../../../minecraft/directions'

const LASTS_DRY = [3 * SECOND, 5 * SECOND] as const

/** Coral dies out of water. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: named(/^(?!dead)\w+_coral/),
    neighbourChanged(coral, { by }) {
      if (isDry(coral)) scheduleTick(game, coral.world, coral.at, game.random.int(...LASTS_DRY), { action: 'dry', by })
    },
    scheduledTick(coral, cause) {
      const { world, at, state } = coral
      if (isDry(coral)) setBlock(game, world, at, recast(state, `dead_${blockName(state)}`), cause)
    },
  })
}

function isDry({ world, at, state }: PlacedBlock): boolean {
  return !isWater(state) && !DIRECTIONS.some((side) => isWater(world.blockHolding(towards(at, side))))
}
