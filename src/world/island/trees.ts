import { type Point, offset } from '../../core/geometry'
import type { Random } from '../../core/random'
import { type BlockState, blockState } from '../../minecraft/block-states'
import { WATER, palette } from '../palette'
import { SEA_LEVEL } from '../terrain'
import type { Canvas } from './canvas'
import { type Feature, type Wood, around, disc, dome, line, wood } from './shapes'

const OAK = wood('oak')
const BIRCH = wood('birch')
const SPRUCE = wood('spruce')
const JUNGLE = wood('jungle')
const ACACIA = wood('acacia')
const DARK_OAK = wood('dark_oak')
const MANGROVE = wood('mangrove')
const SNOW = palette('snow')
const ROOTS = blockState('mangrove_roots')
const FLOODED_ROOTS = blockState('mangrove_roots[waterlogged=true]')
/** Each side of a tree, with the vine that clings to it. */
const VINES = [
  { dx: 1, dz: 0, vine: blockState('vine[west=true]') },
  { dx: -1, dz: 0, vine: blockState('vine[east=true]') },
  { dx: 0, dz: 1, vine: blockState('vine[north=true]') },
  { dx: 0, dz: -1, vine: blockState('vine[south=true]') },
]

export const oak = roundTree(OAK, 4, 6)
export const birch = roundTree(BIRCH, 5, 8)
export const tallBirch = roundTree(BIRCH, 9, 14)
export const azalea = roundTree(wood('oak', 'azalea', 'flowering_azalea'), 4, 5)
export const jungleTree = roundTree(JUNGLE, 6, 11)
export const greatOak = spreadingTree(OAK, { trunk: 5, rise: 4, boughs: 4, spread: 3, crown: 3.6, depth: 2 })
export const acacia = spreadingTree(ACACIA, { trunk: 3, rise: 4, boughs: 2, spread: 3, crown: 3.7, depth: 0 })
export const cherry = spreadingTree(wood('cherry'), { trunk: 3, rise: 4, boughs: 3, spread: 3, crown: 3.8, depth: 2 })
export const spruce = conifer(8, 13, false)
export const snowySpruce = conifer(8, 14, true)
export const darkOak = giant(DARK_OAK, 6, 9, false)
export const giantJungleTree = giant(JUNGLE, 17, 30, true)

export const bush: Feature = {
  reach: 2,
  build: (canvas, foot, random) => dome(canvas, foot, random.between(1.4, 2.6), 1, 1, OAK.leaves),
}

export const giantSpruce: Feature = {
  reach: 6,
  build(canvas, foot, random) {
    const height = random.int(20, 29)
    thickTrunk(canvas, foot, height - 3, SPRUCE.log)
    for (let down = 0; down < height * 0.7; down++) {
      const radius = 0.9 + down * 0.16 + (down % 3) * 0.55
      disc(canvas, foot.x + 0.5, foot.y + height - down, foot.z + 0.5, radius, SPRUCE.leaves)
    }
  },
}

export const willow: Feature = {
  reach: 5,
  build(canvas, foot, random) {
    const top = { ...foot, y: Math.max(foot.y, SEA_LEVEL) + random.int(5, 7) }
    canvas.column(foot.x, foot.y - 1, top.y, foot.z, OAK.log)
    dome(canvas, top, 4.6, 0, 2, OAK.leaves)
    hangVines(canvas, top, 4, 4, random)
  },
}

export const mangrove: Feature = {
  reach: 5,
  build(canvas, foot, random) {
    const fork = { ...foot, y: Math.max(foot.y, SEA_LEVEL + 1) + random.int(2, 3) }
    for (const knee of around(offset(fork, 0, -1, 0), random.int(4, 5), 2.2, random)) {
      line(canvas, fork, knee, ROOTS)
      for (let y = foot.y - 3; y < knee.y; y++) {
        canvas.add(knee.x, y, knee.z, ROOTS)
        canvas.add(knee.x, y, knee.z, FLOODED_ROOTS, WATER)
      }
    }
    const top = offset(fork, 0, random.int(4, 8), 0)
    canvas.column(foot.x, fork.y, top.y, foot.z, MANGROVE.log)
    dome(canvas, top, 4.5, 1, 3, MANGROVE.leaves)
    hangVines(canvas, top, 4, 6, random)
  },
}

export const palm: Feature = {
  reach: 6,
  build(canvas, foot, random) {
    const top = offset(foot, random.int(-2, 2), random.int(6, 8), random.int(-2, 2))
    line(canvas, offset(foot, 0, -1, 0), top, JUNGLE.bough)
    const leaf = JUNGLE.leaves[0]!
    for (const { dx, dz } of VINES) {
      line(canvas, offset(top, 0, 1, 0), offset(top, dx * 2, 1, dz * 2), leaf)
      line(canvas, offset(top, dx * 2, 0, dz * 2), offset(top, dx * 4, -1, dz * 4), leaf)
      line(canvas, offset(top, dx + dz, 0, dz - dx), offset(top, (dx + dz) * 2, 0, (dz - dx) * 2), leaf)
    }
  },
}

