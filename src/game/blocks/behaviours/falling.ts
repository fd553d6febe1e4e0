import type { Game } from '../../../engine/game'
import { addBlockBehaviour, named } from '../../../engine/world/block-behaviours'
import { maySetBlocks, setBlock } from '../../../engine/world/set-block'
import { MIN_Y } from '../../../world/terrain'
import { breakBlock, vacate } from '../breaking'
import { isReplaceable } from '../support'

/** Sand and the like fall when nothing is under them, and land at once. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: named(/^(red_)?sand$|^gravel$|_concrete_powder$|anvil$/),
    neighbourChanged({ world, at: from, state }, { by }): void {
      let { y } = from
      while (y > MIN_Y && isReplaceable(world.blockAt(from.x, y - 1, from.z))) y--
      if (y === from.y) return
      const [to, cause] = [
        { ...from, y },
        { action: 'fall', by },
      ]
      if (!maySetBlocks(game, world, [from], cause)) return
      if (!maySetBlocks(game, world, [to], cause) || game.events.ask('blockFall', { world, from, to, cause }))
        return breakBlock(game, world, from, cause)
      vacate(game, world, from, cause)
      setBlock(game, world, to, state, cause)
      game.events.emit('blockFell', { world, from, to, state })
    },
  })
}
