import type { Game } from '../../engine/game'
import { addBlockBehaviour, named } from '../../engine/world/block-behaviours'
import { middleOfBlock } from '../../engine/world/reach'
import { maySetBlocks, setProperties } from '../../engine/world/set-block'
import { blockName } from '../../minecraft/block-states'
import { dropFromBlock, dropsOf } from '../blocks/breaking'
import { growthOf } from './plants'

/** Ripe berries are picked by hand. */
export function addBerryPicking(game: Game): void {
  addBlockBehaviour(game, {
    matches: named(/^(sweet_berry_bush|cave_vines)/),
    use(player, block) {
      const { world, at } = block
      // Bone meal ripens a bush further, and picks none.
      if (player.inventory.held?.item === 'bone_meal' && growthOf(block.state)?.isCultivated) return false
      const berries = dropsOf(game, block)
      if (berries.length === 0) return false
      const cause = { action: 'use', by: player.uuid }
      if (!maySetBlocks(game, world, [at], cause)) return true
      const isBush = blockName(block.state) === 'sweet_berry_bush'
      setProperties(game, world, at, isBush ? { age: 1 } : { berries: false }, cause)
      dropFromBlock(game, block, berries, cause)
      game.events.emit('sound', { world, at: middleOfBlock(at), name: 'block.sweet_berry_bush.pick_berries' })
      return true
    },
  })
}
