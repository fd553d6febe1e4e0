import { MAX_TIMERS_PER_TICK, runAfter, runEvery } from '../../src/engine/scheduler'
import { takeFaults } from '../support/plugins'
import { Testbed } from '../support/testbed'

test('timers run on their tick in the order set, and neither a throw nor a cancel upsets the rest', () => {
  const testbed = new Testbed()
  const { game } = testbed
  const start = game.now
  const ran = []
  const note = (name) => () => ran.push(`${name}@${game.now - start}`)
  runAfter(game, 3, note('late'))
  const repeating = runEvery(game, 2, () => {
    note('every')()
    if (game.now - start === 4) repeating.cancel()
    throw new Error('oops')
  })
  runAfter(game, 2, note('second'))
  runAfter(game, 0, () => runAfter(game, 0, note('chained')))
  for (let count = 0; count < 20; count++) runAfter(game, 2, note('cancelled')).cancel()
  testbed.tick(10)
  expect(ran).toEqual(['every@2', 'second@2', 'chained@2', 'late@3', 'every@4'])
  expect(takeFaults(testbed)).toEqual(['oops', 'oops'])
})

test('what is over the budget waits for the next tick, and a freeze holds it', () => {
  const testbed = new Testbed()
  let ran = 0
  for (let count = 0; count < MAX_TIMERS_PER_TICK + 5; count++) runAfter(testbed.game, 1, () => ran++)
  testbed.tick()
  testbed.server.ticks.isFrozen = true
  testbed.tick(3)
  expect(ran).toBe(MAX_TIMERS_PER_TICK)
  testbed.server.ticks.isFrozen = false
  testbed.tick()
  expect(ran).toBe(MAX_TIMERS_PER_TICK + 5)
})
