import { SECOND } from '../../src/core/time'
import { startCast } from '../../src/engine/abilities/cast'
import { damage, kill } from '../../src/engine/combat/damage'
import { addEffect } from '../../src/engine/combat/effects'
import { companionOf } from '../../src/game/creatures/companions'
import { Testbed } from '../support/testbed'

async function scene() {
  const testbed = new Testbed()
  const [ada, bob] = [await testbed.join(), await testbed.join('Bob')]
  await testbed.say(ada, '/tp @a 40 64 8')
  await testbed.say(ada, '/cs creature @a mossling 20')
  await testbed.say(ada, '/gamerule naturalRegeneration false')
  testbed.tick(SECOND)
  const wild = testbed.summon('baabble', 20, [44, 64, 8])
  wild.think = () => {}
  return { testbed, game: testbed.game, ada: ada.player, bob: bob.player, wild }
}

test('an effect acts on a player and a mob alike', async () => {
  const { testbed, game, ada, wild } = await scene()
  for (const target of [ada, wild]) addEffect(game, target, 'wither', 6 * SECOND + 1)
  testbed.tick(7 * SECOND)
  expect([ada, wild].map(({ health, maxHealth, effects }) => [maxHealth - health, effects.size])).toEqual([
    [3, 0],
    [3, 0],
  ])
})

test('nobody harms their own side, until a rule says so', async () => {
  const { game, ada, bob, wild } = await scene()
  const lostTo = (attacker, victim) => {
    const before = victim.health
    damage(game, victim, 1, { type: 'magic', attacker })
    return before - victim.health
  }
  expect([
    lostTo(ada, bob),
    lostTo(ada, companionOf(bob)),
    lostTo(wild, wild),
    lostTo(ada, wild),
    lostTo(wild, bob),
  ]).toEqual([0, 0, 0, 1, 1])
  game.addHarmRule((attacker, victim) => (attacker === ada && victim === bob ? true : undefined))
  expect([lostTo(ada, bob), lostTo(bob, ada)]).toEqual([1, 0])
})

test('a listener can soften or refuse a blow, but not /kill', async () => {
  const { game, ada, wild } = await scene()
  game.events.before('damage', (act) => (act.victim === ada ? act.cancel() : (act.amount /= 2)))
  for (const victim of [ada, wild]) damage(game, victim, 4, { type: 'magic' })
  expect([ada, wild].map(({ health, maxHealth }) => maxHealth - health)).toEqual([0, 2])
  kill(game, ada)
  expect(ada.isAlive).toBe(false)
})

test('a mob that a listener finishes off in the middle of a blow dies once', async () => {
  const { game, ada, wild } = await scene()
  const deaths = []
  game.events.during('damaged', () => damage(game, wild, Infinity, { type: 'magic', attacker: ada }))
  game.events.during('mobDied', ({ mob }) => deaths.push(mob))
  damage(game, wild, 1, { type: 'magic', attacker: ada })
  expect(deaths).toEqual([wild])
})

test('an ability whose damage is refused leaves no effect either', async () => {
  const { game, ada, bob, wild } = await scene()
  game.events.before('damage', ({ victim, cancel }) => victim === ada && cancel())
  const sting = {
    condition: {},
    shape: { kind: 'target' },
    warning: 0,
    effects: [
      { kind: 'damage', power: 10 },
      { kind: 'effect', effect: 'poison', duration: SECOND },
    ],
    look: {},
  }
  for (const target of [ada, bob]) startCast(game, wild, sting, target).tick()
  expect([ada, bob].map(({ effects }) => effects.has('poison'))).toEqual([false, true])
})
