import { MAX_LIGHT, isSealed, lightOpacity } from '../../minecraft/block-light'
import type { BlockState } from '../../minecraft/block-states'
import { Face } from '../../minecraft/directions'
import { GLOW, SKY, type Shift, type SurveyedChunk } from './surveyed-chunk'

// Light only ever grows as chunks come to hand, and each chunk is flooded once, however many columns it shines on.
// Since light travels 14 blocks, a chunk's is exact by vanilla's rules once the eight round it have come.

const LAYER = 256
/** By `Face`, the step to the next cell. */
const STEPS = Int16Array.of(-1, 1, -LAYER, LAYER, -16, 16)
/** For each side: the first cell of a chunk's border, the step along it, and the step to the cell that it touches. */
const BORDERS = [
  { face: Face.west, first: 0, along: 16, across: 15 },
  { face: Face.east, first: 15, along: 16, across: -15 },
  { face: Face.north, first: 0, along: 1, across: 240 },
  { face: Face.south, first: 240, along: 1, across: -240 },
] as const

/** Lights a chunk that has just been given its `neighbours`, and lets light pass between it and them. */
export function floodNewChunk(chunk: SurveyedChunk): void {
  kindleSunbeams(chunk)
  exchangeWithNeighbours(chunk, SKY)
  spreadFrom(chunk, SKY)
  const lamps = chunk.findLamps()
  // The brightest go first, so that few cells shine twice.
  for (let level = MAX_LIGHT; level > 0; level--) {
    for (const cell of lamps[level]!) if (chunk.levelAt(cell, GLOW) < level) chunk.brighten(cell, GLOW, level)
    if (level === MAX_LIGHT) exchangeWithNeighbours(chunk, GLOW)
    spreadFrom(chunk, GLOW)
  }
}

/** Only the foot of a sunbeam, and the part of it that has shade beside it, can light anything else. */
function kindleSunbeams({ sunFloors, pending }: SurveyedChunk): void {
  for (let spot = 0; spot < LAYER; spot++) {
    const x = spot & 15
    const westOrEast = Math.max(sunFloors[x > 0 ? spot - 1 : spot]!, sunFloors[x < 15 ? spot + 1 : spot]!)
    const shadeTop = Math.max(
      westOrEast,
      sunFloors[spot >= 16 ? spot - 16 : spot]!,
      sunFloors[spot < 240 ? spot + 16 : spot]!,
    )
    let layer = sunFloors[spot]!
    do pending.push(layer * LAYER + spot)
    while (++layer < shadeTop)
  }
}

function exchangeWithNeighbours(chunk: SurveyedChunk, shift: Shift): void {
  const mask = MAX_LIGHT << shift
  for (const { face, first, along, across } of BORDERS) {
    const other = chunk.neighbours[face]
    if (!other) continue
    const [ours, theirs] = [chunk.light, other.light]
    const shared = Math.min(ours.length, theirs.length)
    for (let row = first, end = Math.max(ours.length, theirs.length); row < end; row += LAYER) {
      for (let cell = row; cell < row + 16 * along; cell += along) {
        // Most pairs are equally dark, or equally sunlit.
        if (row < shared && ((ours[cell]! ^ theirs[cell + across]!) & mask) === 0) continue
        const here = chunk.levelAt(cell, shift)
        const there = other.levelAt(cell + across, shift)
        if (here > there + 1) shine(chunk.stateAt(cell), here, face, other, cell + across, shift)
        else if (there > here + 1) shine(other.stateAt(cell + across), there, (face ^ 1) as Face, chunk, cell, shift)
      }
    }
  }
}

function spreadFrom(origin: SurveyedChunk, shift: Shift): void {
  const unsettled = [origin]
  for (const chunk of unsettled) {
    spreadWithin(chunk, shift)
    for (const next of chunk.neighbours) if (next?.pending.length) unsettled.push(next)
  }
}

/** The hottest loop of lighting. */
function spreadWithin(chunk: SurveyedChunk, shift: Shift): void {
  const { pending, blocks } = chunk
  const [west, east, , , north, south] = chunk.neighbours
  for (let i = 0; i < pending.length; i++) {
    const cell = pending[i]!
    const level = chunk.levelAt(cell, shift)
    if (level <= 1) continue
    const state = chunk.stateAt(cell)
    const x = cell & 15
    const z = (cell >> 4) & 15
    if (x > 0 && x < 15 && z > 0 && z < 15 && cell >= LAYER && cell < blocks.length - LAYER) {
      shineInside(chunk, cell, level, shift)
      continue
    }
    shine(state, level, Face.west, x > 0 ? chunk : west, x > 0 ? cell - 1 : cell + 15, shift)
    shine(state, level, Face.east, x < 15 ? chunk : east, x < 15 ? cell + 1 : cell - 15, shift)
    shine(state, level, Face.north, z > 0 ? chunk : north, z > 0 ? cell - 16 : cell + 240, shift)
    shine(state, level, Face.south, z < 15 ? chunk : south, z < 15 ? cell + 16 : cell - 240, shift)
    shine(state, level, Face.down, cell >= LAYER ? chunk : undefined, cell - LAYER, shift)
    shine(state, level, Face.up, chunk, cell + LAYER, shift)
  }
  pending.length = 0
}

/** As `shine` to every side, for a cell whose neighbours are all among the chunk's blocks, and so need no checks. */
function shineInside({ blocks, light, pending }: SurveyedChunk, cell: number, level: number, shift: Shift): void {
  const mask = MAX_LIGHT << shift
  const brightEnough = (level - 1) << shift
  for (let face = 0; face < 6; face++) {
    const next = cell + STEPS[face]!
    const both = light[next]!
    if ((both & mask) >= brightEnough) continue
    const before = (both & mask) >> shift
    const dimmed = level - Math.max(1, lightOpacity(blocks[next]!))
    if (dimmed <= before || isSealed(blocks[cell]!, face as Face, blocks[next]!)) continue
    light[next] = both + ((dimmed - before) << shift)
    pending.push(next)
  }
}

function shine(
  from: BlockState,
  level: number,
  face: Face,
  to: SurveyedChunk | undefined,
  cell: number,
  shift: Shift,
): void {
  if (!to) return
  const before = to.levelAt(cell, shift)
  if (before >= level - 1) return
  const state = to.stateAt(cell)
  const dimmed = level - Math.max(1, lightOpacity(state))
  if (dimmed > before && !isSealed(from, face, state)) to.brighten(cell, shift, dimmed)
}
