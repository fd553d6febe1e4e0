import fc from 'fast-check'
import { isSealed, lightEmission, lightOpacity } from '../../../src/minecraft/block-light'
import { blockState } from '../../../src/minecraft/block-states'
import { Face } from '../../../src/minecraft/directions'
import { Column } from '../../../src/world/chunks/column'
import { ColumnBuilder } from '../../../src/world/chunks/column-builder'
import { Sketch, firstDifference } from './sketch'

describe('sky light', () => {
  const downFrom = (column: Column, y: number) => [0, 1, 2, 3].map((depth) => column.skyLightAt(8, y - depth, 8))

  test.each([
    ['glass', [15, 15, 15, 15]],
    ['stone', [15, 0, 0, 0]],
    ['oak_leaves', [15, 14, 13, 12]],
    ['water', [15, 14, 13, 12]],
    ['oak_fence[waterlogged=true]', [15, 14, 13, 12]],
    ['oak_slab[type=bottom]', [15, 15, 0, 0]],
    ['oak_slab[type=top]', [15, 0, 0, 0]],
    ['oak_stairs', [15, 15, 0, 0]],
    ['snow', [15, 15, 0, 0]],
  ])('through a roof of %s is %j', (roof, levels) => {
    expect(downFrom(new Sketch().layers(roof, 64).column(), 65)).toEqual(levels)
  })

  test('is dimmed by the highest layer of the world', () => {
    expect(downFrom(new Sketch().layers('oak_leaves', 319).column(), 320)).toEqual([15, 14, 13, 12])
  })

  test('reaches 14 blocks from a shaft in the next chunk', () => {
    const column = new Sketch().layers('stone', 64).fill('air', [-14, 64, 5]).column()
    expect([column.skyLightAt(0, -30, 5), column.skyLightAt(1, -30, 5)]).toEqual([1, 0])
  })
})

describe('block light', () => {
  test('comes from a diagonal neighbour, and rises into empty sections', () => {
    const column = new Sketch().fill('glowstone', [16, 15, -1]).column()
    expect([15, 16, 27, 28].map((y) => column.blockLightAt(15, y, 0))).toEqual([13, 12, 1, 0])
  })

  test('leaves the chunk and comes back, to get round a wall', () => {
    const column = new Sketch().fill('stone', [0, 0, 8], [15, 40, 8]).fill('torch', [0, 20, 7]).column()
    expect(column.blockLightAt(0, 20, 9)).toBe(10)
  })

  test.each([
    ['bottom', 12],
    ['top', 0],
  ])('in a tunnel, past a bottom slab and then a %s slab, is %i', (type, level) => {
    const sketch = new Sketch().layers('stone', 0, 2).fill('torch', [4, 1, 4]).fill('oak_slab', [5, 1, 4])
    expect(sketch.fill(`oak_slab[type=${type}]`, [6, 1, 4]).column().blockLightAt(6, 1, 4)).toBe(level)
  })
})

test.each([
  ['cave_vines[berries=true]', 14, 0],
  ['cave_vines_plant[berries=false]', 0, 0],
  ['glow_lichen[north=true]', 7, 0],
  ['glow_lichen[waterlogged=true]', 0, 1],
  ['campfire', 15, 0],
  ['soul_campfire[lit=false]', 0, 0],
  ['red_candle[candles=3,lit=true]', 9, 0],
  ['candle[candles=3]', 0, 0],
  ['blast_furnace[lit=true]', 13, 15],
  ['waxed_weathered_copper_bulb[lit=true]', 8, 15],
  ['sea_pickle[pickles=4]', 15, 1],
  ['sea_pickle[waterlogged=false]', 0, 0],
  ['light[level=5]', 5, 0],
  ['respawn_anchor[charges=2]', 7, 15],
  ['lava[level=3]', 15, 1],
  ['stone_slab[type=double]', 0, 15],
  ['snow[layers=8]', 0, 15],
])('%s emits %i and has an opacity of %i', (block, emission, opacity) => {
  expect([lightEmission(blockState(block)), lightOpacity(blockState(block))]).toEqual([emission, opacity])
})

