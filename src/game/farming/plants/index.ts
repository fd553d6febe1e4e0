import { remembered } from '../../../core/collections'
import type { Random } from '../../../core/random'
import type { PlacedBlock } from '../../../engine/world/block-behaviours'
import type { BlockState } from '../../../minecraft/block-states'
import type { Growth, Shoot } from '../growth'
import { creepers, fedCreeper } from './creepers'
import { crops } from './crops'
import { farmland } from './farmland'
import { grass, tallerGrass } from './grass'
import { stalks } from './stalks'
import { stems } from './stems'
import { fedTree, saplings } from './trees'

const GROWTHS: readonly Growth[] = [farmland, ...crops, stems, saplings, ...stalks, ...creepers, ...grass]

export const growthOf = remembered((state: BlockState) => GROWTHS.find(({ matches }) => matches(state)))

/** What bone meal does to a block, which may be nothing. Undefined if the block takes none. */
export function fertilised(block: PlacedBlock, random: Random): Shoot[] | undefined {
  return (
    growthOf(block.state)?.fertilise?.(block, random) ??
    fedTree(block, random) ??
    fedCreeper(block, random) ??
    tallerGrass(block)
  )
}
