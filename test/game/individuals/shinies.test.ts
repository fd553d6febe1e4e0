import { shiniesIn } from '../../../src/game/individuals/shinies'
import { Testbed } from '../../support/testbed'

test('a shiny that is gone is not kept in memory, even with nobody online', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await testbed.say(ada, '/cs summon mossling 3 shiny')
  const [shiny] = shiniesIn(testbed.game)
  testbed.leave(ada)
  shiny.remove()
  testbed.tick()
  expect(shiniesIn(testbed.game).size).toBe(0)
})
