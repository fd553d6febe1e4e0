import type { Place, Sculptor } from '../sculptor'
import type { ArenaTheme } from '../theme'

const ICE = { packed_ice: 4, blue_ice: 1 }
const CRAG = { stone: 3, andesite: 1, snow_block: 2 }

/** A valley floor between peaks, with frozen pools to slide on. */
export const snowfield: ArenaTheme = {
  hour: 10_500,
  biome: 'snowy_slopes',
  outline: (along, across) => (along ** 3 + across ** 3) ** (1 / 3),
  cover: [
    [7, 6],
    [4, 3],
    [4, -7],
  ],

  ground: ({ drift }) => (drift > 0.5 ? ICE : 'snow_block'),
  litter: ({ drift, roll }) => (drift < -0.45 && roll < 0.1 ? 'fern' : undefined),
  road: { polished_diorite: 2, calcite: 3, light_gray_concrete_powder: 1 },
  dais: 'light_blue_glazed_terracotta',
  lamp: 'sea_lantern',
  wall: ICE,
  coping: 'snow_block',
  gate: { post: 'deepslate_tiles', lintel: 'blue_ice', glow: 'light_blue_stained_glass' },

  raiseCover(sculptor, x, z, index): void {
    if (index % 3 === 0) {
      raiseSpruce(sculptor, [x + 1, 7, z + 1], 4.2)
      return sculptor.box([x, 0, z], [x + 1, 9, z + 1], 'spruce_log')
    }
    sculptor.box([x, 0, z], [x + 1, 2, z + 1], ICE)
    sculptor.box([x, 3, z], [x + 1, 3, z], ICE)
    sculptor.column(x, z, 4, 5 + (index % 3), 'packed_ice')
  },
  raiseLand(sculptor, { x, z, drift }, out) {
    const height = Math.min(23, Math.round(4 + out ** 1.3 * (0.22 + 0.16 * (1 - 2 * Math.abs(drift)) ** 2)))
    sculptor.column(x, z, 0, height - 1, CRAG)
    sculptor.put(x, height - 1, z, 'snow_block')
    return height
  },
  grow(sculptor, { x, z }, height) {
    if (height > 12) return
    raiseSpruce(sculptor, [x + 0.5, height + 2, z + 0.5], 3)
    sculptor.column(x, z, height, height + 6, 'spruce_log')
  },
  finish(sculptor) {
    for (const x of [-22, 22]) {
      for (const z of [-22, 22]) {
        sculptor.spike([x, 3, z], [0.9 * x, 21, 0.9 * z], 3.2, ICE)
        sculptor.spike([x, 3, z], [0.6 * x, 13, 1.05 * z], 2.4, ICE)
        sculptor.spike([x, 3, z], [1.05 * x, 15, 0.6 * z], 2.4, ICE)
      }
    }
  },
}

const BOUGHS = { spruce_leaves: 7, snow_block: 1 }

function raiseSpruce(sculptor: Sculptor, foot: Place, width: number): void {
  const tiers = [1, 0.6, 0.8, 0.45, 0.6, 0.3, 0.35, 0.2].map((share) => share * width)
  sculptor.stack(foot, tiers, BOUGHS)
}
