import { remembered } from '../../core/collections'
import type { PlacedBlock } from '../../engine/world/block-behaviours'
import { FLOWERS } from '../../minecraft/block-items'
import { isSturdy, type Patch, PATCHES } from '../../minecraft/block-shapes'
import { blockName, type BlockState, propertiesOf } from '../../minecraft/block-states'
import { collisionHeight, isAir, isLava, isWater } from '../../minecraft/block-traits'
import { type Direction, opposite, type Side, SIDES, towards } from '../../minecraft/directions'
import { holdsFixtures } from '../../minecraft/fixtures'

/** What a rule of support may look at. */
export interface Spot extends PlacedBlock {
  readonly properties: Record<string, string>
  readonly next: (direction: Direction) => BlockState
}

type Footing = (spot: Spot) => boolean

const DIRT = /dirt$|^(grass_block|podzol|mycelium|moss_block|mud|muddy_mangrove_roots)$/
const SAND = /^(red_|suspicious_)?sand$/

const LIGHT = { leastForCrops: 8, mostForMushrooms: 12 }

/** Scaffolding stands at most this far, less one, from a column that reaches the ground. */
const SCAFFOLD_SPAN = 7

const onSoil = on(DIRT, /^farmland$/)

/** What each block needs, to stay where it is, by vanilla's rules. The first match counts. */
const FOOTINGS: [RegExp, Footing][] = [
  [/^potted_/, () => true],
  [/^ladder$|^tripwire_hook$|wall_(torch|fan)$|amethyst_(bud|cluster)$/, (spot) => isFixed(spot, behind(spot))],
  [/wall_(sign|banner)$/, (spot) => holdsFixtures(spot.next(behind(spot)))],
  [/_button$|^lever$/, (spot) => isFixed(spot, backOfSwitch(spot))],
  [/torch$|_pressure_plate$|candle$/, (spot) => isFixed(spot, 'down', PATCHES.centre) || on(/^hopper$/)(spot)],
  [/^(soul_)?lantern$/, (spot) => isFixed(spot, spot.properties.hanging === 'true' ? 'up' : 'down', PATCHES.centre)],
  [/_door$|coral(_fan)?$|^fire$/, (spot) => isFixed(spot, 'down')],
  [/rail$|^(redstone_wire|repeater|comparator)$/, (spot) => isFixed(spot, 'down') || on(/^hopper$/)(spot)],
  [/(?<!hanging)_sign$|_banner$|cake$/, ({ next }) => holdsFixtures(next('down'))],
  [/_carpet$/, ({ next }) => !isAir(next('down'))],
  [/^snow$/, holdsSnow],
  [/^soul_fire$/, on(/^soul_(sand|soil)$/)],
  [/^scaffolding$/, ({ next }) => scaffoldDistance(next) < SCAFFOLD_SPAN],
  [/^pointed_dripstone$/, holdsDripstone],

  [
    /^(wheat|carrots|potatoes|beetroots|torchflower_crop)$/,
    (spot) => on(/^farmland$/)(spot) && lightAt(spot) >= LIGHT.leastForCrops,
  ],
  [/(melon|pumpkin)_stem$|^pitcher_crop$/, on(/^farmland$/)],
  [/^nether_wart$/, on(/^soul_sand$/)],
  [/^cocoa$/, ({ next, properties }) => /jungle_(log|wood)$/.test(blockName(next(properties.facing as Side)))],
  [/^cactus$/, holdsCactus],
  [/^sugar_cane$/, (spot) => on(/^sugar_cane$/)(spot) || (on(DIRT, SAND)(spot) && isWatered(spot))],
  [/^bamboo(_sapling)?$/, on(DIRT, SAND, /gravel$|^bamboo(_sapling)?$/)],
  [/^dead_bush$/, on(DIRT, SAND, /(?<!glazed_)terracotta$/)],
  [/^(red|brown)_mushroom$/, holdsMushroom],
  [/_fungus$|^(crimson|warped)_roots$|^nether_sprouts$/, on(DIRT, /^(farmland|soul_soil)$|_nylium$/)],
  [/^wither_rose$/, on(DIRT, /^(farmland|netherrack|soul_sand|soul_soil)$/)],
  [/^mangrove_propagule$/, holdsPropagule],
  [/azalea$|^small_dripleaf$/, on(DIRT, /^(farmland|clay)$/)],
  [/^big_dripleaf$/, on(DIRT, /^(farmland|clay)$|^big_dripleaf/)],
  [/^big_dripleaf_stem$/, holdsDripleafStem],
  [/_sapling$|^(short_grass|tall_grass|fern|large_fern|sweet_berry_bush)$/, onSoil],
  [FLOWERS, onSoil],

  [/^lily_pad$/, (spot) => isWater(spot.next('down')) || on(/^(frosted_)?ice$/)(spot)],
  [/^sea_pickle$/, ({ next }) => collisionHeight(next('down')) >= 1 || isSturdy(next('down'), 'up')],
  [/^kelp|seagrass$/, (spot) => !on(/^magma_block$/)(spot) && isRooted(spot, 'down')],
  [/^twisting_vines/, (spot) => isRooted(spot, 'down')],
  [/^(cave|weeping)_vines/, (spot) => isRooted(spot, 'up')],
  [/^hanging_roots$/, (spot) => isFixed(spot, 'up')],
  [/^spore_blossom$/, (spot) => isFixed(spot, 'up', PATCHES.centre)],
]

