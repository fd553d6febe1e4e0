import type { Part } from '../../content/landmarks/parts'
import { lerp, offset, type Point } from '../../core/geometry'
import type { Side } from '../../minecraft/directions'
import { stepsWithin } from '../sites/plots'
/** One block of a part. */
export interface Cell {
  readonly at: Point
  /** For one in the wall of a box: the way to its middle, which stairs climb. */
  readonly inwards?: Side
}

export const cellsOf = (part: Part): Iterable<Cell> => FORMS[part.form](part)

const FORMS: Record<Part['form'], (part: Part) => Iterable<Cell>> = { box, line, round, ball }

function* box({ from, to = from, hollow, taper }: Part): Iterable<Cell> {
  const ends = (axis: keyof Point) => [Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis])] as const
  const [[west, east], [bottom, top], [north, south]] = [ends('x'), ends('y'), ends('z')]
  for (let y = bottom; y <= top; y++) {
    const [inX, inZ] = [taper ? y - bottom : 0, taper === 'both' ? y - bottom : 0]
    for (let z = north + inZ; z <= south - inZ; z++) {
      for (let x = west + inX; x <= east - inX; x++) {
        // A roof that tapers only one way has open ends.
        const hasEnds = taper !== 'x'
        const isInWall = {
          south: hasEnds && z === north + inZ,
          north: hasEnds && z === south - inZ,
          east: x === west + inX,
          west: x === east - inX,
        }
        const inwards = (['south', 'north', 'east', 'west'] as const).find((side) => isInWall[side])
        if (inwards || !hollow) yield { at: { x, y, z }, inwards }
      }
    }
  }
}

function* line({ from, to = from }: Part): Iterable<Cell> {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), Math.abs(to.z - from.z), 1)
  for (let step = 0; step <= steps; step++) {
    const along = (axis: keyof Point) => Math.round(lerp(from[axis], to[axis], step / steps))
    yield { at: { x: along('x'), y: along('y'), z: along('z') } }
  }
}

function* round({ from, to = from, radius, top_radius = radius, hollow }: Part): Iterable<Cell> {
  for (let y = from.y; y <= to.y; y++)
    yield* disc({ ...from, y }, lerp(radius, top_radius, (y - from.y) / Math.max(1, to.y - from.y)), hollow)
}

function* ball({ from, radius }: Part): Iterable<Cell> {
  for (let dy = -Math.floor(radius); dy <= radius; dy++)
    yield* disc(offset(from, 0, dy, 0), Math.sqrt(radius ** 2 - dy ** 2), false)
}

/** A rim has no gap at its corners, so that fences along it join. */
function disc(middle: Point, radius: number, isRim: boolean): Cell[] {
  return stepsWithin(radius, 1)
    .filter(({ x, z }) => !isRim || Math.hypot(Math.abs(x) + 1, Math.abs(z) + 1) > radius)
    .map(({ x, z }) => ({ at: offset(middle, x, 0, z) }))
}
