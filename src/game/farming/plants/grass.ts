import { offset, type Point } from '../../../core/geometry'
import type { Random } from '../../../core/random'
import { named, type PlacedBlock } from '../../../engine/world/block-behaviours'
import type { World } from '../../../engine/world/world'
import { isOpaqueCube, isSealed } from '../../../minecraft/block-light'
import { AIR, blockName, blockState, propertiesOf, withProperties } from '../../../minecraft/block-states'
import { isAir, isWater } from '../../../minecraft/block-traits'
import { Face, towards } from '../../../minecraft/directions'
import { isWaterSource } from '../../../minecraft/fluids'
import { palette } from '../../../world/palette'
import type { Growth, Shoot } from '../growth'
import { shareOfLight } from '../light'
import { DIRT } from './farmland'

const GRASS = blockState('grass_block')
const SHORT_GRASS = blockState('short_grass')
const FLOWERS = palette('dandelion', 'poppy')
const TALLER: Record<string, string> = { short_grass: 'tall_grass', fern: 'large_fern' }
/** A grass block makes 4 tries in a random tick, each at one of the 45 blocks round it. */
const SPREAD_CHANCE = 4 / 45
const MEADOW = { reach: 4, flowerShare: 1 / 8 }

/** It dies under a block or under water. Bone meal covers it, and the grass round it, with plants. */
const grassBlock: Growth = {
  matches: named(/^grass_block$/),
  chance: ({ world, at }) => (isSmothered(world, at) ? 1 : undefined),
  grow: ({ at }) => [{ at, state: DIRT }],
  fertilise: ({ world, at }, random) =>
    isAir(world.blockHolding(towards(at, 'up'))) ? meadowAround(world, at, random) : undefined,
}

/** Here it is the dirt that takes grass from its neighbours, so that only what was dug or laid need be looked at. */
const dirt: Growth = {
  matches: (state) => state === DIRT,
  chance({ world, at }) {
    const above = towards(at, 'up')
    const light = shareOfLight(world, above)
    if (light === 0 || isSmothered(world, at) || isWater(world.blockHolding(above))) return undefined
    return Math.min(1, countGrassAround(world, at) * SPREAD_CHANCE * light)
  },
  grow({ world, at }) {
    const snowy = /^snow/.test(blockName(world.blockHolding(towards(at, 'up'))))
    return [{ at, state: withProperties(GRASS, { snowy }) }]
  },
}

export const grass = [grassBlock, dirt]

/** What bone meal makes of grass or a fern. */
export function tallerGrass({ world, at, state }: PlacedBlock): Shoot[] | undefined {
  const [tall, above] = [TALLER[blockName(state)], towards(at, 'up')]
  if (!tall || !isAir(world.blockHolding(above))) return undefined
  return [
    { at, state: blockState(`${tall}[half=lower]`) },
    { at: above, state: blockState(`${tall}[half=upper]`) },
  ]
}

function isSmothered(world: World, at: Point): boolean {
  const cover = world.blockHolding(towards(at, 'up'))
  if (propertiesOf(cover).layers === '1') return false
  return isOpaqueCube(cover) || isSealed(AIR, Face.up, cover) || isWaterSource(cover)
}

function countGrassAround(world: World, { x, y, z }: Point): number {
  let count = 0
  for (let dy = -1; dy <= 3; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      for (let dz = -1; dz <= 1; dz++) if (blockName(world.blockAt(x + dx, y + dy, z + dz)) === 'grass_block') count++
    }
  }
  return count
}

/** It is thickest in the middle. */
function meadowAround(world: World, middle: Point, random: Random): Shoot[] {
  const { reach, flowerShare } = MEADOW
  const shoots = []
  for (let dx = -reach; dx <= reach; dx++) {
    for (let dz = -reach; dz <= reach; dz++) {
      if (!random.chance(1 - Math.hypot(dx, dz) / (reach + 1))) continue
      const at = [0, 1, 2]
        .map((dy) => offset(middle, dx, dy, dz))
        .find((place) => isAir(world.blockHolding(place)) && world.blockHolding(towards(place, 'down')) === GRASS)
      const state = random.chance(flowerShare) ? random.pick(FLOWERS) : SHORT_GRASS
      if (at) shoots.push({ at, state, isOptional: true })
    }
  }
  return shoots
}
