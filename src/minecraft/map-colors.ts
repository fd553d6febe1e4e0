import type { Color } from './text'

export type Rgb = [red: number, green: number, blue: number]

/** A map item's side, in pixels. */
export const MAP_SIDE = 128

/** The game's base colours, from number 1. Number 0 is transparent. */
const BASES = [
  0x7fb238, 0xf7e9a3, 0xc7c7c7, 0xff0000, 0xa0a0ff, 0xa7a7a7, 0x007c00, 0xffffff, 0xa4a8b8, 0x976d4d, 0x707070,
  0x4040ff, 0x8f7748, 0xfffcf5, 0xd87f33, 0xb24cd8, 0x6699d8, 0xe5e533, 0x7fcc19, 0xf27fa5, 0x4c4c4c, 0x999999,
  0x4c7f99, 0x7f3fb2, 0x334cb2, 0x664c33, 0x667f33, 0x993333, 0x191919, 0xfaee4d, 0x5cdbd5, 0x4a80ff, 0x00d93a,
  0x815631, 0x700200, 0xd1b1a1, 0x9f5224, 0x95576c, 0x706c8a, 0xba8524, 0x677535, 0xa04d4e, 0x392923, 0x876b62,
  0x575c5c, 0x7a4958, 0x4c3e5c, 0x4c3223, 0x4c522a, 0x8e3c2e, 0x251610, 0xbd3031, 0x943f61, 0x5c191d, 0x167e86,
  0x3a8e8c, 0x562c3e, 0x14b485, 0x646464, 0xd8af93, 0x7fa796,
]
/** Each base comes in four brightnesses, out of 255. */
const SHADES = [180, 220, 255, 135]

/** How the colours of text look. */
export const TEXT_COLORS: Record<Color, number> = {
  black: 0x000000,
  dark_blue: 0x0000aa,
  dark_green: 0x00aa00,
  dark_aqua: 0x00aaaa,
  dark_red: 0xaa0000,
  dark_purple: 0xaa00aa,
  gold: 0xffaa00,
  gray: 0xaaaaaa,
  dark_gray: 0x555555,
  blue: 0x5555ff,
  green: 0x55ff55,
  aqua: 0x55ffff,
  red: 0xff5555,
  light_purple: 0xff55ff,
  yellow: 0xffff55,
  white: 0xffffff,
}

export const rgbOf = (packed: number): Rgb => [packed >> 16, (packed >> 8) & 255, packed & 255]

/** What each colour id shows, leaving out the transparent ones. */
export const MAP_COLORS: ReadonlyMap<number, Rgb> = new Map(
  BASES.flatMap((base, index) =>
    SHADES.map((brightness, shade): [number, Rgb] => [
      (index + 1) * SHADES.length + shade,
      rgbOf(base).map((channel) => Math.floor((channel * brightness) / 255)) as Rgb,
    ]),
  ),
)

export function nearestMapColor([red, green, blue]: Rgb): number {
  let [nearest, least] = [0, Infinity]
  for (const [id, shown] of MAP_COLORS) {
    const error = (shown[0] - red) ** 2 + (shown[1] - green) ** 2 + (shown[2] - blue) ** 2
    if (error < least) [nearest, least] = [id, error]
  }
  return nearest
}
