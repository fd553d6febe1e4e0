/** Times of day, in ticks after sunrise. */
export const DAY_LENGTH = 24_000
export const NAMED_HOURS = { day: 1000, noon: 6000, night: 13_000, midnight: 18_000 } as const
const NIGHT_ENDS = 23_000

/** How much dimmer sky light is at night. */
const MOONLIGHT_DIMMING = 11

export const isNight = (hour: number): boolean => hour >= NAMED_HOURS.night && hour < NIGHT_ENDS

/** From 0 at midnight to 1 at noon. */
export const sunHeight = (hour: number): number =>
  (1 + Math.cos((2 * Math.PI * (hour - NAMED_HOURS.noon)) / DAY_LENGTH)) / 2

export const lightLevel = (skyLight: number, blockLight: number, hour: number): number =>
  Math.max(blockLight, skyLight - (isNight(hour) ? MOONLIGHT_DIMMING : 0))
