import type { Sculptor } from '../sculptor'
import type { ArenaTheme } from '../theme'

const ROCK = { blackstone: 4, basalt: 3, smooth_basalt: 2 }
const HOARD = { gold_block: 3, raw_gold_block: 2 }
const SCALES = { red_terracotta: 3, red_nether_bricks: 1 }
const MOAT = 5

/** A diamond of rock in a lake of lava, watched by a stone drake. */
export const caldera: ArenaTheme = {
  hour: 23_400,
  biome: 'stony_peaks',
  outline: (along, across) => 0.85 * along + 0.6 * across,
  cover: [
    [3, 3],
    [7, 3],
    [7, -3],
  ],

  ground: ({ drift }) => (Math.abs(drift) < 0.07 ? 'orange_terracotta' : drift > 0 ? 'smooth_basalt' : 'tuff'),
  litter: ({ drift, roll }) => (drift > 0.5 && roll < 0.2 ? 'light_weighted_pressure_plate' : undefined),
  road: { polished_andesite: 3, stone_bricks: 2, cracked_stone_bricks: 1 },
  dais: HOARD,
  lamp: 'ochre_froglight',
  wall: ROCK,
  coping: { polished_blackstone: 6, magma_block: 1 },
  gate: { post: 'obsidian', lintel: 'gold_block', glow: 'orange_stained_glass' },

  raiseCover(sculptor, x, z, index): void {
    if (index % 3 === 0) return sculptor.box([x, 0, z], [x + 1, 1, z + 1], HOARD)
    const top = 3 + 2 * (index % 3)
    sculptor.box([x, 0, z], [x + 1, top, z + 1], { obsidian: 4, crying_obsidian: 1 })
    sculptor.box([x, top + 1, z], [x + 1, top + 1, z + 1], 'campfire')
  },
  raiseLand(sculptor, { x, z, drift }, out) {
    const height = out <= MOAT ? 3 : Math.min(22, Math.round(3 + (out - MOAT) * (1 - 0.7 * Math.abs(drift))))
    sculptor.column(x, z, 0, height - 1, ROCK)
    const isVein = Math.abs(drift) > 0.6
    sculptor.put(x, height - 1, z, out <= MOAT ? 'lava' : isVein ? 'magma_block' : height > 16 ? 'tuff' : ROCK)
    return height
  },
  grow(sculptor, { x, z }, height) {
    if (height > 4 && height < 15 && z > -20) sculptor.spike([x, height - 1, z], [x, height + 7, z], 1.8, 'basalt')
  },
  finish: raiseDrake,
}

/** It perches behind the north gate, with its wings spread. */
function raiseDrake(sculptor: Sculptor): void {
  sculptor.stack([0, 3, -34], [4, 4.5, 5, 5, 5, 5, 4.6, 4.2, 3.8, 3.4, 3, 2.6, 2.2], SCALES)
  sculptor.spike([0, 14, -33], [0, 19, -25], 2.6, SCALES)
  sculptor.box([-2, 17, -28], [1, 19, -24], SCALES)
  sculptor.box([-1, 17, -24], [0, 18, -20], SCALES)
  sculptor.box([-1, 15, -25], [0, 15, -21], SCALES)
  sculptor.box([-1, 16, -25], [0, 16, -24], 'shroomlight')
  for (const side of [-1, 1]) {
    sculptor.put(1.5 * side, 19, -24, 'ochre_froglight')
    sculptor.spike([1.5 * side, 20, -27], [3.5 * side, 23, -30], 0, 'bone_block')
    for (let along = 3; along < 22; along++) {
      const [x, z, top] = [(along + 0.5) * side, -33 + along / 4, Math.round(22 - Math.abs(along - 11) * 0.7)]
      sculptor.column(
        x,
        z,
        Math.min(top, 11 + (along % 5 < 1 ? 0 : 2)),
        top,
        along % 5 < 1 ? SCALES : 'orange_terracotta',
      )
      sculptor.put(x, top, z, SCALES)
    }
  }
}
