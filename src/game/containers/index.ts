import { offset, type Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { hasClearLine } from '../../engine/motion/collision'
import { addSystem } from '../../engine/systems'
import { addBlockBehaviour } from '../../engine/world/block-behaviours'
import type { World } from '../../engine/world/world'
import { blockName } from '../../minecraft/block-states'
import { isFurnaceKind } from '../../minecraft/smelting'
import { breakContainer, CHEST_BLOCKS, openContainer, tickContainers } from './container-blocks'

declare module '../../engine/events' {
  interface GameEvents {
    chestLid: { world: World; at: Point; isOpen: boolean }
  }
}

/** Chests, barrels and furnaces. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: (state) => CHEST_BLOCKS.includes(blockName(state)) || isFurnaceKind(blockName(state)),
    worksAnywhere: true,
    use(player, { world, at }) {
      // A vault's wall may be of bars or fences, which have no whole face.
      const isInSight = world.rules.isEditable || hasClearLine(world, player.eyes, offset(at, 0.5, 1, 0.5))
      return isInSight && openContainer(game, player, at)
    },
    removed: ({ world, at }) => breakContainer(game, world, at),
  })
  addSystem(game, 'blocks', 'furnaces', tickContainers)
}
