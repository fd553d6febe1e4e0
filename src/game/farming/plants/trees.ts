import { boundsAround } from '../../../core/bounds'
import { isSamePoint, offset, type Point } from '../../../core/geometry'
import type { Random } from '../../../core/random'
import type { PlacedBlock } from '../../../engine/world/block-behaviours'
import type { World } from '../../../engine/world/world'
import { AIR, blockName, type BlockState, propertiesOf, withProperties } from '../../../minecraft/block-states'
import { isAir, isLeaves } from '../../../minecraft/block-traits'
import { towards } from '../../../minecraft/directions'
import { chunksTouching } from '../../../world/chunk-area'
import type { BlockEdit } from '../../../world/chunks/column'
import { Canvas } from '../../../world/island/canvas'
import { hugeMushroom } from '../../../world/island/features'
import type { Feature } from '../../../world/island/shapes'
import {
  acacia,
  azalea,
  birch,
  cherry,
  darkOak,
  giantJungleTree,
  giantSpruce,
  greatOak,
  jungleTree,
  oak,
  spruce,
} from '../../../world/island/trees'
import { emptyChunk, MAX_Y } from '../../../world/terrain'
import { isLog, isWildLeaves } from '../../blocks/leaves'
import type { Growth, Shoot } from '../growth'
import { shareOfLight } from '../light'

/** The shapes that a block may grow into, alone and as one of a square of four. */
interface Species {
  readonly alone?: readonly Feature[]
  readonly inFours?: Feature
}

const SPECIES: Record<string, Species> = {
  oak_sapling: { alone: [...Array<Feature>(9).fill(oak), greatOak] },
  birch_sapling: { alone: [birch] },
  spruce_sapling: { alone: [spruce], inFours: giantSpruce },
  jungle_sapling: { alone: [jungleTree], inFours: giantJungleTree },
  acacia_sapling: { alone: [acacia] },
  cherry_sapling: { alone: [cherry] },
  dark_oak_sapling: { inFours: darkOak },
  azalea: { alone: [azalea] },
  flowering_azalea: { alone: [azalea] },
  red_mushroom: { alone: [hugeMushroom] },
  brown_mushroom: { alone: [hugeMushroom] },
}
const SAPLING_CHANCE = 1 / 7
const BONE_MEAL_CHANCE = 0.45
/** No tree is taller. */
const MAX_HEIGHT = 36
const SQUARE = [0, 1].flatMap((dx) => [0, 1].map((dz) => ({ dx, dz })))

const isTimber = (state: BlockState): boolean => isLog(state) || blockName(state) === 'mushroom_stem'

export const isSapling = (state: BlockState): boolean =>
  blockName(state) in SPECIES && blockName(state).endsWith('_sapling')

/** A sapling takes two steps, of which the second makes the tree. */
export const saplings: Growth = {
  matches: isSapling,
  isCultivated: true,
  chance: ({ world, at }) => SAPLING_CHANCE * shareOfLight(world, towards(at, 'up')),
  grow: nextStep,
}

/** What bone meal does to a sapling, an azalea or a mushroom. */
export function fedTree(block: PlacedBlock, random: Random): Shoot[] | undefined {
  if (!(blockName(block.state) in SPECIES)) return undefined
  return random.chance(BONE_MEAL_CHANCE) ? nextStep(block, random) : []
}

function nextStep(block: PlacedBlock, random: Random): Shoot[] {
  const { world, at, state } = block
  if (propertiesOf(state).stage === '0') return [{ at, state: withProperties(state, { stage: 1 }) }]
  const { alone, inFours } = SPECIES[blockName(state)]!
  const square = inFours && squareHolding(block)
  if (square) return fitted(world, drawn(inFours, square[0]!, random), square)
  return alone ? fitted(world, drawn(random.pick(alone), at, random), [at]) : []
}

/** Four of its kind, with the north-west one first. */
function squareHolding({ world, at, state }: PlacedBlock): Point[] | undefined {
  return SQUARE.map((own) => SQUARE.map(({ dx, dz }) => offset(at, dx - own.dx, 0, dz - own.dz))).find((square) =>
    square.every((place) => blockName(world.blockHolding(place)) === blockName(state)),
  )
}

/** The island's own shape, without the roots that it sinks into the ground. */
function drawn(shape: Feature, foot: Point, random: Random): BlockEdit[] {
  const edits: BlockEdit[] = []
  const top = Math.min(MAX_Y, foot.y + MAX_HEIGHT)
  // Each chunk draws its own part, from the same stream.
  const label = random.int(0, 2 ** 30)
  for (const chunk of chunksTouching(boundsAround(foot, shape.reach))) {
    const canvas = new Canvas(emptyChunk().blocks, chunk.x * 16, chunk.z * 16)
    shape.build(canvas, foot, random.fork('tree', label))
    canvas.eachColumn((x, z) => {
      for (let y = foot.y; y <= top; y++) {
        const state = canvas.get(x, y, z)
        if (state !== AIR) edits.push({ at: { x, y, z }, state })
      }
    })
  }
  return edits
}

/** Leaves go round what is in their way. None of it grows unless the trunk and the boughs have room. */
function fitted(world: World, tree: readonly BlockEdit[], seedlings: readonly Point[]): Shoot[] {
  const shoots: Shoot[] = []
  for (const { at, state } of tree) {
    const there = world.blockHolding(at)
    const isSeedling = seedlings.some((seedling) => isSamePoint(seedling, at))
    // A low block beside the foot is a buttress, which the tree can do without.
    const isNeeded = isSeedling || (isTimber(state) && at.y > seedlings[0]!.y + 1) || isOver(seedlings, at, state)
    if (isSeedling || isAir(there) || (isNeeded && givesWay(there))) shoots.push({ at, state, isOptional: !isNeeded })
    else if (isNeeded) return []
  }
  return shoots
}

const isOver = (seedlings: readonly Point[], at: Point, state: BlockState): boolean =>
  isTimber(state) && seedlings.some(({ x, z }) => x === at.x && z === at.z)

const givesWay = (state: BlockState): boolean => isLeaves(state) && isWildLeaves(state)
