import { sumOf } from '../../../core/collections'
import { type Point, distance } from '../../../core/geometry'

/** Where a creature was seen, and how far above whatever lay under it. */
export interface Sample extends Point {
  readonly height: number
}

export const FEATS = ['flew', 'circled', 'swooped', 'landed'] as const
export type Feat = (typeof FEATS)[number]

/** Higher than any hop or step. */
export const ALOFT = 2.5
const LOW = 1.5
const ON_GROUND = 0.1
const FIXES_ALOFT = 4
/** Each way. */
const SWOOP_FIXES = 5
/** Of a full turn. */
const CIRCLE = 0.75

/** What a series of samples, taken at even times, shows a creature to have done. */
export function featsIn(path: readonly Sample[]): Feat[] {
  const isResting = (index: number) =>
    index > 0 && path[index]!.height <= ON_GROUND && distance(path[index]!, path[index - 1]!) === 0
  const outings: Sample[][] = [[]]
  path.forEach((sample, index) => (isResting(index) ? outings.push([]) : outings.at(-1)!.push(sample)))
  const flights = outings.filter((outing) => outing.filter(({ height }) => height >= ALOFT).length >= FIXES_ALOFT)
  const shown: Record<Feat, boolean> = {
    flew: flights.length > 0,
    circled: flights.some((flight) => Math.abs(turnsRound(path[0]!, flight)) >= CIRCLE),
    swooped: flights.some(hasSwoop),
    landed: flights.some((flight) => flight !== outings.at(-1)),
  }
  return FEATS.filter((feat) => shown[feat])
}

function turnsRound(centre: Point, flight: readonly Sample[]): number {
  const angles = flight.map(({ x, z }) => Math.atan2(z - centre.z, x - centre.x) / (2 * Math.PI))
  const steps = angles.slice(1).map((angle, index) => angle - angles[index]!)
  return sumOf(steps, (step) => step - Math.round(step))
}

/** Quickly down close to the ground, and up again. Passing over a roof is not that. */
function hasSwoop(flight: readonly Sample[]): boolean {
  return flight.some((low, index) => {
    const [before, after] = [flight.slice(0, index).slice(-SWOOP_FIXES), flight.slice(index, index + SWOOP_FIXES)]
    const isWellAbove = ({ y, height }: Sample) => height >= ALOFT && y - low.y >= LOW
    return low.height <= LOW && before.some(isWellAbove) && after.some(isWellAbove)
  })
}
