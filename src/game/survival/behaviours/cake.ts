import type { Game } from '../../../engine/game'
import { addBlockBehaviour, named } from '../../../engine/world/block-behaviours'
import { AIR, propertiesOf, withProperties } from '../../../minecraft/block-states'
import { reworkBlock } from '../../blocks/reworking'
import { feed, FULL, HUNGER } from '../hunger'

const SLICE = { points: 2, saturation: 0.4 }
const SLICES = 7

/** A cake is eaten where it stands, a slice at a click. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: named(/^cake$/),
    use(player, block) {
      if (HUNGER.of(player).food >= FULL) return false
      const bites = Number(propertiesOf(block.state).bites) + 1
      const rest = bites < SLICES ? withProperties(block.state, { bites }) : AIR
      if (reworkBlock(game, player, block, rest, { sound: 'entity.generic.eat' })) feed(player, SLICE)
      return true
    },
  })
}
