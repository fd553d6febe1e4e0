import { boundsContain, padded } from '../../core/bounds'
import { offset, type Point } from '../../core/geometry'
import { eachBlockIn, type Volume, volumeContains } from '../../core/volume'
import { AIR, blockName, type BlockState } from '../../minecraft/block-states'
import { isWater } from '../../minecraft/block-traits'
import { WATER } from '../../world/palette'
import type { BlockSurvey } from '../tagging/sites/block-survey'
import { type Draft, keyOf } from './draft'
import { isCrown, isTrunk, STUMP } from './materials'

/** A crown reaches no further than this from the nearest log. */
const MAX_STEPS = 12

const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dz) => [dx, dy, dz] as const)))

/** Takes away the rest of each tree whose trunk the draft has cut, as far as `reach` goes, so that no crown floats. */
export function fellTrees(draft: Draft, survey: BlockSurvey, reach: Volume): void {
  const stateAt = ({ x, y, z }: Point) => survey.blockAt(x, y, z)
  const isFelled = new Map<number, boolean>()
  const spread = (from: readonly Point[], through: (state: BlockState) => boolean) => {
    const reached: Point[] = []
    for (const at of from) {
      for (const step of AROUND) {
        const next = offset(at, ...step)
        if (isFelled.has(keyOf(next)) || !volumeContains(reach, next) || !through(stateAt(next))) continue
        isFelled.set(keyOf(next), isFelled.get(keyOf(at))!)
        if (isFelled.get(keyOf(at)) && draft.blockAt(next) === stateAt(next)) fell(draft, next, survey)
        reached.push(next)
      }
    }
    return reached
  }

  const felled = draft.edits.map(({ at }) => at).filter((at) => isTrunk(stateAt(at)))
  if (felled.length === 0) return
  for (const at of felled) isFelled.set(keyOf(at), true)
  for (let edge = [...felled]; edge.length > 0;) felled.push(...(edge = spread(edge, isTrunk)))

  // Each leaf goes with the nearest log. One at the very edge may be that of a tree outside.
  const inner = padded(reach, -1)
  const standing: Point[] = []
  eachBlockIn(reach, (x, y, z) => {
    const state = survey.blockAt(x, y, z)
    if (!isTrunk(state) && !(isCrown(state) && !boundsContain(inner, { x, z }))) return
    if (isFelled.has(keyOf({ x, y, z }))) return
    isFelled.set(keyOf({ x, y, z }), false)
    standing.push({ x, y, z })
  })
  for (let edge = [...felled, ...standing], step = 0; step < MAX_STEPS; step++) edge = spread(edge, isCrown)
}

/** Whether some upright log ends in no crown and no further branch, and so was put there. */
export function hasPost(survey: BlockSurvey, volume: Volume): boolean {
  let isFound = false
  eachBlockIn(volume, (x, y, z) => {
    if (isFound || !isTrunk(survey.blockAt(x, y, z))) return
    isFound = !AROUND.some(([dx, dy, dz]) => {
      const state = survey.blockAt(x + dx, y + dy, z + dz)
      return isCrown(state) || (dy > 0 && isTrunk(state))
    })
  })
  return isFound
}

/** With the snow or moss that lies on it. */
function fell(draft: Draft, at: Point, survey: BlockSurvey): void {
  const isSunk = at.y <= survey.terrain.groundAt(at.x, at.z) && isTrunk(draft.blockAt(at))
  if (isSunk) return draft.set(at, STUMP)
  draft.set(at, isWater(draft.blockAt(at)) ? WATER : AIR)
  const above = offset(at, 0, 1, 0)
  if (/^(snow|moss_carpet)$/.test(blockName(draft.blockAt(above)))) draft.set(above, AIR)
}
