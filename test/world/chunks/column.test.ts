import { Random } from '../../../src/core/random'
import { AIR, blockState } from '../../../src/minecraft/block-states'
import { biomeId } from '../../../src/minecraft/registry'
import { Column } from '../../../src/world/chunks/column'
import { ColumnBuilder } from '../../../src/world/chunks/column-builder'
import { arraysOf } from '../../../src/world/chunks/packing'
import { SECTION_CELLS, statesOf } from '../../../src/world/chunks/section'
import { biomeIndex, emptyChunk, MIN_Y } from '../../../src/world/terrain'
import { crowdedSketch, firstDifference, Sketch } from './sketch'

test('holds every block and biome, however crowded a section, after passing between threads', () => {
  const sketch = crowdedSketch()
  const column = new Column(structuredClone(sketch.column().data))
  const { biomes } = sketch.chunkAt(0, 0)
  expect(firstDifference(column.blockAt.bind(column), sketch.blockAt.bind(sketch))).toBeUndefined()
  expect(firstDifference(column.biomeAt.bind(column), (...at) => biomes[biomeIndex(...at)])).toBeUndefined()
})

test('takes negative world coordinates', () => {
  const column = new Sketch().fill('glowstone', [-17, -3, -1]).column(-2, -1)
  expect(column.blockAt(-17, -3, -1)).toBe(blockState('glowstone'))
  expect(column.blockLightAt(-20, -3, -1)).toBe(12)
  expect(column.topAt(-17, -1)).toBe(-3)
})

test('answers for heights outside the world', () => {
  const column = new Sketch()
    .fill('glowstone', [0, -64, 0], [0, 319, 0])
    .biome(biomeId('desert'), [0, 319, 0])
    .biome(biomeId('deep_dark'), [0, -64, 0])
    .column()
  const at = (y: number) => [
    column.blockAt(0, y, 0),
    column.biomeAt(0, y, 0),
    column.skyLightAt(0, y, 0),
    column.blockLightAt(0, y, 0),
  ]
  expect(at(320)).toEqual([AIR, biomeId('desert'), 15, 0])
  expect(at(-65)).toEqual([AIR, biomeId('deep_dark'), 0, 0])
})

test.each([
  ['poppy', 15],
  ['water', 16],
  ['lava', 16],
  ['seagrass', 16],
  ['oak_leaves', 16],
])('the top of stone under %s is at %i', (block, top) => {
  expect(new Sketch().layers('stone', 0, 15).fill(block, [3, 16, 4]).column().topAt(3, 4)).toBe(top)
})

test('the top of the void is below the world', () => {
  expect(new Sketch().column().topAt(0, 0)).toBe(-65)
})

test('keeps one buffer, with nothing in it for uniform sections', () => {
  const { sections, biomes } = new Sketch().layers('stone', -64, 70).column().data
  expect(new Set([biomes, ...sections.flatMap(arraysOf)].map((array) => array.buffer)).size).toBe(1)
  // The biomes, and the blocks and sky light of the one section that the surface runs through.
  expect(biomes.buffer.byteLength).toBe(1536 + 2048 + 2048)
})

test.each([3, 40, 300])(
  'after any edits among %d blocks, a section holds what was set, and its palette nothing else',
  (kinds) => {
    const random = Random.seeded(kinds)
    const column = new Column(new ColumnBuilder({ chunkAt: emptyChunk }).build(0, 0))
    const expected = new Uint16Array(SECTION_CELLS)
    for (let edit = 0; edit < 2000; edit++) {
      const [cell, state] = [random.int(0, 999), random.int(0, kinds - 1)]
      expected[cell] = state
      column.setBlock(cell & 15, MIN_Y + (cell >> 8), (cell >> 4) & 15, state)
    }
    const [section] = column.data.sections
    expect([statesOf(section), section.palette.toSorted()]).toEqual([expected, [...new Set(expected)].sort()])
  },
)
