import { MAX_LIGHT_CHECKS_PER_TICK } from '../../../src/engine/world/lighting'
import { AIR, blockState } from '../../../src/minecraft/block-states'
import { threadNiceness } from '../../../src/plugin/niceness'
import { Relighter } from '../../../src/world/chunks/relight'
import { Testbed } from '../../support/testbed'

afterEach(() => jest.restoreAllMocks())

test('one who leaves unloads their own chunks, and none of those that they shared', async () => {
  const testbed = new Testbed()
  const { columns } = testbed.game.island
  const bob = await testbed.join('Bob')
  const alone = columns.size
  const ada = await testbed.join()
  await testbed.say(ada, '/tp 50 64 0')
  expect(columns.size).toBeGreaterThan(alone)
  expect(columns.size).toBeLessThan(2 * alone)
  testbed.leave(ada)
  await testbed.settle()
  expect([columns.size, bob.packets('unload_chunk')]).toEqual([alone, []])
})

describe('a hole in a high roof', () => {
  const HOLE = { x: 40, y: 110, z: 8 }

  async function underRoof() {
    const testbed = new Testbed()
    testbed.fill('stone', [16, HOLE.y, -16], [63, HOLE.y, 31])
    const ada = await testbed.join()
    ada.forget()
    testbed.game.island.writeBlock(HOLE, AIR)
    testbed.tick()
    const onGround = () => [40, 45, 50].map((x) => testbed.game.island.columnAt({ x, z: 8 }).skyLightAt(x, 64, 8))
    expect(onGround()).toEqual([0, 0, 0])
    return { testbed, ada, onGround }
  }

  test('lets the sun in over several ticks, frozen or not, and the client is told last what is true', async () => {
    const run = jest.spyOn(Relighter.prototype, 'run')
    const { testbed, ada, onGround } = await underRoof()
    testbed.server.ticks.isFrozen = true
    testbed.tickUntil(() => testbed.game.island.light.isIdle, 100)
    expect(onGround()).toEqual([15, 10, 5])
    expect(Math.max(...run.mock.results.map(({ value }) => value))).toBe(MAX_LIGHT_CHECKS_PER_TICK)
    const last = ada.packets('update_light').findLast(({ chunkX, chunkZ }) => chunkX === 2 && chunkZ === 0)
    const { sections } = testbed.game.island.columnAt(HOLE).data
    expect(last.skyLight[0]).toEqual([...sections[8].skyLight])
  })

  test.each(['crash', 'walk away'])('is saved at once, and its light is finished after a %s', async (how) => {
    const { testbed, ada, onGround } = await underRoof()
    if (how === 'crash') {
      testbed.server.save()
      testbed.restart({ how })
      await testbed.join()
    } else {
      const run = jest.spyOn(Relighter.prototype, 'run').mockReturnValue(0)
      await testbed.say(ada, '/tp 900 64 0')
      run.mockRestore()
      await testbed.say(ada, '/tp 0 64 0')
    }
    testbed.tickUntil(() => testbed.game.island.light.isIdle, 500)
    expect([testbed.game.island.blockHolding(HOLE), onGround()]).toEqual([AIR, [15, 10, 5]])
  })
})

test('a batch of chunks has few whose packets must be made anew', async () => {
  const testbed = new Testbed()
  await testbed.join()
  const { island } = testbed.game
  const loader = testbed.server.loaders.of(island)
  const row = [-3, -2, -1, 0, 1, 2].map((x) => loader.hold(x, 0, 0))
  for (const { x } of row.slice(0, 5)) island.writeBlock({ x: x * 16, y: 10, z: 8 }, blockState('dirt'))
  const batch = () => loader.nextBatch(row, 4).map((chunk) => loader.frameOf(chunk) && chunk.x)
  expect([batch(), batch()]).toEqual([
    [-3, -2, 2],
    [-3, -2, -1, 0],
  ])
})

test('a chunk that was built on in bulk goes to a new viewer only once its light has followed', async () => {
  const testbed = new Testbed()
  await testbed.join()
  const { island } = testbed.game
  const loader = testbed.server.loaders.of(island)
  const row = [0, 2].map((x) => loader.hold(x, 0, 0))
  const batch = () => loader.nextBatch(row, 4).map(({ x }) => x)
  island.writeBlocks([{ at: { x: 40, y: 64, z: 8 }, state: blockState('glowstone') }])
  expect(batch()).toEqual([0])
  testbed.tickUntil(() => island.light.isIdle, 10)
  expect(batch()).toEqual([0, 2])
})

test('a worker asks to be nice only where that lowers its thread alone', () => {
  const { platform } = process
  const nicenessOn = (value) => Object.defineProperty(process, 'platform', { value }) && threadNiceness(5)
  const asked = ['linux', 'darwin', 'win32'].map(nicenessOn)
  nicenessOn(platform)
  expect(asked).toEqual([5, 0, 0])
})
