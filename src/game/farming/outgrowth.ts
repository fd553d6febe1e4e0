import { SECOND } from '../../core/time'
import type { Game } from '../../engine/game'
import { addBlockBehaviour, named } from '../../engine/world/block-behaviours'
import { scheduleTick } from '../../engine/world/set-block'
import { towards } from '../../minecraft/directions'
import { breakBlock } from '../blocks/breaking'
import { isSupported } from '../blocks/support'

const isStalk = named(/^(sugar_cane|cactus|bamboo|kelp|cave_vines)(_plant)?$/)

/** A rollback lets nothing fall, and knows nothing of growth. So what grew from a plant that it takes away falls here. */
export function addOutgrowthCollapse(game: Game): void {
  addBlockBehaviour(game, {
    matches: isStalk,
    removed({ world, at }, { action }) {
      if (action !== 'rollback') return
      for (const next of [towards(at, 'up'), towards(at, 'down')])
        if (isStalk(world.blockHolding(next))) scheduleTick(game, world, next, SECOND, { action: 'collapse' })
    },
    scheduledTick({ world, at, state }, cause) {
      if (!isSupported(game, { world, at, state })) breakBlock(game, world, at, cause)
    },
  })
}
