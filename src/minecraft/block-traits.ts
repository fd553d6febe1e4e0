import { type Box, collisionBoxes } from './block-shapes'
import { AIR, type BlockState, STATE_COUNT, blockState, propertyOf } from './block-states'
import { registry } from './registry'

const WATER = 1
const LAVA = 2
const HARMFUL = 4
const FOLIAGE = 8
const HOT = 16
const CLIMBABLE = 32
const EDGEWAYS = 64
const STALK = 128

const ALWAYS_IN_WATER = new Set(['water', 'bubble_column', 'kelp', 'kelp_plant', 'seagrass', 'tall_seagrass'])
const HURTS = /^(lava|(soul_)?(camp)?fire|magma_block|cactus|sweet_berry_bush|powder_snow|pointed_dripstone)$/
const CLIMBED = /^(ladder|scaffolding|vine)$|_vines(_plant)?$/
const BURNS = /^(lava|(soul_)?(camp)?fire)$/

const CAVE_AIR = blockState('cave_air')
const VOID_AIR = blockState('void_air')

const traits = new Uint8Array(STATE_COUNT)
const heights = new Float32Array(STATE_COUNT)

export const isAir = (state: BlockState): boolean => state === AIR || state === CAVE_AIR || state === VOID_AIR

/** How high the block's collision box reaches: 0 for air and plants, 0.5 for a slab, 1 for stone, 1.5 for a fence. */
export const collisionHeight = (state: BlockState): number => heights[state]!

/** Whether it stops a body. Carpets and thin snow do not. */
export const isSolid = (state: BlockState): boolean => heights[state]! > 0.2

/** Water itself, or something that stands in it. */
export const isWater = (state: BlockState): boolean => (traits[state]! & WATER) !== 0

export const isLava = (state: BlockState): boolean => (traits[state]! & LAVA) !== 0

export const stopsRain = (state: BlockState): boolean => isSolid(state) || isWater(state) || isLava(state)

/** Whether it is no place to stand in or on. */
export const isHarmful = (state: BlockState): boolean => (traits[state]! & HARMFUL) !== 0

export const isHeatSource = (state: BlockState): boolean => (traits[state]! & HOT) !== 0

/** Whether a player inside it can go up. */
export const isClimbable = (state: BlockState): boolean => (traits[state]! & (CLIMBABLE | WATER)) !== 0

/** A ladder, or an open door or trapdoor: solid, but only along one edge of its block. */
export const isEdgeways = (state: BlockState): boolean => (traits[state]! & EDGEWAYS) !== 0

/** Solid, and yet no cover. */
export const isSeeThrough = (state: BlockState): boolean => (traits[state]! & (FOLIAGE | EDGEWAYS | STALK)) !== 0

export const isLeaves = (state: BlockState): boolean => (traits[state]! & FOLIAGE) !== 0

const heightOfShape = new Map<Box[], number>()

for (const block of registry.blocksArray) {
  const { name } = block
  const shared =
    (name === 'lava' ? LAVA : 0) |
    (ALWAYS_IN_WATER.has(name) ? WATER : 0) |
    (HURTS.test(name) ? HARMFUL : 0) |
    (name.endsWith('_leaves') ? FOLIAGE : 0) |
    (CLIMBED.test(name) ? CLIMBABLE : 0) |
    (name === 'ladder' ? EDGEWAYS : 0) |
    (name === 'bamboo' ? STALK : 0)
  const [burns, isDoor] = [BURNS.test(name), name.endsWith('door')]
  const [waterlogged, lit, open] = [
    propertyOf(block, 'waterlogged'),
    propertyOf(block, 'lit'),
    propertyOf(block, 'open'),
  ]
  for (let state = block.minStateId; state <= block.maxStateId; state++) {
    const shape = collisionBoxes(state)
    if (!heightOfShape.has(shape)) heightOfShape.set(shape, Math.max(0, ...shape.map((box) => box[4]!)))
    heights[state] = heightOfShape.get(shape)!
    traits[state] =
      shared |
      (isDoor && open(state) === 'true' ? EDGEWAYS : 0) |
      (waterlogged(state) === 'true' ? WATER : 0) |
      (burns && lit(state) !== 'false' ? HOT : 0)
  }
}
