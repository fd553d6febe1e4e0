import fc from 'fast-check'
import { blockState } from '../../../src/minecraft/block-states'
import { Column } from '../../../src/world/chunks/column'
import { ColumnBuilder } from '../../../src/world/chunks/column-builder'
import { relight } from '../../../src/world/chunks/relight'
import { levelIn } from '../../../src/world/chunks/section'
import { blockIndex, emptyChunk } from '../../../src/world/terrain'

const BLOCKS = ['air', 'air', 'stone', 'stone', 'torch', 'glowstone', 'magma_block', 'water', 'oak_leaves', 'oak_slab']
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => [x, z]))

/** Ground to y -62, then a cave two blocks high, under a thin roof. */
function cellar() {
  const chunk = emptyChunk()
  chunk.blocks.fill(blockState('stone'), 0, blockIndex(0, -58, 0)).fill(0, blockIndex(0, -61, 0), blockIndex(0, -59, 0))
  return chunk
}

function lightOf({ sections }) {
  const levels = (light) => Buffer.alloc(4096).map((_, cell) => levelIn(light, cell))
  return sections
    .slice(0, 3)
    .map(({ skyLight, blockLight }) => levels(skyLight).toString('hex') + levels(blockLight).toString('hex'))
}

test('mending the light block by block gives what lighting the chunks afresh would', () => {
  const edit = fc.record({
    x: fc.integer({ min: 13, max: 15 }),
    y: fc.integer({ min: -61, max: -57 }),
    z: fc.integer({ min: 0, max: 2 }),
    block: fc.constantFrom(...BLOCKS),
  })
  const plain = cellar()
  const untouched = new ColumnBuilder({ chunkAt: () => plain }).build(0, 0)
  const lightBefore = lightOf(untouched)
  fc.assert(
    fc.property(fc.array(edit, { minLength: 6, maxLength: 16 }), (edits) => {
      const middle = cellar()
      const columns = new Map(AROUND.map(([x, z]) => [`${x} ${z}`, new Column(untouched)]))
      for (const { block, ...at } of edits) {
        middle.blocks[blockIndex(at.x, at.y, at.z)] = blockState(block)
        columns.get('0 0').setBlock(at.x, at.y, at.z, blockState(block))
        relight(({ x, z }) => columns.get(`${x >> 4} ${z >> 4}`), at)
      }
      const afresh = new ColumnBuilder({ chunkAt: (x, z) => (x === 0 && z === 0 ? middle : plain) })
      return ['0 0', '1 0', '1 -1'].every(
        (key) => lightOf(columns.get(key).data).join() === lightOf(afresh.build(...key.split(' ').map(Number))).join(),
      )
    }),
    { seed: 1, numRuns: 15 },
  )
  expect(lightOf(untouched).join() === lightBefore.join()).toBe(true)
})
