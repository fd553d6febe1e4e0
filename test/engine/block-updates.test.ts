import { SECOND } from '../../src/core/time'
import { addBlockBehaviour } from '../../src/engine/world/block-behaviours'
import { scheduleTick } from '../../src/engine/world/set-block'
import { breakBlock } from '../../src/game/blocks/breaking'
import { blockName, blockState } from '../../src/minecraft/block-states'
import { buildingSite } from '../support/building'

const GOLD = blockState('gold_block')

test('what follows from a dig is put down to the digger', async () => {
  const { testbed, ada } = await buildingSite()
  const { game } = testbed
  testbed.fill('sand', [42, 65, 8], [42, 66, 8])
  testbed.fill('stone', [42, 64, 8])
  const causes = []
  game.events.during('blockChanged', ({ cause }) => causes.push(cause))
  breakBlock(game, game.island, { x: 42, y: 64, z: 8 }, { action: 'break', by: ada.uuid })
  testbed.tick(SECOND)
  expect(causes).toEqual(['break', ...Array(4).fill('fall')].map((action) => ({ action, by: ada.uuid })))
})

test('a collapse that a stop cuts short goes on once its land is loaded again', async () => {
  const { testbed, nameAt } = await buildingSite()
  testbed.fill('sand', [33, 90, 10], [47, 90, 15])
  breakBlock(testbed.game, testbed.game.island, { x: 40, y: 90, z: 12 }, { action: 'break' })
  testbed.tick()
  expect(nameAt([33, 90, 15])).toBe('sand')
  testbed.restart()
  testbed.tick(5 * SECOND)
  await testbed.join()
  testbed.tick(5 * SECOND)
  expect([64, 90].map((y) => blockName(testbed.game.island.blockAt(33, y, 15)))).toEqual(['sand', 'air'])
})

test('scheduled ticks come when they are due, on a budget, and a behaviour that throws stops no other', async () => {
  const { testbed } = await buildingSite()
  const { game } = testbed
  const start = game.now
  const ticked = []
  testbed.fill('gold_block', [33, 70, 8], [42, 70, 11])
  addBlockBehaviour(game, {
    matches: (state) => state === GOLD,
    scheduledTick: ({ at }) => at.x === 33 && JSON.parse(''),
  })
  addBlockBehaviour(game, { matches: (state) => state === GOLD, scheduledTick: () => ticked.push(game.now - start) })
  for (let x = 33; x <= 42; x++)
    for (let z = 8; z <= 11; z++) scheduleTick(game, game.island, { x, y: 70, z }, 5, { action: 'test' })
  testbed.tick(10)
  expect(ticked).toEqual([...Array(16).fill(5), ...Array(16).fill(6), ...Array(8).fill(7)])
  expect(testbed.faults.splice(0)).toHaveLength(4)
})

test('a block near a player has a random tick about once a minute', async () => {
  const { testbed } = await buildingSite()
  testbed.fill('gold_block', [20, 70, -12], [59, 70, 27])
  let ticks = 0
  addBlockBehaviour(testbed.game, { matches: (state) => state === GOLD, randomTick: () => ticks++ })
  testbed.tick(6 * SECOND)
  expect(ticks / 1600).toBeCloseTo(0.1, 1)
})
