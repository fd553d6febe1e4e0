import type { LevelPressure, Zone } from '../content/zones-schema'

/** A zone, or an instance that stands in for one. */
export type Band = Pick<Zone, 'name' | 'levels'>

/** The share of XP that a creature of this level gains while its trainer is in `band`. */
export function pressureShare(level: number, band: Band, pressure: LevelPressure): number {
  return shareLeft(level - band.levels[1], pressure)
}

/** What is left after a cut for each level of a gap, past the free ones. */
export function shareLeft(gap: number, { free_levels, cut_per_level, floor }: LevelPressure): number {
  return Math.max(floor, 1 - cut_per_level * Math.max(0, gap - free_levels))
}

/** What beating a creature is worth, before the rate and the pressure. */
export const worthOf = (xpYield: number, level: number): number => (xpYield * level) / 5

export function xpGained(worth: number, rate: number, share: number): number {
  return Math.max(1, Math.round(worth * rate * share))
}
