import { SECOND } from '../../../src/core/time'
import { profileOf } from '../../../src/game/creatures/profile'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { loadContent } from '../../../src/game/load-content'
import { configWith } from '../../support/folders'
import { shipped, Testbed } from '../../support/testbed'

test.each([
  [undefined, shipped.rules.guardians.health_multiplier],
  [7, 7],
])("a guardian's health_multiplier of %s gives it %d times a wild one's health", async (health_multiplier, times) => {
  const guardian = { species: 'baabble', level: 12, health_multiplier }
  const testbed = new Testbed(loadContent(configWith({ 'zones.json': ({ zones }) => (zones[0].guardian = guardian) })))
  await testbed.say(await testbed.join(), '/tp 0 64 60')
  testbed.tick(SECOND)
  const wild = profileOf(shipped.lines.get('baabble'), 12, shipped)
  expect(guardiansIn(testbed.game).present[0].health).toBe(wild.maxHealth * times)
})
