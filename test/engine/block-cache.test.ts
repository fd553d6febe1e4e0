import { Random } from '../../src/core/random'
import { World } from '../../src/engine/world/world'
import { ISLAND_RULES } from '../../src/engine/world/world-rules'
import { blockState } from '../../src/minecraft/block-states'
import { Column } from '../../src/world/chunks/column'
import { chunkKey, MAX_Y, MIN_Y } from '../../src/world/terrain'
import { Strips } from '../support/strips'
import { shipped } from '../support/testbed'

const STATES = ['stone', 'air', 'water', 'oak_pressure_plate', 'dirt'].map((name) => blockState(name))

test('a world gives the blocks of its chunks, however they are written, replaced and unloaded', () => {
  const random = Random.seeded(1)
  const data = new Strips(shipped).columnAt(0, 0)
  const world = new World('test', ISLAND_RULES)
  // Few enough to be met again and again, and on both sides of the edges of bricks, chunks and the world.
  const across = [-249_999, -17, -16, -1, 0, 3, 4, 15, 16, 249_999]
  const heights = [MIN_Y - 1, MIN_Y, -1, 0, 63, 64, MAX_Y, MAX_Y + 1]
  const anywhere = () => ({ x: random.pick(across), y: random.pick(heights), z: random.pick(across) })
  let changes = 0
  for (let round = 0; round < 2000; round++) {
    const at = anywhere()
    const [key, state, roll] = [chunkKey(at.x >> 4, at.z >> 4), random.pick(STATES), random.next()]
    if (roll < 0.03) world.columns.delete(key)
    else if (roll < 0.1 || !world.columns.has(key)) world.columns.set(key, new Column(data))
    // More chunks make the cache grow.
    else if (roll < 0.2) world.columns.set(chunkKey(100 + round, 0), new Column(data))
    else if (roll < 0.4 && world.isInside(at)) world.writeBlocks([{ at, state }])
    else if (world.writeBlock(at, state)) changes++
    const wrong = [at, ...Array.from({ length: 10 }, anywhere)].filter(
      ({ x, y, z }) =>
        world.blockAt(x, y, z) !== (world.columnAt({ x, y, z })?.blockAt(x, y, z) ?? blockState('barrier')),
    )
    expect(wrong).toEqual([])
  }
  expect(changes).toBeGreaterThan(500)
})

test('it knows which chunks hold a kind of block, from their loading or from a write', () => {
  const world = new World('test', ISLAND_RULES)
  const plain = new Strips(shipped).columnAt(0, 0)
  const state = blockState('oak_pressure_plate')
  const withPlate = () => {
    const column = new Column(plain)
    column.setBlock(1, 64, 1, state)
    return column
  }
  world.addColumn(0, 0, withPlate())
  for (const x of [1, 2, 3]) world.addColumn(x, 0, new Column(plain))
  const holding = world.columns.holding((other) => other === state)
  world.writeBlock({ x: 16, y: 64, z: 0 }, state)
  world.writeBlocks([{ at: { x: 32, y: 64, z: 0 }, state }])
  world.addColumn(4, 0, withPlate())
  expect([...holding]).toEqual([0, 1, 2, 4].map((x) => chunkKey(x, 0)))
  world.columns.delete(chunkKey(1, 0))
  expect(holding.has(chunkKey(1, 0))).toBe(false)
})
