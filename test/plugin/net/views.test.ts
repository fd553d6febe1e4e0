import { setImmediate } from 'node:timers/promises'
import { SECOND } from '../../../src/core/time'
import { GroundItem } from '../../../src/engine/items/ground-item'
import { Testbed } from '../../support/testbed'

test('a heap of things in one chunk is shown to a newcomer over many ticks, and each thing once', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const { game } = testbed
  const heap = Array.from(
    { length: 600 },
    () => new GroundItem(game, game.island, { x: 88, y: 64, z: 8 }, { item: 'dirt', count: 64 }),
  )
  testbed.tick(SECOND)
  ada.forget()
  ada.player.teleport({ x: 60, y: 64, z: 8 })
  const spawned = Array.from({ length: 2 * SECOND }, () => {
    testbed.tick()
    const ids = ada.packets('spawn_entity').map(({ entityId }) => entityId)
    ada.forget()
    return ids
  })
  expect(spawned.flat().sort((a, b) => a - b)).toEqual(heap.map(({ id }) => id))
  expect(Math.max(...spawned.map(({ length }) => length))).toBeLessThan(100)

  for (const item of heap) item.remove()
  testbed.tick()
  expect(ada.packets('entity_destroy').flatMap(({ entityIds }) => entityIds)).toHaveLength(heap.length)
  expect(testbed.server.sessions.tracker.gridOf(game.island).around(ada.player)).toHaveLength(1)
})

test('a player who is sent away and back while their land loads still gets all of it', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const chunksSent = () => ada.packets('chunk_biomes').length
  const wait = async (ticks) => {
    for (let tick = 0; tick < ticks; tick++, testbed.tick()) await setImmediate()
  }
  await wait(SECOND)
  const wholeView = chunksSent()
  ada.forget()

  // Only the chunk under her is built at once.
  const { build } = testbed.workers
  const slow = []
  const slowly = (order) =>
    order.x === 30 && order.z === 0 ? build(order) : new Promise((resolve) => slow.push(() => resolve(build(order))))
  const spy = jest.spyOn(testbed.workers, 'build').mockImplementation(slowly)
  for (const x of [488, -488, 488]) {
    ada.player.teleport({ x, y: 64, z: 8 })
    await wait(2)
  }
  expect(chunksSent()).toBe(1)
  spy.mockRestore()
  for (const finish of slow) finish()
  await wait(2 * SECOND)
  expect(chunksSent()).toBe(wholeView)
})
