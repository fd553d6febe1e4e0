import { SECOND } from '../../../core/time'
import type { Game } from '../../../engine/game'
import { addBlockBehaviour, named, type PlacedBlock } from '../../../engine/world/block-behaviours'
import { scheduleTick, setBlock } from '../../../engine/world/set-block'
import { isWater } from '../../../minecraft/block-traits'
import { DIRECTIONS, towards } from '../../../minecraft/directions'
import { MIN_Y } from '../../../world/terrain'
import { hardened, restoreFallingBlocks, startFalling } from '../falling-block'
import { isReplaceable } from '../support'

/** Ticks, as in vanilla. */
const HESITATION = 2

/** Sand and the like fall when nothing is under them, and concrete powder sets in water. */
export function install(game: Game): void {
  restoreFallingBlocks(game)
  addBlockBehaviour(game, {
    matches: (state) => hardened(state) !== undefined,
    neighbourChanged({ world, at, state }, { by }) {
      const isWet = DIRECTIONS.some((side) => side !== 'down' && isWater(world.blockHolding(towards(at, side))))
      if (isWet) setBlock(game, world, at, hardened(state)!, { action: 'harden', by })
    },
  })
  addBlockBehaviour(game, {
    matches: named(/^(red_)?sand$|^gravel$|_concrete_powder$|anvil$|^dragon_egg$/),
    neighbourChanged(block, { by }) {
      if (isOverNothing(block)) scheduleTick(game, block.world, block.at, HESITATION, { action: 'fall', by })
    },
    scheduledTick(block, { by }) {
      if (!isOverNothing(block)) return
      if (game.events.ask('fallTurn', { by })) scheduleTick(game, block.world, block.at, SECOND, { action: 'fall', by })
      else startFalling(game, block, by)
    },
  })
}

function isOverNothing({ world, at }: PlacedBlock): boolean {
  return at.y > MIN_Y && isReplaceable(world.blockHolding(towards(at, 'down')))
}
