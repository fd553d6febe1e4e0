import type { Game } from '../../../engine/game'
import { setBlock } from '../../../engine/world/set-block'
import { blockName, blockState } from '../../../minecraft/block-states'
import { stopsRain } from '../../../minecraft/block-traits'
import { towards } from '../../../minecraft/directions'

const WATER = blockState('water')

/** Ice that is dug leaves water, unless there is nothing under it. */
export function install(game: Game): void {
  game.events.during('blockBroken', ({ world, at, state, player, cause }) => {
    if (player?.mode === 'survival' && blockName(state) === 'ice' && stopsRain(world.blockHolding(towards(at, 'down'))))
      setBlock(game, world, at, WATER, { ...cause, action: 'melt' })
  })
}