test('generates each chunk once for neighbouring columns', () => {
  const sketch = new Sketch()
  const chunkAt = jest.fn(sketch.chunkAt.bind(sketch))
  const builder = new ColumnBuilder({ chunkAt })
  builder.build(0, 0)
  builder.build(-1, 0)
  expect(chunkAt).toHaveBeenCalledTimes(12)
})

test('light equals a naive flood of all nine chunks, whatever was built before', () => {
  const across = fc.integer({ min: -16, max: 31 })
  const span = fc.integer({ min: 0, max: 14 })
  const box = fc.record({
    block: fc.constantFrom(
      ...['air', 'air', 'stone', 'water', 'oak_leaves', 'glass', 'oak_slab', 'oak_slab[type=top]', 'oak_stairs'],
      ...['lava', 'magma_block', 'glow_lichen[up=true]'],
    ),
    from: fc.tuple(across, fc.integer({ min: -64, max: -50 }), across),
    size: fc.tuple(span, fc.integer({ min: 0, max: 5 }), span),
  })
  const roof = fc.constantFrom('air', 'stone', 'water')
  const property = fc.property(roof, fc.array(box, { minLength: 30, maxLength: 60 }), (roofBlock, boxes) => {
    const sketch = new Sketch().layers(roofBlock, -52, -51)
    for (const { block, from, size } of boxes) {
      sketch.fill(block, from, [from[0] + size[0], from[1] + size[1], from[2] + size[2]])
    }
    const builder = new ColumnBuilder(sketch)
    builder.build(1, -1)
    const column = new Column(builder.build(0, 0))
    const heights: [number, number] = [-64, NAIVE_TOP]
    expect(firstDifference(column.skyLightAt.bind(column), naiveLight(sketch, 'sky'), heights)).toBeUndefined()
    expect(firstDifference(column.blockLightAt.bind(column), naiveLight(sketch, 'block'), heights)).toBeUndefined()
  })
  fc.assert(property, { seed: 1, numRuns: 15, endOnFailure: true })
})

const NAIVE_TOP = -29
const STEPS = [
  [Face.west, -1, 0, 0],
  [Face.east, 1, 0, 0],
  [Face.down, 0, -1, 0],
  [Face.up, 0, 1, 0],
  [Face.north, 0, 0, -1],
  [Face.south, 0, 0, 1],
] as const

/** One queue and no shortcuts. The sun starts in the top layer, and loses nothing on a clear way down. */
function naiveLight(sketch: Sketch, kind: 'sky' | 'block') {
  const levels = new Uint8Array(48 * 48 * (NAIVE_TOP + 65))
  const indexOf = (x: number, y: number, z: number) => ((y + 64) * 48 + z + 16) * 48 + x + 16
  const queue: number[][] = []
  const offer = (x: number, y: number, z: number, level: number) => {
    if (level <= levels[indexOf(x, y, z)]) return
    levels[indexOf(x, y, z)] = level
    queue.push([x, y, z])
  }
  for (let x = -16; x < 32; x++) {
    for (let z = -16; z < 32; z++) {
      if (kind === 'sky') offer(x, NAIVE_TOP, z, 15)
      else for (let y = -64; y <= NAIVE_TOP; y++) offer(x, y, z, lightEmission(sketch.blockAt(x, y, z)))
    }
  }
  for (const [fromX, fromY, fromZ] of queue) {
    const level = levels[indexOf(fromX, fromY, fromZ)]
    const from = sketch.blockAt(fromX, fromY, fromZ)
    for (const [face, dx, dy, dz] of STEPS) {
      const [x, y, z] = [fromX + dx, fromY + dy, fromZ + dz]
      if (Math.min(x, z) < -16 || Math.max(x, z) > 31 || y < -64 || y > NAIVE_TOP) continue
      const to = sketch.blockAt(x, y, z)
      const leastLoss = kind === 'sky' && level === 15 && face === Face.down ? 0 : 1
      if (!isSealed(from, face, to)) offer(x, y, z, level - Math.max(leastLoss, lightOpacity(to)))
    }
  }
  return (x: number, y: number, z: number) => levels[indexOf(x, y, z)]
}
