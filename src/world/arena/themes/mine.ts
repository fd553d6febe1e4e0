import type { ArenaTheme } from '../theme'

const ROCK = { deepslate: 20, tuff: 8, cobbled_deepslate: 5, deepslate_gold_ore: 1, deepslate_diamond_ore: 0.4 }
const CRYSTAL = { amethyst_block: 7, pearlescent_froglight: 1 }
const ICE_CRYSTAL = { light_blue_stained_glass: 3, sea_lantern: 1 }
const ROOF = 20

const roofAt = (radius: number) => Math.round(ROOF - radius ** 2 / 90)

/** An eight-sided cavern, with rails, pit props and crystals. */
export const mine: ArenaTheme = {
  hour: 18_000,
  biome: 'dripstone_caves',
  outline: (along, across) => Math.max(along, (along + across) * 0.72),
  cover: [
    [4, 4],
    [8, 3],
    [8, -4],
  ],

  ground: ({ drift }) =>
    drift > 0.62 ? 'amethyst_block' : drift > 0.45 ? 'calcite' : drift > -0.3 ? 'tuff' : 'andesite',
  litter({ x, z, drift, roll }) {
    if (x === 3 && Math.abs(z) > 7) return 'rail'
    if (z === 3 && Math.abs(x) > 7) return 'rail[shape=east_west]'
    return drift < -0.3 && roll < 0.25 ? 'glow_lichen[down=true]' : undefined
  },
  road: { spruce_planks: 5, stripped_spruce_wood: 1 },
  dais: { polished_deepslate: 3, amethyst_block: 1 },
  lamp: 'pearlescent_froglight',
  wall: ROCK,
  coping: { calcite: 6, amethyst_block: 4, pearlescent_froglight: 1 },
  gate: { post: 'spruce_log', lintel: 'stripped_spruce_wood', glow: 'purple_stained_glass' },

  raiseCover(sculptor, x, z, index): void {
    if (index % 3 === 1) {
      sculptor.box([x, 0, z], [x + 1, ROOF, z + 1], 'stripped_spruce_log')
      return sculptor.box([x, 5, z], [x + 1, 5, z + 1], 'shroomlight')
    }
    const crystal = index % 3 === 0 ? CRYSTAL : ICE_CRYSTAL
    sculptor.box([x, 0, z], [x + 1, 2, z + 1], crystal)
    sculptor.column(x + 1, z, 3, 5, crystal)
    sculptor.column(x, z + 1, 3, 4, crystal)
    sculptor.column(x, z, 3, 6, crystal)
    sculptor.put(x + 1, 3, z + 1, 'amethyst_cluster')
  },
  raiseLand(sculptor, { x, z, drift }, out) {
    const height = Math.round(5 + out * (1.6 + 0.6 * drift))
    sculptor.column(x, z, 0, Math.min(height, ROOF + 2), ROCK)
    return height
  },
  finish(sculptor) {
    for (let z = -36; z < 36; z++) {
      for (let x = -36; x < 36; x++) sculptor.column(x, z, roofAt(Math.hypot(x, z)), ROOF + 2, ROCK)
    }
    // Crystals hang in a spiral from the roof, and lean in over the wall.
    for (let turn = 0; turn < 34; turn++) {
      const [radius, crystal] = [4.6 * Math.sqrt(turn), turn % 3 === 2 ? ICE_CRYSTAL : CRYSTAL]
      const [x, z] = [radius * Math.cos(2.4 * turn), radius * Math.sin(2.4 * turn)]
      const roof = roofAt(radius)
      if (radius < 22) sculptor.spike([x, roof, z], [x, roof - 4 - (turn % 4), z], 1.8, crystal)
      else sculptor.spike([x, 4, z], [0.75 * x, 12, 0.75 * z], 2.2, crystal)
    }
  },
}
