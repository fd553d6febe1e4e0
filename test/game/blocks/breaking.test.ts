import { SECOND } from '../../../src/core/time'
import { propsIn } from '../../../src/engine/entities/prop'
import { blockWorkIn } from '../../../src/engine/world/block-work'
import { breakBlock } from '../../../src/game/blocks/breaking'
import { blockState } from '../../../src/minecraft/block-states'
import { buildingSite } from '../../support/building'

test('logs that are felled again and again in a thicket cost a tick one search, and doom no leaf twice', async () => {
  const { testbed } = await buildingSite()
  const { game } = testbed
  const { island } = game
  testbed.fill('oak_leaves', [33, 70, 1], [47, 84, 15])
  const logs = [39, 40, 41].map((x) => ({ x, y: 77, z: 8 }))
  const searches = jest.spyOn(game.random, 'shuffled')
  for (let tick = 1; tick <= 12; tick++) {
    for (const log of logs) {
      island.writeBlock(log, blockState('oak_log'))
      breakBlock(game, island, log, { action: 'break' })
    }
    testbed.tick()
    expect(searches).toHaveBeenCalledTimes(tick)
  }
  const decaying = blockWorkIn(island).all.filter(({ dueAt }) => dueAt)
  expect(decaying.length).toBeGreaterThan(300)
  expect(decaying.length).toBeLessThan(600)
  // The felling is over, and no more than one search for each stump was left waiting.
  testbed.tick(SECOND)
  expect(searches).toHaveBeenCalledTimes(14)
})

test('a sheet of hanging sand comes down whole, a few blocks in a tick', async () => {
  const { testbed, nameAt } = await buildingSite()
  const { game } = testbed
  testbed.fill('sand', [33, 90, 10], [47, 90, 15])
  const setBlock = jest.spyOn(game.island.columnAt({ x: 40, z: 12 }), 'setBlock')
  breakBlock(game, game.island, { x: 40, y: 90, z: 12 }, { action: 'break' })
  const changes = []
  for (; blockWorkIn(game.island).all.length + propsIn(game.island).size > 0; testbed.tick())
    changes.push(setBlock.mock.calls.splice(0).length)
  expect(Math.max(...changes)).toBeLessThanOrEqual(26)
  const corners = [33, 47].flatMap((x) => [10, 15].map((z) => [64, 90].map((y) => nameAt([x, y, z])).join()))
  expect(corners).toEqual(Array(4).fill('sand,air'))
})
