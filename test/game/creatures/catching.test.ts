import { MINUTE, SECOND } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { catchChance } from '../../../src/game/creatures/battle-rules'
import { companionOf } from '../../../src/game/creatures/companions'
import { profileOf } from '../../../src/game/creatures/profile'
import { boxOf, RECORD, teamOf } from '../../../src/game/creatures/trainer'
import { catchOdds, trainerLevel } from '../../../src/game/creatures/trainer-level'
import { loadContent } from '../../../src/game/load-content'
import { configWith } from '../../support/folders'
import { carried, hit, shipped, Testbed } from '../../support/testbed'

const stubborn = loadContent(configWith({ 'creatures.json': ({ lines }) => (lines.baabble.catch_rate = 1) }))

/** Ada faces a sheep. With an Ultra Orb, a weakened one of the shipped kind is a sure catch. */
async function hunt({ content = shipped, z = 4.5, pitch = 10, level = 5 } = {}) {
  const testbed = new Testbed(content)
  const ada = await testbed.join()
  await testbed.say(ada, '/cs give @s ultra_orb 3')
  await testbed.say(ada, `/tp @s 0 64 0 0 ${pitch}`)
  const sheep = testbed.summon('baabble', level, [0.5, 64, z])
  sheep.health = 1
  return { testbed, ada, sheep }
}

const use = (client) => client.send('use_item', { hand: 0, sequence: 1 })
const verdicts = (client) => client.chat.filter((line) => /^You caught|broke free/.test(line))

function throwUntilShut(testbed, client, creature) {
  use(client)
  expect(testbed.tickUntil(() => !creature.isAlive, SECOND)).toBeLessThan(SECOND)
}

test('the chance rises as health falls, and with the orb', () => {
  const profile = { ...profileOf(shipped.lines.get('baabble'), 5, shipped), line: { catch_rate: 153 }, maxHealth: 30 }
  expect(catchChance(profile, 30, 1)).toBeCloseTo(0.2 ** 0.75)
  expect(catchChance(profile, 15, 1.5)).toBeCloseTo(0.6 ** 0.75)
  expect(catchChance(profile, 1, 2)).toBe(1)
})

describe('a creature beyond its trainer', () => {
  test('halves the chance with each level past the second, and never to nothing', async () => {
    const { testbed, ada } = await hunt()
    await testbed.say(ada, '/cs creature @s mossling 20')
    const odds = [2, 22, 23, 26, 100].map((level) => catchOdds(testbed.game, ada.player, level))
    expect(odds).toEqual([1, 1, 1 / 2, 1 / 16, 2 ** -78])
  })

  test('breaks free however weak it is, and the trainer is told why', async () => {
    const { testbed, ada, sheep } = await hunt({ level: 37 })
    throwUntilShut(testbed, ada, sheep)
    testbed.tickUntil(() => verdicts(ada).length > 0, MINUTE)
    expect(verdicts(ada)).toEqual([expect.stringMatching(/under a 1% chance. Lv 37 is beyond your own level, 5/)])
  })

  test('is no step to the next when luck catches it, by its level or by its XP, through a restart', async () => {
    const { testbed, ada, sheep } = await hunt({ level: 37 })
    await testbed.say(ada, '/cs creature @s mossling 6')
    testbed.tick(SECOND / 4)
    companionOf(ada.player).nextCastAt = Infinity
    sheep.health = sheep.profile.maxHealth
    damage(testbed.game, sheep, sheep.profile.maxHealth / 10, { type: 'magic', attacker: ada.player })
    const luck = jest.spyOn(testbed.game.random, 'next').mockReturnValue(0)
    throwUntilShut(testbed, ada, sheep)
    luck.mockRestore()
    testbed.tick(3 * SECOND)
    testbed.restart()
    const back = await testbed.join()
    expect(teamOf(back.player)).toMatchObject([{ level: 6, xp: Math.round(sheep.profile.xp / 10) }, { level: 37 }])
    expect(trainerLevel(testbed.game, back.player)).toBe(6)
    teamOf(back.player)[1].level += 2
    expect(trainerLevel(testbed.game, back.player)).toBe(8)
  })
})

test('an orb shakes three times, and only then tells of the catch', async () => {
  const { testbed, ada, sheep } = await hunt()
  throwUntilShut(testbed, ada, sheep)
  ada.forget()
  testbed.tick(2 * SECOND)
  expect([verdicts(ada), RECORD.of(ada.player).caught]).toEqual([[], []])
  expect(ada.packets('world_particles').filter(({ particle }) => particle.type === 'crit')).toHaveLength(3)
  expect(ada.packets('rel_entity_move').length).toBeGreaterThan(10)
  testbed.tick(SECOND)
  expect(verdicts(ada)).toEqual([expect.stringMatching(/^You caught Baabble Lv 5!/)])
  expect(teamOf(ada.player)).toMatchObject([{ line: 'baabble', level: 5 }])
  expect([carried(ada), RECORD.of(ada.player).caught]).toEqual([{ ultra_orb: 2 }, ['baabble']])
})

