import { offset } from '../../core/geometry'
import { AIR, blockState } from '../../minecraft/block-states'
import { type Palette, WATER, palette } from '../palette'
import { SEA_LEVEL } from '../terrain'
import { type Feature, around, disc, dome, line } from './shapes'

const CACTUS = blockState('cactus')
const BAMBOO = palette('bamboo[age=1,leaves=large]', 'bamboo[age=1,leaves=large]', 'bamboo[age=1,leaves=small]')
const BAMBOO_STEM = blockState('bamboo[age=1]')
const MUSHROOM_STEM = blockState('mushroom_stem')
const MUSHROOM_CAPS = [palette('red_mushroom_block'), palette('brown_mushroom_block')]
const LOG_ALONG_X = blockState('oak_log[axis=x]')
const MOSS = blockState('moss_carpet')
const CORALS = ['tube', 'brain', 'bubble', 'fire', 'horn'].map((kind) => ({
  blocks: palette(`${kind}_coral_block`),
  fan: palette(`${kind}_coral_fan`, `${kind}_coral`),
}))

export const boulder = rock(palette('stone', 'andesite', 'cobblestone', 'stone'))
export const mossyBoulder = rock(palette('mossy_cobblestone', 'cobblestone', 'mossy_cobblestone', 'moss_block'))
export const iceSpike = spire(palette('packed_ice'), 6, 14, 2.4)
export const greatIceSpike = spire(palette('packed_ice', 'packed_ice', 'packed_ice', 'blue_ice'), 22, 42, 4.2)
export const hoodoo = spire(palette('red_sandstone', 'terracotta', 'orange_terracotta'), 8, 17, 3)
export const sandstoneCrag = spire(
  palette('sandstone', 'smooth_sandstone', 'sandstone', 'smooth_red_sandstone'),
  5,
  15,
  4.4,
)
export const seaStack = spire(palette('stone', 'andesite', 'stone', 'tuff'), 12, 26, 4.2)
export const mossyRuin = ruin(
  palette('mossy_stone_bricks', 'stone_bricks', 'cracked_stone_bricks', 'mossy_cobblestone'),
)
export const desertRuin = ruin(palette('cut_sandstone', 'chiseled_sandstone', 'cut_sandstone', 'smooth_sandstone'))
export const berryBush = single('sweet_berry_bush[age=3]')
export const melon = single('melon')
export const pumpkin = single('pumpkin')

export const cactus: Feature = {
  reach: 0,
  build: (canvas, { x, y, z }, random) => canvas.column(x, y, y + random.int(1, 3), z, CACTUS),
}

export const bamboo: Feature = {
  reach: 0,
  build(canvas, { x, y, z }, random) {
    const height = random.int(8, 16)
    for (let down = 0; down <= height; down++) canvas.add(x, y + height - down, z, BAMBOO[down] ?? BAMBOO_STEM)
  },
}

export const hugeMushroom: Feature = {
  reach: 3,
  build(canvas, foot, random) {
    const top = offset(foot, 0, random.int(4, 7), 0)
    canvas.column(foot.x, foot.y - 1, top.y, foot.z, MUSHROOM_STEM)
    dome(canvas, top, 3.4, 0, random.int(1, 2), random.pick(MUSHROOM_CAPS))
  },
}

export const fallenLog: Feature = {
  reach: 2,
  build(canvas, { x, y, z }, random) {
    for (let dx = -2; dx <= 2; dx++) {
      canvas.add(x + dx, y, z, LOG_ALONG_X)
      if (random.chance(0.5)) canvas.add(x + dx, y + 1, z, MOSS)
    }
  },
}

export const coral: Feature = {
  reach: 2,
  build(canvas, foot, random) {
    const { blocks, fan } = random.pick(CORALS)
    const height = Math.min(random.int(0, 2), SEA_LEVEL - foot.y - 2)
    if (height < 0) return
    dome(canvas, foot, random.between(1.4, 2.8), 1, height, blocks, WATER)
    disc(canvas, foot.x, foot.y + height + 1, foot.z, 0, fan, WATER)
  },
}

function single(name: string): Feature {
  const state = blockState(name)
  return { reach: 0, build: (canvas, { x, y, z }) => canvas.add(x, y, z, state) }
}

function rock(blocks: Palette): Feature {
  return {
    reach: 3,
    build: (canvas, foot, random) => dome(canvas, foot, random.between(1.4, 3.2), 2, random.int(1, 2), blocks),
  }
}

function spire(blocks: Palette, shortest: number, tallest: number, widest: number): Feature {
  return {
    reach: Math.floor(widest),
    build(canvas, { x, y, z }, random) {
      const height = random.int(shortest, tallest)
      for (let up = -4; up <= height; up++) {
        const radius = widest * (1 - Math.max(0, up) / height) ** 0.8
        disc(canvas, x, y + up, z, radius, blocks, y + up > SEA_LEVEL ? AIR : WATER)
      }
    },
  }
}

/** A ring of broken pillars, two of which still carry their lintel. */
function ruin(blocks: Palette): Feature {
  const fullHeight = 5
  return {
    reach: 5,
    build(canvas, foot, random) {
      const tops = around(foot, 8, 5, random).map((base, i) =>
        offset(base, 0, i < 2 ? fullHeight : random.int(0, fullHeight), 0),
      )
      for (const top of tops) {
        for (let y = foot.y - 4; y <= top.y; y++) canvas.set(top.x, y, top.z, random.pick(blocks))
      }
      line(canvas, tops[0]!, tops[1]!, blocks[0]!)
    },
  }
}