/** Undefined for a block that stays anywhere. */
export const footingOf = remembered(
  (state: BlockState) => FOOTINGS.find(([names]) => names.test(blockName(state)))?.[1],
)

/** How many steps sideways it is to scaffolding that stands on the ground. */
export function scaffoldDistance(next: Spot['next']): number {
  const distanceOf = (direction: Direction) =>
    blockName(next(direction)) === 'scaffolding' ? Number(propertiesOf(next(direction)).distance) : undefined
  const below = distanceOf('down') ?? (isSturdy(next('down'), 'up') ? 0 : SCAFFOLD_SPAN)
  return Math.min(below, ...SIDES.map((side) => (distanceOf(side) ?? SCAFFOLD_SPAN) + 1))
}

/** Kelp and vines have one block for the tip, and another for the stem. */
export const plantOf = (state: BlockState): string => blockName(state).replace(/_plant$/, '')

function on(...grounds: RegExp[]): Footing {
  return ({ next }) => grounds.some((names) => names.test(blockName(next('down'))))
}

function isFixed({ next }: Spot, to: Direction, patch?: Patch): boolean {
  return isSturdy(next(to), opposite(to), patch)
}

function isRooted(spot: Spot, to: Direction): boolean {
  const isStem = !blockName(spot.state).endsWith('seagrass') && plantOf(spot.next(to)) === plantOf(spot.state)
  return isStem || isFixed(spot, to)
}

const behind = ({ properties }: Spot): Direction => opposite(properties.facing as Direction)

function backOfSwitch(spot: Spot): Direction {
  const { face } = spot.properties
  return face === 'wall' ? behind(spot) : face === 'floor' ? 'down' : 'up'
}

function lightAt({ world, at }: Spot): number {
  const column = world.columnAt(at)
  return column ? Math.max(column.skyLightAt(at.x, at.y, at.z), column.blockLightAt(at.x, at.y, at.z)) : 0
}

function isWatered({ world, at }: Spot): boolean {
  return SIDES.some((side) => isWater(world.blockHolding(towards(towards(at, 'down'), side))))
}

function holdsSnow(spot: Spot): boolean {
  if (on(/^(ice|packed_ice|barrier)$/)(spot)) return false
  return isFixed(spot, 'down') || on(/^honey_block$|_leaves$/)(spot)
}

function holdsCactus(spot: Spot): boolean {
  const isCrowded = SIDES.map(spot.next).some((state) => holdsFixtures(state) || isLava(state))
  return !isCrowded && on(SAND, /^cactus$/)(spot)
}

function holdsMushroom(spot: Spot): boolean {
  return on(/^(mycelium|podzol)$|_nylium$/)(spot) || (isFixed(spot, 'down') && lightAt(spot) <= LIGHT.mostForMushrooms)
}

function holdsPropagule(spot: Spot): boolean {
  if (spot.properties.hanging === 'true') return blockName(spot.next('up')) === 'mangrove_leaves'
  return on(DIRT, /^(farmland|clay)$/)(spot)
}

function holdsDripleafStem(spot: Spot): boolean {
  return blockName(spot.next('up')).startsWith('big_dripleaf') && on(DIRT, /^(farmland|clay|big_dripleaf_stem)$/)(spot)
}

function holdsDripstone(spot: Spot): boolean {
  const { vertical_direction: points } = spot.properties
  const root = opposite(points as Direction)
  return isFixed(spot, root) || propertiesOf(spot.next(root)).vertical_direction === points
}
