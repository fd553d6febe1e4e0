import { startCast } from '../../src/engine/abilities/cast'
import { damage, kill } from '../../src/engine/combat/damage'
import { abilityOfAttack } from '../../src/game/runs/enemy-abilities'
import { buildingSite } from '../support/building'
import { carried } from '../support/testbed'

/** Bob keeps the land loaded. */
async function scene() {
  const site = await buildingSite()
  await site.testbed.join('Bob')
  await site.testbed.say(site.ada, '/tp Bob 40 64 14')
  return site
}

test.each([
  ['stays', true],
  ['has logged out', false],
])('a blow that was wound up at a player who %s kills them: %s', async (_, stays) => {
  const { testbed, ada, player } = await scene()
  const deaths = []
  testbed.game.events.during('playerDied', (event) => deaths.push(event.player.name))
  const wild = testbed.summon('baabble', 20, [41.5, 64, 8.5])
  wild.damageTo = () => 100
  const blow = abilityOfAttack({ style: 'melee', range: 2, windup: 5, cooldown: 20 })
  const cast = startCast(testbed.game, wild, blow, player)
  if (!stays) testbed.leave(ada)
  while (!cast.tick());
  expect(deaths).toEqual(stays ? ['Ada'] : [])
})

test('nothing kills a player who has left, not even a blow whose listener sent them away', async () => {
  const { testbed, ada, player } = await scene()
  testbed.game.events.before('damage', () => testbed.leave(ada))
  damage(testbed.game, player, 100, { type: 'magic' })
  kill(testbed.game, player)
  expect(player.isAlive).toBe(true)
})

test('a player whom a listener sends away does not build, and so keeps one block and not two', async () => {
  const { testbed, ada, place, nameAt } = await scene()
  testbed.game.events.before('blockPlace', () => testbed.leave(ada))
  place('gold_block', [42, 63, 8])
  expect(nameAt([42, 64, 8])).toBe('air')
  expect(carried(await testbed.join()).gold_block).toBe(1)
})
