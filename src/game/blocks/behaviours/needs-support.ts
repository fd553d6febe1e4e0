import type { Game } from '../../../engine/game'
import { addBlockBehaviour } from '../../../engine/world/block-behaviours'
import { propertiesOf } from '../../../minecraft/block-states'
import { isTangible } from '../../../minecraft/mining'
import { breakBlock } from '../breaking'
import { startFalling } from '../falling-block'
import { isSupported } from '../support'

/** A block that has lost its hold, such as a torch or a flower, breaks. A stalactite falls first. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: isTangible,
    neighbourChanged(block, { by }) {
      if (isSupported(game, block)) return
      if (propertiesOf(block.state).vertical_direction === 'down') startFalling(game, block, by)
      else breakBlock(game, block.world, block.at, { action: 'collapse', by })
    },
  })
}
