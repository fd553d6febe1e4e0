import type { LevelPressure, Zone } from '../content/zones-schema'

/** The share of XP that a creature of this level gains while its trainer is in `zone`. */
export function pressureShare(level: number, zone: Zone, { free_levels, cut_per_level, floor }: LevelPressure): number {
  const excess = Math.max(0, level - zone.levels[1] - free_levels)
  return Math.max(floor, 1 - cut_per_level * excess)
}

/** What beating a creature is worth, before the rate and the pressure. */
export const worthOf = (xpYield: number, level: number): number => (xpYield * level) / 5

export function xpGained(worth: number, rate: number, share: number): number {
  return Math.max(1, Math.round(worth * rate * share))
}
