import type { Game } from '../../../engine/game'
import { addBlockBehaviour, named } from '../../../engine/world/block-behaviours'
import { blockState } from '../../../minecraft/block-states'
import { reworkBlock } from '../reworking'

const EMPTY = blockState('cauldron')

/** What each bucket fills a cauldron with, and the ending of the names of its sounds. */
const FILLINGS = [
  { bucket: 'water_bucket', full: blockState('water_cauldron[level=3]'), sound: '' },
  { bucket: 'lava_bucket', full: blockState('lava_cauldron'), sound: '_lava' },
  { bucket: 'powder_snow_bucket', full: blockState('powder_snow_cauldron[level=3]'), sound: '_powder_snow' },
]

/** A cauldron holds a bucketful. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: named(/cauldron$/),
    use(player, block) {
      const held = player.inventory.held?.item
      const spends = player.inventory.slotIn('main')
      const poured = FILLINGS.find(({ bucket }) => bucket === held)
      const scooped = held === 'bucket' ? FILLINGS.find(({ full }) => full === block.state) : undefined
      if (poured)
        reworkBlock(game, player, block, poured.full, {
          spends,
          gives: 'bucket',
          sound: `item.bucket.empty${poured.sound}`,
        })
      else if (scooped)
        reworkBlock(game, player, block, EMPTY, {
          spends,
          gives: scooped.bucket,
          sound: `item.bucket.fill${scooped.sound}`,
        })
      return (poured ?? scooped) !== undefined
    },
  })
}
