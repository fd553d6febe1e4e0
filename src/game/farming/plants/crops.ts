import type { Random } from '../../../core/random'
import type { PlacedBlock } from '../../../engine/world/block-behaviours'
import { blockName, type BlockState, withProperties } from '../../../minecraft/block-states'
import { towards } from '../../../minecraft/directions'
import { ageOf, type Growth } from '../growth'
import { isBright } from '../light'
import { isFarmland, moistureOf } from './farmland'

/** What ripens where it stands, one age at a time. */
interface Crop {
  readonly names: RegExp
  readonly ripeAt: number
  readonly chance: (block: PlacedBlock) => number
  /** The ages that bone meal adds. */
  readonly boost: (random: Random) => number
}

const fieldBoost = (random: Random): number => random.int(2, 5)

const CROPS: readonly Crop[] = [
  { names: /^(wheat|carrots|potatoes|(melon|pumpkin)_stem)$/, ripeAt: 7, chance: fieldChance, boost: fieldBoost },
  {
    names: /^beetroots$/,
    ripeAt: 3,
    chance: (block) => (fieldChance(block) * 2) / 3,
    boost: (random) => Math.floor(fieldBoost(random) / 3),
  },
  {
    names: /^sweet_berry_bush$/,
    ripeAt: 3,
    chance: ({ world, at }) => (isBright(world, towards(at, 'up')) ? 1 / 5 : 0),
    boost: () => 1,
  },
  { names: /^cocoa$/, ripeAt: 2, chance: () => 1 / 5, boost: () => 1 },
]

export const crops = CROPS.map(({ names, ripeAt, chance, boost }): Growth => {
  const older = ({ at, state }: PlacedBlock, ages: number) => [
    { at, state: withProperties(state, { age: Math.min(ripeAt, ageOf(state) + ages) }) },
  ]
  return {
    matches: (state) => names.test(blockName(state)) && ageOf(state) < ripeAt,
    isCultivated: true,
    chance,
    grow: (block) => older(block, 1),
    fertilise: (block, random) => older(block, boost(random)),
  }
})

/** Vanilla's rule: moist farmland under and round a crop speeds it up, and its own kind slows it, unless in rows. */
export function fieldChance({ world, at, state }: PlacedBlock): number {
  if (!isBright(world, at)) return 0
  const { x, y, z } = at
  let speed = 1
  for (let dx = -1; dx <= 1; dx++) {
    for (let dz = -1; dz <= 1; dz++) speed += fertilityOf(world.blockAt(x + dx, y - 1, z + dz)) / (dx || dz ? 4 : 1)
  }
  const isKin = (dx: number, dz: number) => blockName(world.blockAt(x + dx, y, z + dz)) === blockName(state)
  const isCrossed = (isKin(-1, 0) || isKin(1, 0)) && (isKin(0, -1) || isKin(0, 1))
  if (isCrossed || isKin(-1, -1) || isKin(-1, 1) || isKin(1, -1) || isKin(1, 1)) speed /= 2
  return 1 / (Math.floor(25 / speed) + 1)
}

function fertilityOf(soil: BlockState): number {
  if (!isFarmland(soil)) return 0
  return moistureOf(soil) > 0 ? 3 : 1
}
