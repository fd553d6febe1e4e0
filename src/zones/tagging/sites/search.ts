import { remembered } from '../../../core/collections'
import type { Point } from '../../../core/geometry'
import type { Tract } from './tracts'

export interface Wish {
  readonly isMet: (spot: Point) => boolean
  /** What to warn of when the best spot fails it. A mere preference has none. */
  readonly warning?: string
}

export interface Search {
  readonly tracts: readonly Tract[]
  /** Tracts that cost less are tried first. */
  readonly costOf: (tract: Tract) => number
  readonly spotsIn: (tract: Tract) => readonly Point[]
  /** Each counts for more than all the later ones together. */
  readonly wishes: readonly Wish[]
  /** A spot that fails this is never taken. It may be costly, since only the best so far is asked. */
  readonly isAllowed?: (spot: Point) => boolean
}

export interface Found {
  readonly spot: Point
  readonly warnings: readonly string[]
}

/** Each tract costs a chunk. A search settles for unmet preferences after the first number, and for anything at last. */
const TRACTS_TO_TRY = { forPreferences: 40, atMost: 400 }

/** The first spot that meets every wish, or else the best one seen. */
export function bestSpot({ tracts, costOf, spotsIn, wishes, isAllowed }: Search): Found | undefined {
  let best: (Found & { met: readonly boolean[] }) | undefined
  for (const [tried, tract] of cheapest(tracts, costOf, TRACTS_TO_TRY.atMost).entries()) {
    if (tried >= TRACTS_TO_TRY.forPreferences && best?.warnings.length === 0) break
    for (const spot of spotsIn(tract)) {
      const met = judgeIfBetter(spot, wishes, best?.met)
      if (!met || isAllowed?.(spot) === false) continue
      best = { spot, met, warnings: warningsOf(wishes.filter((_, i) => !met[i])) }
      if (met.every(Boolean)) return best
    }
  }
  return best
}

export const warningsOf = (unmet: readonly Wish[]): string[] => [
  ...new Set(unmet.flatMap(({ warning }) => warning ?? [])),
]

/** A zone may have tens of thousands of tracts, and bare numbers sort far faster than they do. */
function cheapest(tracts: readonly Tract[], costOf: Search['costOf'], count: number): Tract[] {
  const costs = tracts.map(costOf)
  const limit = new Float64Array(costs).sort()[count - 1] ?? Infinity
  const affordable: number[] = []
  for (let i = 0; i < costs.length; i++) if (costs[i]! <= limit) affordable.push(i)
  affordable.sort((a, b) => costs[a]! - costs[b]!)
  return affordable.slice(0, count).map((i) => tracts[i]!)
}

/** Stops at the first wish that shows a spot to be worse, since the later ones may need more chunks. */
function judgeIfBetter(spot: Point, wishes: readonly Wish[], toBeat?: readonly boolean[]): boolean[] | undefined {
  const met: boolean[] = []
  let isBetter = !toBeat
  for (const [i, wish] of wishes.entries()) {
    met[i] = wish.isMet(spot)
    if (isBetter || met[i] === toBeat?.[i]) continue
    if (!met[i]) return undefined
    isBetter = true
  }
  return isBetter ? met : undefined
}

/** The columns more than `radius - 1` and at most `radius` blocks from a middle, as steps east and south. */
export const ring = remembered((radius: number): readonly (readonly [number, number])[] => {
  const steps = Array.from({ length: 2 * radius + 1 }, (_, i) => i - radius)
  return steps.flatMap((dx) =>
    steps.filter((dz) => Math.ceil(Math.hypot(dx, dz)) === radius).map((dz) => [dx, dz] as const),
  )
})
