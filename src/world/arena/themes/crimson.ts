import type { Place, Sculptor } from '../sculptor'
import type { ArenaTheme } from '../theme'

const BRICKS = { nether_bricks: 4, red_nether_bricks: 2, cracked_nether_bricks: 1 }
const CAP = { nether_wart_block: 9, shroomlight: 1 }
const ROOTS = { crimson_roots: 4, crimson_fungus: 1 }
const RIB = { span: 25, rise: 17 }

/** A square court, under the ribs of something enormous. */
export const crimson: ArenaTheme = {
  hour: 12_800,
  biome: 'crimson_forest',
  outline: (along) => along,
  cover: [
    [8, 8],
    [4, 4],
    [5, 4],
    [8, -3],
  ],

  ground: ({ drift }) => (drift > -0.2 ? 'crimson_nylium' : drift > -0.55 ? 'netherrack' : 'soul_soil'),
  litter: ({ drift, roll }) => (drift > 0.1 && roll < 0.14 ? ROOTS : undefined),
  road: { polished_blackstone_bricks: 4, cracked_polished_blackstone_bricks: 1 },
  dais: { red_nether_bricks: 4, gilded_blackstone: 1 },
  lamp: 'shroomlight',
  wall: BRICKS,
  coping: { nether_brick_slab: 8, shroomlight: 1 },
  gate: { post: 'polished_blackstone_bricks', lintel: 'bone_block', glow: 'red_stained_glass' },

  raiseCover(sculptor, x, z, index) {
    const isFungus = index % 4 === 0
    if (isFungus) raiseCap(sculptor, [x + 1, 7, z + 1], 4.4)
    sculptor.box([x, 0, z], [x + 1, isFungus ? 8 : 2, z + 1], isFungus ? 'crimson_stem' : BRICKS)
    if (index % 4 === 3) sculptor.put(x, 3, z, 'soul_lantern')
  },
  raiseLand(sculptor, { x, z, drift }, out) {
    const isPool = drift < -0.35 && out > 2 && out < 12
    const height = isPool ? 4 : Math.round(4 + Math.max(0, out - 8) * (0.55 + 0.3 * drift))
    sculptor.column(x, z, 0, height - 1, 'netherrack')
    sculptor.put(x, height - 1, z, isPool ? 'lava' : drift > 0 ? 'crimson_nylium' : 'blackstone')
    return height
  },
  grow(sculptor, { x, z, drift }, height) {
    if (drift < 0) return
    raiseCap(sculptor, [x + 0.5, height + 5, z + 0.5], 3.2)
    sculptor.column(x, z, height, height + 6, 'crimson_stem')
  },
  finish(sculptor) {
    const { span, rise } = RIB
    sculptor.box([-1, rise + 3, -24], [0, rise + 4, 23], 'bone_block[axis=z]')
    for (const z of [-18, -9, 8, 17]) {
      for (let angle = 0; angle <= Math.PI; angle += 0.02) {
        const [x, up] = [Math.floor(span * Math.cos(angle)), Math.floor(4 + rise * Math.sin(angle))]
        sculptor.box([x, up - 1, z], [x, up, z], 'bone_block')
      }
    }
  },
}

function raiseCap(sculptor: Sculptor, foot: Place, width: number): void {
  sculptor.stack(foot, [width, width, 0.8 * width, 0.5 * width], CAP)
}
