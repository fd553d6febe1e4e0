import { SECOND } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { companionOf } from '../../../src/game/creatures/companions'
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

test('its XP and its harm have multipliers of their own, and a creature far below it is outmatched', async () => {
  const guardian = { species: 'baabble', level: 12, xp_multiplier: 2, damage_multiplier: 0.1 }
  const testbed = new Testbed(loadContent(configWith({ 'zones.json': ({ zones }) => (zones[0].guardian = guardian) })))
  const ada = await testbed.join()
  for (const line of ['/tp 0 64 60', '/cs creature @s mossling 5']) await testbed.say(ada, line)
  testbed.tick(SECOND)
  const [alpha] = guardiansIn(testbed.game).present
  const wild = testbed.summon('baabble', 12, [9, 64, 60])
  const [own, usual] = [alpha, wild].map((mob) => mob.damageTo(ada.player, { power: 100 }))
  expect([alpha.profile.xp / wild.profile.xp, own / usual]).toEqual([2, expect.closeTo(0.1, 1)])
  damage(testbed.game, alpha, 10, { type: 'mob_attack', attacker: companionOf(ada.player) })
  expect(alpha.maxHealth - alpha.health).toBeCloseTo(6)
})
