import type { Game } from '../../../engine/game'
import { addBlockBehaviour, named } from '../../../engine/world/block-behaviours'
import { blockName, blockState } from '../../../minecraft/block-states'
import { registry } from '../../../minecraft/registry'
import { reworkBlock } from '../reworking'

const EMPTY_POT = blockState('flower_pot')

/** A flower pot takes a plant from the hand, and gives it back. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: named(/^flower_pot$|^potted_/),
    use(player, block) {
      const { inventory } = player
      const potted = inventory.held && pottedForm(inventory.held.item)
      if (block.state === EMPTY_POT) {
        if (potted) reworkBlock(game, player, block, blockState(potted), { spends: inventory.slotIn('main') })
      } else if (!potted) {
        const gives = blockName(block.state).replace(/^potted_|(?<=azalea)_bush$/g, '')
        reworkBlock(game, player, block, EMPTY_POT, { gives })
      }
      return true
    },
  })
}

function pottedForm(item: string): string | undefined {
  return [`potted_${item}`, `potted_${item}_bush`].find((name) => Object.hasOwn(registry.blocksByName, name))
}
