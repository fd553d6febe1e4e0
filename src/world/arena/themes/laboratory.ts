import type { ArenaTheme } from '../theme'

const PANELS = { white_concrete: 6, smooth_quartz: 2 }
const BREWS = ['lime', 'magenta', 'cyan', 'orange']
const GRID = 4
const CITY_BLOCK = 6

const isOnGrid = (along: number) => Math.floor(Math.abs(along + 0.5)) % GRID === 2

/** A cross-shaped test chamber, at night. */
export const laboratory: ArenaTheme = {
  hour: 18_000,
  biome: 'the_void',
  outline: (along, across) => Math.max(along, 1.6 * across),
  cover: [
    [3, 3],
    [8, 4],
    [8, -4],
  ],

  ground: ({ x, z }) => (isOnGrid(x) || isOnGrid(z) ? 'light_gray_concrete' : 'white_concrete'),
  road: 'cyan_terracotta',
  dais: 'cyan_glazed_terracotta',
  lamp: 'sea_lantern',
  wall: PANELS,
  coping: { cyan_concrete: 4, sea_lantern: 1 },
  gate: { post: 'iron_block', lintel: 'yellow_concrete', glow: 'magenta_stained_glass' },

  raiseCover(sculptor, x, z, index) {
    sculptor.box([x, 0, z], [x + 1, 4, z + 1], 'iron_block')
    sculptor.box([x, 0, z], [x + 1, 0, z + 1], 'sea_lantern')
    sculptor.box([x, 1, z], [x + 1, 3, z + 1], `${BREWS[index % BREWS.length]!}_stained_glass`)
    sculptor.put(x, 5, z, 'end_rod')
  },
  raiseLand(sculptor, { x, z }, out) {
    const [east, south] = [Math.floor(x / CITY_BLOCK), Math.floor(z / CITY_BLOCK)]
    const storeys = Math.abs(7 * east + 13 * south + east * south) % 4
    const height = out < 4 ? 4 : 4 + storeys * Math.min(4, Math.floor(Math.hypot(east + 0.5, south + 0.5) - 2.5))
    sculptor.column(x, z, 0, height, storeys % 2 === 0 ? 'gray_concrete' : 'black_concrete')
    if (x % CITY_BLOCK === 0 && z % CITY_BLOCK === 0) sculptor.column(x, z, 3, height + 1, 'sea_lantern')
    return height
  },
  /** A core hangs over the middle, inside a ring. */
  finish(sculptor) {
    sculptor.stack([0, 15, 0], [10], 'iron_block')
    sculptor.stack([0, 15, 0], [9], 'sea_lantern')
    sculptor.stack([0, 15, 0], [8], 'air')
    sculptor.stack([0, 12, 0], [1, 2, 3, 3.4, 3, 2, 1], 'magenta_stained_glass')
    sculptor.stack([0, 14, 0], [1.6, 2, 1.6], 'pearlescent_froglight')
  },
}
