import { offset, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { GroundItem } from '../../engine/items/ground-item'
import type { Stack } from '../../engine/items/inventory'
import { hasClearLine } from '../../engine/motion/collision'
import { addSystem } from '../../engine/systems'
import { addBlockBehaviour, named } from '../../engine/world/block-behaviours'
import type { BlockCause } from '../../engine/world/block-cause'
import { scheduleTick, setProperties } from '../../engine/world/set-block'
import type { World } from '../../engine/world/world'
import { blockName } from '../../minecraft/block-states'
import { isChest } from '../../minecraft/container-blocks'
import { isFurnaceKind } from '../../minecraft/smelting'
import { addCampfires } from './campfire-use'
import { Chest } from './chest'
import type { Container } from './container'
import { breakContainer, openContainer, tickContainers } from './container-blocks'
import { containersIn } from './containers'
import { addEnderChests } from './ender-chests'

declare module '../../engine/events' {
  interface GameEvents {
    chestLid: { world: World; at: Point; isOpen: boolean }
    /** A player has changed one slot. */
    containerChanged: { player: Player; container: Container; before: Stack | undefined; after: Stack | undefined }
    /** Its block is gone, and what it held lies on the ground. */
    containerSpilled: {
      world: World
      container: Container
      items: readonly GroundItem[]
      cause: BlockCause | undefined
    }
  }
}

/** Chests, barrels, furnaces and campfires. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: (state) => isChest(state) || isFurnaceKind(blockName(state)),
    worksAnywhere: true,
    use(player, { world, at }) {
      // A vault's wall may be of bars or fences, which have no whole face.
      const isInSight = world.rules.isEditable || hasClearLine(world, player.eyes, offset(at, 0.5, 1, 0.5))
      return isInSight && openContainer(game, player, at)
    },
    removed: ({ world, at }, cause) => breakContainer(game, world, at, cause),
  })
  // A crash closes no window, so an open barrel keeps looking for its viewers.
  addBlockBehaviour(game, {
    matches: named(/^barrel$/),
    scheduledTick({ world, at }, cause) {
      const barrel = containersIn(world).at(at)
      if (barrel instanceof Chest && barrel.viewers > 0) scheduleTick(game, world, at, SECOND, cause)
      else setProperties(game, world, at, { open: false }, cause)
    },
  })
  addEnderChests(game)
  addCampfires(game)
  addSystem(game, 'blocks', 'furnaces', tickContainers)
}
