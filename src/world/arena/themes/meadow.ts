import type { Sculptor } from '../sculptor'
import type { ArenaTheme } from '../theme'

const TURF = { grass_block: 14, moss_block: 1 }
const WARM_FLOWERS = { poppy: 3, dandelion: 2, orange_tulip: 1 }
const COOL_FLOWERS = { cornflower: 2, oxeye_daisy: 3, allium: 1 }
const STONE = { mossy_cobblestone: 2, cobblestone: 2, mossy_stone_bricks: 1 }
const OAK = { oak_leaves: 6, flowering_azalea_leaves: 1 }
const MILL = { x: 24, z: -27, top: 16 }

/** A round green among hills, under a windmill. */
export const meadow: ArenaTheme = {
  hour: 3000,
  biome: 'meadow',
  outline: (along, across) => Math.hypot(along, across),
  cover: [
    [6, 6],
    [3, 4],
    [8, -3],
  ],

  ground: () => TURF,
  litter({ drift, roll }) {
    if (Math.abs(drift) > 0.5 && roll < 0.35) return drift > 0 ? WARM_FLOWERS : COOL_FLOWERS
    return roll < 0.08 ? 'short_grass' : undefined
  },
  road: { packed_mud: 4, coarse_dirt: 1 },
  dais: { stone_bricks: 3, mossy_stone_bricks: 2 },
  lamp: 'ochre_froglight',
  wall: STONE,
  coping: { azalea_leaves: 2, flowering_azalea_leaves: 1 },
  gate: { post: 'stripped_oak_log', lintel: 'spruce_planks', glow: 'lime_stained_glass' },

  raiseCover(sculptor, x, z, index): void {
    if (index % 3 === 1) return sculptor.box([x, 0, z], [x + 1, 1, z + 1], 'hay_block')
    if (index % 3 === 2) return sculptor.box([x, 0, z], [x + 1, 2, z + 1], STONE)
    sculptor.stack([x + 1, 7, z + 1], [3.6, 4.6, 4.2, 3.2, 1.8], 'cherry_leaves')
    sculptor.box([x, 0, z], [x + 1, 8, z + 1], 'cherry_log')
  },
  raiseLand(sculptor, { x, z, drift, roll }, out) {
    const height = Math.round(4 + Math.min(out, 18) * (0.28 + 0.12 * drift))
    sculptor.column(x, z, 0, height - 1, 'dirt')
    sculptor.put(x, height - 1, z, 'grass_block')
    if (roll > 0.9) sculptor.put(x, height, z, drift > 0 ? WARM_FLOWERS : COOL_FLOWERS)
    return height
  },
  grow(sculptor, { x, z, drift }, height) {
    if (Math.hypot(x - MILL.x, z - MILL.z) < 11) return
    sculptor.stack([x + 0.5, height + 3, z + 0.5], [2.3, 3.1, 2.6, 1.5], drift > 0.2 ? 'birch_leaves' : OAK)
    sculptor.column(x, z, height, height + 5, drift > 0.2 ? 'birch_log' : 'oak_log')
  },
  finish: raiseWindmill,
}

function raiseWindmill(sculptor: Sculptor): void {
  const { x, z, top } = MILL
  const tower = Array.from({ length: top }, (_, up) => 4.4 - up / 10)
  sculptor.stack([x + 0.5, 2, z + 0.5], tower, 'white_terracotta')
  sculptor.stack([x + 0.5, top + 2, z + 0.5], [3.8, 3, 2.2, 1.2], 'bricks')
  sculptor.box([x, top, z], [x, top, z + 5], 'dark_oak_log[axis=z]')
  for (let along = 1; along <= 7; along++) {
    for (const [east, up] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ] as const) {
      const blade = (side: number, block: string) =>
        sculptor.put(x + east * along + up * side, top + up * along - east * side, z + 5, block)
      blade(0, 'dark_oak_planks')
      if (along > 1) for (const side of [1, 2]) blade(side, 'white_wool')
    }
  }
}
