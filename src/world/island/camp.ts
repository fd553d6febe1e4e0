import { type Bounds, offset, type Point } from '../../core/geometry'
import { type BlockState, blockState } from '../../minecraft/block-states'
import { palette } from '../palette'
import type { Canvas } from './canvas'

/** North is up, and players start at the `@`. A digit marks the middle of a tent's doorway. */
const PLAN = [
  '          :::::          ',
  '          :::::  HH      ',
  '          :::::  Hp      ',
  '       ff :::::          ',
  '       fB ::1:: L        ',
  '      L    ...     ww    ',
  '         .......   ww    ',
  '        ...===...        ',
  ':::::  ...........  :::::',
  ':::::  .|..ooo..|.  :::::',
  '::::2...|..oFo..|...3::::',
  ':::::  .|..ooo..|.  :::::',
  ':::::  ...........  :::::',
  '    ff  .......TB        ',
  '     f   ..,,,..      f  ',
  '          .,@,.      ff  ',
  '        L .,,,. L        ',
  '           ...           ',
  '           ......,,,,,   ',
  '           ...   ,,,,,   ',
]
const START_ROW = PLAN.findIndex((row) => row.includes('@'))
const START_COLUMN = PLAN[START_ROW]!.indexOf('@')

/** Each mark is a stack of blocks, from the ground's own top block upwards. */
const STACKS: Partial<Record<string, readonly BlockState[]>> = {
  '@': palette('chiseled_stone_bricks'),
  ',': palette('mossy_stone_bricks'),
  '.': palette('dirt_path'),
  ':': palette('coarse_dirt'),
  o: palette('cobblestone'),
  F: palette('cobblestone', 'campfire[lit=true]'),
  T: palette('coarse_dirt', 'crafting_table'),
  B: palette('coarse_dirt', 'stripped_oak_log', 'lantern'),
  L: palette('coarse_dirt', 'cobblestone_wall', 'spruce_fence', 'spruce_fence', 'lantern'),
  '=': palette('coarse_dirt', 'stripped_spruce_log[axis=x]'),
  '|': palette('coarse_dirt', 'stripped_spruce_log[axis=z]'),
  w: palette('coarse_dirt', 'oak_log[axis=z]'),
  H: palette('coarse_dirt', 'hay_block'),
  p: palette('coarse_dirt', 'pumpkin'),
  f: palette('grass_block', 'flowering_azalea'),
}

const tent = (colour: string, backX: number, backZ: number) => ({
  cloth: blockState(`${colour}_wool`),
  mat: blockState(`${colour}_carpet`),
  backX,
  backZ,
})
const TENTS: Partial<Record<string, ReturnType<typeof tent>>> = {
  1: tent('red', 0, -1),
  2: tent('cyan', -1, 0),
  3: tent('yellow', 1, 0),
}
const TENT_DEPTH = 5
const TENT_HEIGHT = 4
const STRIPE = blockState('white_wool')
const TENT_FLOOR = blockState('spruce_planks')
const HANGING_LANTERN = blockState('lantern[hanging=true]')

/** The raid gate from the north, top row first. Its last row is in the ground. */
const GATE = [
  '    i    ',
  '   <C>   ',
  '  <#O#>  ',
  ' <#]h[#> ',
  ' #]   [# ',
  'l#     #l',
  '[C     C]',
  ' #  *  # ',
  '<m  I  m>',
  '###OOO###',
]
const GATE_BLOCKS: Partial<Record<string, BlockState>> = {
  '#': blockState('deepslate_bricks'),
  m: blockState('polished_deepslate'),
  C: blockState('waxed_chiseled_copper'),
  O: blockState('crying_obsidian'),
  '<': blockState('deepslate_brick_stairs[facing=east]'),
  '>': blockState('deepslate_brick_stairs[facing=west]'),
  '[': blockState('deepslate_brick_stairs[facing=east,half=top]'),
  ']': blockState('deepslate_brick_stairs[facing=west,half=top]'),
  I: blockState('chiseled_deepslate'),
  '*': blockState('lodestone'),
  h: blockState('soul_lantern[hanging=true]'),
  l: blockState('soul_lantern'),
  i: blockState('amethyst_cluster'),
}
/** From the start to the gate's middle, beside the way south. */
const GATE_PLACE = { east: 7, south: 5 }

/** All that `drawCamp` draws on. */
export function campBounds({ x, z }: Point): Bounds {
  const [minX, minZ] = [x - START_COLUMN, z - START_ROW]
  return { minX, minZ, maxX: minX + PLAN[0]!.length, maxZ: z + GATE_PLACE.south + 1 }
}

export function drawCamp(canvas: Canvas, start: Point): void {
  if (!canvas.touches(start.x, start.z, PLAN.length)) return
  eachMark(start, (mark, x, z) => STACKS[mark]?.forEach((state, up) => canvas.set(x, start.y - 1 + up, z, state)))
  eachMark(start, (mark, x, z) => {
    const style = TENTS[mark]
    if (style) drawTent(canvas, { x, y: start.y, z }, style)
  })
  drawGate(canvas, offset(start, GATE_PLACE.east, -1, GATE_PLACE.south))
}

function drawGate(canvas: Canvas, foot: Point): void {
  GATE.toReversed().forEach((marks, up) => {
    for (let i = 0; i < marks.length; i++) {
      const state = GATE_BLOCKS[marks[i]!]
      if (state) canvas.set(foot.x + i - (marks.length >> 1), foot.y + up, foot.z, state)
    }
  })
}

function eachMark(start: Point, visit: (mark: string, x: number, z: number) => void): void {
  PLAN.forEach((marks, row) => {
    for (let i = 0; i < marks.length; i++) visit(marks[i]!, start.x + i - START_COLUMN, start.z + row - START_ROW)
  })
}

function drawTent(canvas: Canvas, door: Point, { cloth, mat, backX, backZ }: ReturnType<typeof tent>): void {
  for (let depth = 0; depth < TENT_DEPTH; depth++) {
    for (let aside = 1 - TENT_HEIGHT; aside < TENT_HEIGHT; aside++) {
      const x = door.x + backX * depth + backZ * aside
      const z = door.z + backZ * depth + backX * aside
      const roof = door.y + TENT_HEIGHT - 1 - Math.abs(aside)
      canvas.set(x, door.y - 1, z, TENT_FLOOR)
      if (aside === 0 && depth > 1) canvas.set(x, door.y, z, mat)
      if (aside === 0 && depth === 1) canvas.set(x, roof - 1, z, HANGING_LANTERN)
      canvas.column(x, depth === TENT_DEPTH - 1 ? door.y : roof, roof, z, depth % 2 === 0 ? cloth : STRIPE)
    }
  }
}
