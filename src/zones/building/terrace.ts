import { offset, type Point } from '../../core/geometry'
import { AIR, type BlockState } from '../../minecraft/block-states'
import { isLava, isSolid, isWater } from '../../minecraft/block-traits'
import type { Place } from '../../world/chunk-area'
import { cellIn, type Structure } from '../../world/structure'
import { MAX_Y, MIN_Y } from '../../world/terrain'
import type { BlockSurvey } from '../tagging/sites/block-survey'
import { HEADROOM } from '../tagging/sites/footing'
import { isGround, isSea } from './materials'
import type { FitOrder, Footing } from './order'

/** One column of the ground that a structure takes. */
export interface Patch extends Place {
  /** How many blocks it lies outside the structure. */
  readonly ring: number
  /** The y of the ground's top block, or of the liquid over it. */
  readonly level: number
  /** The y of the ground's top block. */
  readonly bed: number
  /** The y of the first block that is not to be cleared: a cave's roof, or the top of the tallest tree. */
  readonly roof: number
}

/** Ground that can take a structure. Round it lies an apron, which climbs or falls a block a ring to meet the land. */
export interface Terrace {
  /** Where the structure's lowest north-west block goes. */
  readonly origin: Point
  readonly apron: number
  readonly patches: readonly Patch[]
}

const TALLEST_TREE = 40
const DEEPEST_WATER = 28
/** On land and in caves: how much of a terrace may be won from pools, and how deep they may be. */
const POOLS = { share: 0.5, depth: 5 }

/** Undefined unless the ground round `middle`, which is in the structure's lowest layer, is fit to build on. */
export function surveyTerrace(survey: BlockSurvey, order: FitOrder, middle: Point, apron: number): Terrace | undefined {
  const { size } = order.structure
  const origin = offset(middle, -(size.x >> 1), 0, -(size.z >> 1))
  const outside = (step: number, length: number) => Math.max(0, -step, step - length + 1)
  const patches: Patch[] = []
  for (let dz = -apron; dz < size.z + apron; dz++) {
    for (let dx = -apron; dx < size.x + apron; dx++) {
      const ring = Math.ceil(Math.hypot(outside(dx, size.x), outside(dz, size.z)))
      if (ring > apron) continue
      const at = offset(origin, dx, 0, dz)
      const column = order.ground === 'cave' ? caveColumn(survey, at, apron) : openColumn(survey, at)
      if (!column) return undefined
      const patch = { x: at.x, z: at.z, ring, ...column }
      const height = ring === 0 ? heightAt(order.structure, dx, dz) : 0
      if (!suits(patch, order.ground, origin.y, apron, height)) return undefined
      patches.push(patch)
    }
  }
  const wet = patches.filter(({ level, bed }) => level > bed).length
  return order.ground === 'water' || wet <= patches.length * POOLS.share ? { origin, apron, patches } : undefined
}

/** The y of each block in a column on which a structure might stand. */
export function levelsAt(survey: BlockSurvey, { x, z }: Place, { ground, structure, caveBiomes }: FitOrder): number[] {
  if (ground === 'cave') return caveFloorsAt(survey, { x, z }, caveBiomes, structure.size.y)
  const column = openColumn(survey, { x, z })
  return column ? [column.level] : []
}

/** The y of each dry floor of these biomes in a column that has so many blocks of room over it, from the top down. */
export function caveFloorsAt(survey: BlockSurvey, { x, z }: Place, biomes: readonly number[], room: number): number[] {
  const floors = []
  for (let y = survey.terrain.groundAt(x, z), open = 0; y > MIN_Y; y--) {
    if (!isGround(survey.blockAt(x, y, z))) {
      open++
      continue
    }
    const isRoomy = open >= room && survey.canStand({ x, y: y + 1, z }, HEADROOM)
    if (isRoomy && biomes.includes(survey.terrain.biomeAt(x, y + 1, z))) floors.push(y)
    open = 0
  }
  return floors
}

type Heights = Pick<Patch, 'level' | 'bed' | 'roof'>

function suits(
  { level, bed, roof, ring }: Patch,
  ground: Footing,
  base: number,
  apron: number,
  height: number,
): boolean {
  if (ground === 'water') return level === base && level > bed && level - bed <= DEEPEST_WATER
  // A pool that lay higher would stand beside the structure like a wall.
  if (level > bed && (level > base + ring || level - bed > POOLS.depth)) return false
  // The outermost ring stays as it is, so that the apron ends in no step.
  const leeway = ring === apron ? apron - 1 : apron
  return Math.abs(level - base) <= leeway && roof > Math.max(base + height, Math.max(base, level) + HEADROOM)
}

/** Undefined at the mouth of a cave, and under a boulder or an overhang. */
function openColumn(survey: BlockSurvey, { x, z }: Place): Heights | undefined {
  const bed = survey.terrain.groundAt(x, z)
  if (!isSolid(survey.blockAt(x, bed, z))) return undefined
  const level = surfaceOver(survey, { x, y: bed, z })
  const roof = Math.min(MAX_Y, level + TALLEST_TREE)
  for (let y = level + 2; y < roof; y++) if (isGround(survey.blockAt(x, y, z))) return undefined
  return { level, bed, roof }
}

/** Undefined in a wall. */
function caveColumn(survey: BlockSurvey, { x, y, z }: Point, apron: number): Heights | undefined {
  const isRock = (height: number) => isGround(survey.blockAt(x, height, z))
  let [bed, roof] = [y + apron + 1, y + apron + 1]
  if (isRock(bed)) return undefined
  while (bed > MIN_Y && !isRock(bed)) bed--
  while (roof < y + TALLEST_TREE && !isRock(roof)) roof++
  return { level: surfaceOver(survey, { x, y: bed, z }), bed, roof }
}

function surfaceOver(survey: BlockSurvey, { x, y, z }: Point): number {
  const isLiquid = (state: BlockState) => isSea(state) || isWater(state) || isLava(state)
  while (isLiquid(survey.blockAt(x, y + 1, z))) y++
  return y
}

function heightAt({ size, blocks }: Structure, x: number, z: number): number {
  let y = size.y - 1
  while (y > 0 && blocks[cellIn(size, { x, y, z })] === AIR) y--
  return y
}
