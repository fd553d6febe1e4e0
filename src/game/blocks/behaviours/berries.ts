import type { Game } from '../../../engine/game'
import { spillFromBlock } from '../../../engine/items/ground-item'
import { addBlockBehaviour, named } from '../../../engine/world/block-behaviours'
import { middleOfBlock } from '../../../engine/world/reach'
import { setProperties } from '../../../engine/world/set-block'
import { rollBlockDrops } from '../../../minecraft/block-drops'

/** Ripe berries are picked by hand. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: named(/^(sweet_berry_bush|cave_vines)/),
    use(player, { world, at, state }) {
      const berries = rollBlockDrops(state, undefined, game.random)
      if (berries.length === 0) return false
      setProperties(game, world, at, { age: 1, berries: false }, { action: 'use', by: player.uuid })
      spillFromBlock(game, world, at, berries)
      game.events.emit('sound', { world, at: middleOfBlock(at), name: 'block.sweet_berry_bush.pick_berries' })
      return true
    },
  })
}