test('one that breaks free costs the orb, and turns on the thrower', async () => {
  const { testbed, ada, sheep } = await hunt({ content: stubborn })
  throwUntilShut(testbed, ada, sheep)
  testbed.tick(3 * SECOND)
  expect(verdicts(ada)).toEqual([expect.stringContaining('Baabble broke free')])
  expect([sheep.isAlive, sheep.target?.name, carried(ada), teamOf(ada.player)]).toEqual([
    true,
    'Ada',
    { ultra_orb: 2 },
    [],
  ])
})

test('a miss costs nothing', async () => {
  const { testbed, ada } = await hunt({ z: -6 })
  use(ada)
  testbed.tick(3 * SECOND)
  expect(ada.chat).toContain('You missed. Your Ultra Orb comes back.')
  expect(carried(ada)).toEqual({ ultra_orb: 3 })
})

test.each([[['use_entity']], [['use_entity', 'use_item', 'arm_animation']]])(
  'at point-blank range, %j is one throw',
  async (packets) => {
    const { testbed, ada, sheep } = await hunt({ z: 1, pitch: 70 })
    for (const name of packets) ada.send(name, { target: sheep.id, mouse: 0, hand: 0, sequence: 1 })
    testbed.tick(3 * SECOND)
    expect([verdicts(ada).length, teamOf(ada.player).length, carried(ada)]).toEqual([1, 1, { ultra_orb: 2 }])
  },
)

test.each([
  ['moved', (slots) => ([slots[20], slots[0]] = [slots[0], undefined]), 1, { ultra_orb: 2 }],
  ['got rid of', (slots) => (slots[0] = undefined), 0, {}],
])('a stack that is %s in mid-flight buys no free catch', async (_, meddle, caught, left) => {
  const { testbed, ada } = await hunt()
  use(ada)
  testbed.tick()
  meddle(ada.player.inventory.slots)
  testbed.tick(3 * SECOND)
  expect([teamOf(ada.player).length, carried(ada)]).toEqual([caught, left])
})

test.each(['crash', 'logout'])('a %s in mid-shake keeps the catch, for one orb', async (how) => {
  const { testbed, ada, sheep } = await hunt()
  throwUntilShut(testbed, ada, sheep)
  if (how === 'crash') testbed.restart({ how })
  else testbed.leave(ada)
  const back = await testbed.join()
  testbed.tick(3 * SECOND)
  expect([teamOf(back.player).length, carried(back), RECORD.of(back.player).caught]).toEqual([
    1,
    { ultra_orb: 2 },
    ['baabble'],
  ])
})

test('a creature that another trainer is fighting is theirs', async () => {
  const { testbed, ada, sheep } = await hunt()
  const bob = await testbed.join('Bob')
  damage(testbed.game, sheep, 0.5, { type: 'player_attack', attacker: bob.player })
  use(ada)
  testbed.tick(SECOND)
  expect(ada.chat).toContain('Bob is fighting that Baabble. Your Ultra Orb comes back.')
  expect([sheep.isAlive, carried(ada)]).toEqual([true, { ultra_orb: 3 }])
})

test('a seventh goes to the box', async () => {
  const { testbed, ada, sheep } = await hunt()
  for (let i = 0; i < 6; i++) await testbed.say(ada, '/cs creature @s tuftle 3')
  throwUntilShut(testbed, ada, sheep)
  testbed.tick(3 * SECOND)
  expect(verdicts(ada)[0]).toContain('/cs box')
  expect(boxOf(ada.player)).toMatchObject([{ line: 'baabble' }])
})

test('with an orb in hand, the lead puts off the last blow for a while', async () => {
  const { testbed, ada, sheep } = await hunt({ z: 2.5 })
  sheep.health = sheep.profile.maxHealth
  await testbed.say(ada, '/cs creature @s cindercub 40')
  testbed.tick(SECOND)
  hit(ada, sheep)
  testbed.tick(4 * SECOND)
  expect(sheep.health).toBeCloseTo(1)
  expect(ada.chat.filter((line) => line.includes('holds back'))).toHaveLength(1)
  expect(testbed.tickUntil(() => !sheep.isAlive, MINUTE)).toBeLessThan(5 * SECOND)
})