function roundTree({ log, leaves }: Wood, shortest: number, tallest: number): Feature {
  return {
    reach: 3,
    build(canvas, foot, random) {
      const top = offset(foot, 0, random.int(shortest, tallest) - 1, 0)
      canvas.column(foot.x, foot.y - 1, top.y, foot.z, log)
      dome(canvas, top, random.between(2.6, 3.3), top.y - foot.y > 5 ? 2 : 1, 2, leaves)
    },
  }
}

interface Habit {
  readonly trunk: number
  /** How far the boughs climb, and how far out they lean. */
  readonly rise: number
  readonly spread: number
  readonly boughs: number
  /** The radius of the leaves at the end of each bough, and how many layers they swell to. */
  readonly crown: number
  readonly depth: number
}

function spreadingTree({ log, bough, leaves }: Wood, { trunk, rise, spread, boughs, crown, depth }: Habit): Feature {
  return {
    reach: spread + Math.floor(crown),
    build(canvas, foot, random) {
      const fork = offset(foot, 0, trunk + random.int(-1, 1), 0)
      canvas.column(foot.x, foot.y - 1, fork.y, foot.z, log)
      for (const out of around(fork, boughs, spread, random)) {
        const end = offset(out, 0, random.int(2, rise + 1), 0)
        line(canvas, fork, end, bough)
        dome(canvas, end, crown, depth >> 1, Math.max(1, depth), leaves)
      }
    },
  }
}

function conifer(shortest: number, tallest: number, isSnowy: boolean): Feature {
  return {
    reach: 3,
    build(canvas, foot, random) {
      const height = random.int(shortest, tallest)
      canvas.column(foot.x, foot.y - 1, foot.y + height - 2, foot.z, SPRUCE.log)
      for (let down = 0; down < height - 1; down++) {
        const radius = down === 0 ? 0.5 : Math.min(3.6, 0.7 + down * 0.2 + (down % 2 === 0 ? 0.8 : 0.1))
        const y = foot.y + height - down
        disc(canvas, foot.x, y, foot.z, radius, SPRUCE.leaves)
        if (isSnowy) dust(canvas, foot.x, y, foot.z, SPRUCE.leaves[0]!)
      }
    },
  }
}

/** Lays snow on one layer of a conifer's leaves. */
function dust(canvas: Canvas, x: number, y: number, z: number, leaf: BlockState): void {
  for (let atZ = z - 3; atZ <= z + 3; atZ++) {
    for (let atX = x - 3; atX <= x + 3; atX++) {
      if (canvas.touches(atX, atZ, 0) && canvas.get(atX, y, atZ) === leaf) canvas.add(atX, y + 1, atZ, SNOW[0]!)
    }
  }
}

/** A trunk two blocks thick. One from the rainforest also has side boughs and vines. */
function giant({ log, bough, leaves }: Wood, shortest: number, tallest: number, isRainforest: boolean): Feature {
  const crown = isRainforest ? 6 : 5
  return {
    reach: isRainforest ? 8 : crown,
    build(canvas, foot, random) {
      const height = random.int(shortest, tallest)
      const top = offset(foot, 0, height, 0)
      thickTrunk(canvas, foot, height, log)
      for (const root of around(foot, 3, 1.8, random))
        canvas.column(root.x, root.y - 2, root.y + random.int(0, 1), root.z, bough)
      dome(canvas, top, crown + 0.7, 1, isRainforest ? 3 : 2, leaves)
      if (!isRainforest) return
      hangVines(canvas, top, crown, 14, random)
      hangVines(canvas, offset(top, 0, -2, 0), 0, height, random)
      for (const out of around(top, 3, 4.6, random)) {
        const end = offset(out, 0, -random.int(4, height >> 1), 0)
        line(canvas, { ...foot, y: end.y - 3 }, end, bough)
        dome(canvas, end, 3.4, 0, 1, leaves)
      }
    },
  }
}

function thickTrunk(canvas: Canvas, foot: Point, height: number, log: BlockState): void {
  for (let corner = 0; corner < 4; corner++) {
    canvas.column(foot.x + (corner & 1), foot.y - 2, foot.y + height, foot.z + (corner >> 1), log)
  }
}

/** Curtains down the four sides of a crown, or of a trunk if the radius is 0. */
function hangVines(canvas: Canvas, middle: Point, radius: number, longest: number, random: Random): void {
  const halfWidth = radius === 0 ? 0 : 1
  for (const { dx, dz, vine } of VINES) {
    for (let aside = -halfWidth; aside <= halfWidth; aside++) {
      const x = middle.x + dx * (radius + 1) + dz * aside
      const z = middle.z + dz * (radius + 1) + dx * aside
      for (let down = random.int(-1, longest); down >= 0; down--) canvas.add(x, middle.y - down, z, vine)
    }
  }
}
