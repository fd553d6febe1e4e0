import { loadContent } from '../../../src/game/load-content'
import { SECOND } from '../../../src/core/time'
import { profileOf } from '../../../src/game/creatures/profile'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { configWith } from '../../support/folders'
import { shipped, Stage } from '../../support/stage'

test.each([
  [undefined, shipped.rules.guardians.health_multiplier],
  [7, 7],
])("a guardian's health_multiplier of %s gives it %d times a wild one's health", async (health_multiplier, times) => {
  const guardian = { species: 'baabble', level: 12, health_multiplier }
  const stage = new Stage(loadContent(configWith({ 'zones.json': ({ zones }) => (zones[0].guardian = guardian) })))
  await stage.say(await stage.join(), '/tp 0 64 60')
  stage.tick(SECOND)
  const wild = profileOf(shipped.lines.get('baabble'), 12, shipped)
  expect(guardiansIn(stage.game).present[0].health).toBe(wild.maxHealth * times)
})
