import type { Game } from '../../../engine/game'
import { addBlockBehaviour } from '../../../engine/world/block-behaviours'
import { isTangible } from '../../../minecraft/mining'
import { breakBlock } from '../breaking'
import { isSupported } from '../support'

/** A block that has lost its hold, such as a torch or a flower, breaks. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: isTangible,
    neighbourChanged({ world, at, state }, { by }) {
      if (!isSupported(game, { world, at, state })) breakBlock(game, world, at, { action: 'collapse', by })
    },
  })
}
