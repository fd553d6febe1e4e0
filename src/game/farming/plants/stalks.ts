import { offset, type Point } from '../../../core/geometry'
import type { Random } from '../../../core/random'
import { named, type PlacedBlock } from '../../../engine/world/block-behaviours'
import type { World } from '../../../engine/world/world'
import { blockName, blockState, type BlockState, propertiesOf, withProperties } from '../../../minecraft/block-states'
import { isAir } from '../../../minecraft/block-traits'
import { type Direction, towards } from '../../../minecraft/directions'
import { isSupported } from '../../blocks/support'
import type { Growth, Shoot } from '../growth'
import { isBright } from '../light'

const CANE_HEIGHT = 3
/** Vanilla counts 16 random ticks in a block's `age`. A chance gives the same rate, and changes no block meanwhile. */
const CANE_CHANCE = 1 / 16
const BAMBOO = blockState('bamboo')
/** From `mayStopAt` blocks on, each new one may be the last. */
const BAMBOO_HABIT = { chance: 1 / 3, mayStopAt: 12, stopChance: 1 / 4, tallest: 16, thickFrom: 4 }

const isBamboo = named(/^bamboo(_sapling)?$/)

const caneAndCactus: Growth = {
  matches: named(/^(sugar_cane|cactus)$/),
  chance({ world, at, state }, game) {
    const above = towards(at, 'up')
    const isKin = (other: BlockState) => blockName(other) === blockName(state)
    if (!isAir(world.blockHolding(above)) || lengthOf(world, at, 'down', isKin) >= CANE_HEIGHT) return undefined
    return isSupported(game, { world, at: above, state }) ? CANE_CHANCE : 0
  },
  grow: ({ at, state }) => [{ at: towards(at, 'up'), state }],
}

const bamboo: Growth = {
  matches: isBamboo,
  chance(block) {
    if (!canRise(block)) return undefined
    return isBright(block.world, towards(block.at, 'up')) ? BAMBOO_HABIT.chance : 0
  },
  grow: (block, random) => risen(block, 1, random),
  fertilise({ world, at }, random) {
    const top = offset(at, 0, lengthOf(world, at, 'up', isBamboo) - 1, 0)
    const tip = { world, at: top, state: world.blockHolding(top) }
    if (!canRise(tip)) return undefined
    return risen(tip, isAir(world.blockHolding(offset(top, 0, 2, 0))) ? random.int(1, 2) : 1, random)
  },
}

export const stalks = [caneAndCactus, bamboo]

/** How many blocks of a plant there are in a row, from this one on. */
export function lengthOf(world: World, from: Point, way: Direction, isPart: (state: BlockState) => boolean): number {
  let length = 0
  for (let at = from; isPart(world.blockHolding(at)); at = towards(at, way)) length++
  return length
}

function canRise({ world, at, state }: PlacedBlock): boolean {
  if (propertiesOf(state).stage === '1' || !isAir(world.blockHolding(towards(at, 'up')))) return false
  return lengthOf(world, at, 'down', isBamboo) < BAMBOO_HABIT.tallest
}

/** The whole stalk, which thickens, and whose leaves move up with its tip. */
function risen({ world, at }: PlacedBlock, by: number, random: Random): Shoot[] {
  const { mayStopAt, stopChance, tallest, thickFrom } = BAMBOO_HABIT
  const before = lengthOf(world, at, 'down', isBamboo)
  const height = Math.min(tallest, before + by)
  const stops = height >= mayStopAt && random.chance(stopChance)
  const isThick = height >= thickFrom
  const crown = isThick ? ['large', 'large', 'small'] : ['small', 'small']
  return Array.from({ length: height }, (_, up) => {
    const fromTip = height - 1 - up
    const leaves = (up > 0 ? crown[fromTip] : undefined) ?? 'none'
    const state = withProperties(BAMBOO, { age: Number(isThick), leaves, stage: Number(stops && fromTip === 0) })
    return { at: offset(at, 0, up + 1 - before, 0), state }
  })
}
