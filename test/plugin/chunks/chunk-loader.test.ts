import { MAX_LIGHT_CHECKS_PER_TICK } from '../../../src/engine/world/lighting'
import { AIR, blockState } from '../../../src/minecraft/block-states'
import { threadNiceness } from '../../../src/plugin/niceness'
import { Relighter } from '../../../src/world/chunks/relight'
import { Stage } from '../../support/stage'

afterEach(() => jest.restoreAllMocks())

test('one who leaves unloads their own chunks, and none of those that they shared', async () => {
  const stage = new Stage()
  const { columns } = stage.game.island
  const bob = await stage.join('Bob')
  const alone = columns.size
  const ada = await stage.join()
  await stage.say(ada, '/tp 50 64 0')
  expect(columns.size).toBeGreaterThan(alone)
  expect(columns.size).toBeLessThan(2 * alone)
  stage.leave(ada)
  await stage.settle()
  expect([columns.size, bob.packets('unload_chunk')]).toEqual([alone, []])
})

describe('a hole in a high roof', () => {
  const HOLE = { x: 40, y: 110, z: 8 }

  async function underRoof() {
    const stage = new Stage()
    stage.fill('stone', [16, HOLE.y, -16], [63, HOLE.y, 31])
    const ada = await stage.join()
    ada.forget()
    stage.game.island.writeBlock(HOLE, AIR)
    stage.tick()
    const onGround = () => [40, 45, 50].map((x) => stage.game.island.columnAt({ x, z: 8 }).skyLightAt(x, 64, 8))
    expect(onGround()).toEqual([0, 0, 0])
    return { stage, ada, onGround }
  }

  test('lets the sun in over several ticks, frozen or not, and the client is told last what is true', async () => {
    const run = jest.spyOn(Relighter.prototype, 'run')
    const { stage, ada, onGround } = await underRoof()
    stage.server.ticks.isFrozen = true
    stage.tickUntil(() => stage.game.island.light.isIdle, 100)
    expect(onGround()).toEqual([15, 10, 5])
    expect(Math.max(...run.mock.results.map(({ value }) => value))).toBe(MAX_LIGHT_CHECKS_PER_TICK)
    const last = ada.packets('update_light').findLast(({ chunkX, chunkZ }) => chunkX === 2 && chunkZ === 0)
    const { sections } = stage.game.island.columnAt(HOLE).data
    expect(last.skyLight[0]).toEqual([...sections[8].skyLight])
  })

  test.each(['crash', 'walk away'])('is saved at once, and its light is finished after a %s', async (how) => {
    const { stage, ada, onGround } = await underRoof()
    if (how === 'crash') {
      stage.server.save()
      stage.restart({ how })
      await stage.join()
    } else {
      const run = jest.spyOn(Relighter.prototype, 'run').mockReturnValue(0)
      await stage.say(ada, '/tp 900 64 0')
      run.mockRestore()
      await stage.say(ada, '/tp 0 64 0')
    }
    stage.tickUntil(() => stage.game.island.light.isIdle, 500)
    expect([stage.game.island.blockHolding(HOLE), onGround()]).toEqual([AIR, [15, 10, 5]])
  })
})

test('a batch of chunks has few whose packets must be made anew', async () => {
  const stage = new Stage()
  await stage.join()
  const { island } = stage.game
  const loader = stage.server.loaders.of(island)
  const row = [-3, -2, -1, 0, 1, 2].map((x) => loader.hold(x, 0, 0))
  for (const { x } of row.slice(0, 5)) island.writeBlock({ x: x * 16, y: 10, z: 8 }, blockState('dirt'))
  const batch = () => loader.nextBatch(row, 4).map((chunk) => loader.frameOf(chunk) && chunk.x)
  expect([batch(), batch()]).toEqual([
    [-3, -2, 2],
    [-3, -2, -1, 0],
  ])
})

test('a worker asks to be nice only where that lowers its thread alone', () => {
  const { platform } = process
  const nicenessOn = (value) => Object.defineProperty(process, 'platform', { value }) && threadNiceness(5)
  const asked = ['linux', 'darwin', 'win32'].map(nicenessOn)
  nicenessOn(platform)
  expect(asked).toEqual([5, 0, 0])
})
