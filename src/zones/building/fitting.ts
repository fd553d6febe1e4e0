import { SHAFT } from '../../content/landmarks/parts'
import { areaOfBounds, padded } from '../../core/bounds'
import { clamp, offset, type Point } from '../../core/geometry'
import { eachBlockIn, type Volume, volumesOverlap } from '../../core/volume'
import { isFaceFull } from '../../minecraft/block-shapes'
import { AIR, blockName, blockState, type BlockState } from '../../minecraft/block-states'
import { isAir, isHarmful, stopsRain } from '../../minecraft/block-traits'
import { ImportedTerrain } from '../../world/imported/imported-terrain'
import { STONE } from '../../world/palette'
import { pointOfCell } from '../../world/structure'
import { MAX_Y } from '../../world/terrain'
import type { BlockSurvey } from '../tagging/sites/block-survey'
import { HEADROOM } from '../tagging/sites/footing'
import { Draft } from './draft'
import { fellTrees, hasPost } from './felling'
import { isGround, isSea, isTrunk, isWild, STUMP } from './materials'
import type { FitOrder, Fitting } from './order'
import { caveFloorsAt, levelsAt, type Patch, surveyTerrace, type Terrace } from './terrace'
import { hasWayOut } from './way-out'

/** The widths of apron to try. Level ground is worth a longer walk. */
const APRONS = { land: [2, 4, 7], water: [2], cave: [2, 3] }

/** Trees are felled this far round a site, and what players have made must be further off. */
export const SITE_MARGIN = 7

/** Besides the structure's own. They are all written in one tick. */
const MAX_EARTHWORKS = 6000

const LADDER = blockState('ladder[facing=south]')

/** Finds the first place at which a structure suits the terrain, and works out every block that changes for it. */
export function fitStructure(survey: BlockSurvey, order: FitOrder): Fitting | undefined {
  for (const apron of APRONS[order.ground]) {
    for (const place of order.candidates) {
      for (const y of levelsAt(survey, place, order)) {
        const terrace = surveyTerrace(survey, order, { ...place, y }, apron)
        if (!terrace || (order.ground === 'land' && !hasWayOut(survey.terrain, place))) continue
        const fitting = fitTo(terrace, survey, order)
        if (fitting) return fitting
      }
    }
  }
  return undefined
}

function fitTo(terrace: Terrace, survey: BlockSurvey, order: FitOrder): Fitting | undefined {
  const { origin, apron, patches } = terrace
  const { structure, ground, caveBiomes } = order
  const { size } = structure
  const marks = structure.marks.map(({ name, at }) => ({ name, at: offset(origin, at.x, at.y, at.z) }))
  const shaft = ground === 'land' && caveBiomes.length > 0 ? marks.find(({ name }) => name === SHAFT)?.at : undefined
  const [foot] = shaft ? caveFloorsAt(survey, shaft, caveBiomes, HEADROOM) : [origin.y]
  if (foot === undefined) return undefined

  const box = {
    ...padded({ minX: origin.x, minZ: origin.z, maxX: origin.x + size.x, maxZ: origin.z + size.z }, apron),
    minY: Math.min(foot, ...patches.map(({ bed }) => bed)) - 1,
    maxY: origin.y + Math.max(size.y, apron) + 2,
  }
  const top = Math.max(box.maxY, ...patches.map(({ roof }) => roof))
  const surroundings = { ...padded(box, SITE_MARGIN), minY: box.minY - 2, maxY: top }
  if (top > MAX_Y || order.obstacles.some((obstacle) => volumesOverlap(obstacle, surroundings))) return undefined
  const natural = blocksIn(surroundings, survey)
  if (survey.terrain instanceof ImportedTerrain && !looksWild(survey, surroundings, natural)) return undefined

  const draft = new Draft(survey)
  if (ground !== 'water') for (const patch of patches) level(draft, patch, origin.y, survey)
  fellTrees(draft, survey, surroundings)
  if (draft.edits.length > MAX_EARTHWORKS) return undefined
  raise(draft, terrace, order)
  if (shaft) sinkShaft(draft, shaft, foot)
  const doorstep = offset(origin, size.x >> 1, ground === 'water' ? 0 : 1, size.z)
  const step = patches.find(({ x, z }) => x === doorstep.x && z === doorstep.z)!
  const y = ground === 'water' ? doorstep.y : levelOf(step, origin.y) + 1
  return { box, doorstep: { ...doorstep, y }, marks, edits: draft.edits, surroundings, natural }
}

/** Imported land came with its buildings, and only their blocks give them away. */
function looksWild(survey: BlockSurvey, volume: Volume, blocks: Uint16Array): boolean {
  return blocks.every((state) => isWild(state)) && !hasPost(survey, volume)
}

function blocksIn(volume: Volume, survey: BlockSurvey): Uint16Array {
  const blocks = new Uint16Array(areaOfBounds(volume) * (volume.maxY - volume.minY))
  let cell = 0
  eachBlockIn(volume, (x, y, z) => (blocks[cell++] = survey.blockAt(x, y, z)))
  return blocks
}

/** The first ring is as level as the structure's floor, so that there is always a way round it. */
function levelOf({ level, ring }: Patch, base: number): number {
  const leeway = Math.max(0, ring - 1)
  return clamp(level, base - leeway, base + leeway)
}

/** Cuts or fills one column with its own soil, and clears it. Outside the structure, grass and flowers grow on. */
function level(draft: Draft, patch: Patch, base: number, survey: BlockSurvey): void {
  const { x, z, bed, ring, roof } = patch
  const top = levelOf(patch, base)
  const isLeftWet = ring > 1 && patch.level > bed && top === patch.level
  const [subsoil, soil, cover, higher] = [-1, 0, 1, 2].map((up) => survey.blockAt(x, bed + up, z))
  if (!isLeftWet) {
    draft.column(patch, bed, top - 1, firm(subsoil!))
    draft.set({ x, y: top, z }, firm(soil!))
  }
  draft.column(patch, top + 1, roof - 1, AIR)
  const isLow = !stopsRain(cover!) && !isHarmful(cover!) && isAir(higher!)
  if (isLow && (ring > 0 || blockName(cover!) === 'snow')) draft.set({ x, y: top + 1, z }, cover!)
}

function firm(soil: BlockState): BlockState {
  if (isTrunk(soil)) return STUMP
  return isGround(soil) && !isHarmful(soil) ? soil : STONE
}

/** In water, the logs and stones of the lowest layer go down to the bed, and planks float. */
function raise(draft: Draft, { origin, patches }: Terrace, { structure, ground }: FitOrder): void {
  structure.blocks.forEach((state, cell) => {
    const { x, y, z } = pointOfCell(structure.size, cell)
    if (state !== AIR) draft.set(offset(origin, x, y, z), state)
  })
  if (ground !== 'water') return
  for (const patch of patches.filter(({ ring }) => ring === 0)) {
    const state = draft.blockAt({ ...patch, y: origin.y })
    const isPile = isFaceFull(state, 'down') && !isSea(state) && !/_(planks|wood|slab|stairs)$/.test(blockName(state))
    if (isPile) draft.column(patch, patch.bed + 1, origin.y - 1, state)
  }
}

function sinkShaft(draft: Draft, mouth: Point, foot: number): void {
  draft.column(mouth, foot + 1, mouth.y, LADDER)
  for (let y = foot + 1; y <= mouth.y; y++) {
    const behind = { x: mouth.x, y, z: mouth.z - 1 }
    if (!isFaceFull(draft.blockAt(behind), 'south')) draft.set(behind, STONE)
  }
}
