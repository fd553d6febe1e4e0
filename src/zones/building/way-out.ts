import { flatDistance, type Point } from '../../core/geometry'
import { SIDES, towards } from '../../minecraft/directions'
import type { Place } from '../../world/chunk-area'
import { type BiomeSource, SEA_LEVEL } from '../../world/terrain'
import { keyOf } from './draft'
/** Wider than the top of any crag. */
const OPEN_COUNTRY = 40

/** Whether one can walk well away from a place over the natural ground. A crag's top is level, but nobody gets there. */
export function hasWayOut(terrain: BiomeSource, from: Place): boolean {
  const heightAt = ({ x, z }: Point) => Math.max(SEA_LEVEL, terrain.groundAt(x, z))
  const start = { ...from, y: 0 }
  const seen = new Set([keyOf(start)])
  const pending: Point[] = [start]
  for (let at; (at = pending.pop());) {
    if (flatDistance(at, start) >= OPEN_COUNTRY) return true
    for (const side of SIDES) {
      const next = towards(at, side)
      if (seen.has(keyOf(next)) || Math.abs(heightAt(next) - heightAt(at)) > 1) continue
      seen.add(keyOf(next))
      pending.push(next)
    }
  }
  return false
}
