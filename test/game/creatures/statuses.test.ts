import { STATUSES } from '../../../src/content/status-schema'
import { flatDistance } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { addEffect } from '../../../src/engine/combat/effects'
import { inflict, STATUS_LOOKS } from '../../../src/engine/combat/statuses'
import { battleStateOf } from '../../../src/engine/entities/mob'
import { Capture } from '../../../src/game/creatures/capture'
import { companionOf } from '../../../src/game/creatures/companions'
import { teamOf } from '../../../src/game/creatures/trainer'
import { faceOff, toughen } from '../../support/battling'
import { raid } from '../../support/raiding'
import { carried, shipped, wear } from '../../support/testbed'

const { statuses, tactics } = shipped.rules
const statusesOf = ({ battleState }) => [...battleState.statuses.keys()]

test.each([
  ['smoulder', 'burn', 'Burned'],
  ['toxin', 'poison', 'Poisoned'],
  ['lullaby', 'sleep', 'Asleep'],
  ['numbing_spark', 'paralysis', 'Paralysed'],
  ['cold_snap', 'freeze', 'Frozen'],
])('%s causes %s, which is seen and heard, starts a fight, and ends', async (move, status, label) => {
  const { testbed, game, companion, foe, use, tagOf } = await faceOff()
  const cues = []
  for (const kind of ['sound', 'particles']) game.events.during(kind, ({ name }) => cues.push(name))
  use(companion, move)
  expect(cues).toEqual(expect.arrayContaining([STATUS_LOOKS[status].sound, STATUS_LOOKS[status].particle]))
  expect(foe.target).toBe(companion)
  testbed.tick(5)
  expect(tagOf(foe)).toContain(label)
  expect(testbed.tickUntil(() => statusesOf(foe).length === 0, MINUTE)).toBe(statuses[status].lasts - 5)
  testbed.tick(5)
  expect(tagOf(foe)).not.toContain(label)
})

test('poison goes by the strength of its cause, counts as its work, and never deals the last blow', async () => {
  const { testbed, ada, companion, foe, use } = await faceOff()
  use(companion, 'toxin')
  testbed.tick(3 * SECOND)
  const lost = 3 * companion.damageTo(foe, { power: statuses.poison.power })
  expect(foe.maxHealth - foe.health).toBeCloseTo(lost)
  expect(foe.contributions.get(ada.player.uuid).damage).toBeCloseTo(lost)
  foe.health = 1.5
  testbed.tick(3 * SECOND)
  expect([foe.health, foe.isAlive]).toEqual([1, true])
})

test('a burn weakens blows, and a type can be immune to it', async () => {
  const { companion, foe, use, blow } = await faceOff({ own: 'cindercub' })
  const plain = blow(foe, 'holler')
  use(companion, 'smoulder')
  use(foe, 'smoulder')
  expect(blow(foe, 'holler')).toBeCloseTo(plain * statuses.burn.attack)
  expect(statusesOf(companion)).toEqual([])
})

test('paralysis, Slowness and Speed change how far a mob gets, and paralysis how often it strikes', async () => {
  const { testbed, game, companion, foe, release } = await faceOff()
  const runner = (z, change) => {
    const mob = testbed.summon('moolet', 30, [60, 64, z])
    mob.think = () => mob.mover.goTo({ x: 90, y: 64, z }, 4)
    change(mob)
    return mob
  }
  const runners = [
    runner(0, () => {}),
    runner(3, (mob) => inflict(game, mob, 'paralysis')),
    runner(6, (mob) => addEffect(game, mob, 'slowness', MINUTE)),
    runner(9, (mob) => addEffect(game, mob, 'speed', MINUTE)),
  ]
  testbed.tick(SECOND)
  expect(runners.map(({ x }) => x - 60)).toEqual(
    [4, 4 * statuses.paralysis.speed, 3.4, 4.8].map((x) => expect.closeTo(x)),
  )

  toughen(companion)
  const used = release(foe, ['holler'])
  inflict(game, foe, 'paralysis')
  testbed.tick(9 * SECOND)
  // Unhindered, it would strike at 0, 2.5, 5 and 7.5 seconds.
  expect(used).toHaveLength(3)
})

describe('sleep', () => {
  test('stops a mob, breaks off its cast, and is cut short by blows', async () => {
    const { testbed, companion, foe, use, blow, release } = await faceOff()
    use(foe, 'tremor')
    use(companion, 'lullaby')
    const [used, place] = [release(foe, ['holler']), foe.position]
    blow(companion, 'holler')
    testbed.tick(statuses.sleep.lasts - statuses.sleep.cut_by_blow - 1)
    expect([used, flatDistance(foe, place), companion.health]).toEqual([[], 0, companion.maxHealth])
    testbed.tick()
    expect(used).toEqual(['holler'])
  })

  test.each([
    [false, 6 / 16],
    [true, 3 / 23],
  ])('and freezing, tried on every tick, hold a mob (boss: %s) for only %d of the time', async (isBoss, share) => {
    const { testbed, game, foe } = await faceOff()
    Object.defineProperty(foe, 'isBoss', { value: isBoss })
    const round = isBoss ? 23 * SECOND : 16 * SECOND
    let held = 0
    for (let tick = 0; tick < 2 * round; tick++, testbed.tick()) {
      for (const status of ['sleep', 'freeze']) inflict(game, foe, status)
      held += Number(foe.battleState.isStunned)
    }
    expect(held / (2 * round)).toBeCloseTo(share, 1)
  })

  test('helps a catch', async () => {
    const { game, ada, companion, foe, use } = await faceOff({ wild: 'budsnout' })
    const chance = () => {
      jest.spyOn(game.random, 'next').mockReturnValueOnce(0.999)
      const capture = new Capture(game, ada.player, game.content.items.get('orb'), foe)
      foe.breakFree(ada.player)
      return capture.chance
    }
    const awake = chance()
    use(companion, 'lullaby')
    expect(chance()).toBeCloseTo(awake * statuses.sleep.catch_bonus ** 0.75)
  })
})

test('a player gets a short effect in place of each status, and is never held still', async () => {
  const { game, ada, foe } = await faceOff()
  for (const status of STATUSES) {
    ada.player.effects.clear()
    inflict(game, ada.player, status, foe)
    const [[effect, { until }], ...others] = ada.player.effects
    expect([effect, others]).toEqual([statuses[status].on_players.effect, []])
    expect(until - game.now).toBeLessThanOrEqual(3 * SECOND)
    expect(ada.player.speedFactor).toBeGreaterThanOrEqual(0.7)
  }
})

test('a raid enemy can be put to sleep, and a boss for less time', async () => {
  const { testbed, floor } = await raid({ floor: '0 5 7', isLive: true })
  const [boss, guard] = [true, false].map((isBoss) => [...floor.enemies].find((enemy) => enemy.isBoss === isBoss))
  const thoughts = [boss, guard].map((enemy) => jest.spyOn(enemy, 'think'))
  for (const enemy of [boss, guard]) inflict(testbed.game, enemy, 'sleep')
  testbed.tick(statuses.sleep.lasts * tactics.bosses.stun)
  expect(thoughts.map(({ mock }) => mock.calls.length)).toEqual([1, 0])
})

test('a listener can block a status', async () => {
  const { game, companion, foe, use } = await faceOff()
  game.events.before('status', ({ status, cancel }) => status === 'poison' && cancel())
  use(companion, 'toxin')
  use(companion, 'smoulder')
  expect(statusesOf(foe)).toEqual(['burn'])
})

test('a creature that is swapped out keeps its status, with its time standing still', async () => {
  const { testbed, game, ada, companion, foe, use } = await faceOff()
  use(foe, 'numbing_spark')
  const { ticksLeft } = companion.battleState.statuses.get('paralysis')
  await testbed.say(ada, '/cs creature @s moolet 30')
  testbed.tick(5 * SECOND)
  expect(statusesOf(companionOf(ada.player))).toEqual([])
  teamOf(ada.player).reverse()
  ada.player.lastFoughtAt = game.now
  testbed.tick()
  const back = companionOf(ada.player)
  expect([back === companion, back.creature === companion.creature]).toEqual([false, true])
  expect(back.battleState.statuses.get('paralysis').ticksLeft).toBeGreaterThan(ticksLeft - 3)
  expect(back.mover.pace).toBe(statuses.paralysis.speed)
})

describe('a cure', () => {
  async function ailing() {
    const scene = await faceOff()
    toughen(scene.companion)
    for (const move of ['toxin', 'snarl']) scene.use(scene.foe, move)
    return { ...scene, state: battleStateOf(scene.companion.creature) }
  }

  test('is in a Remedy, which is kept when nobody needs it', async () => {
    const { testbed, ada, state } = await ailing()
    await wear(testbed, ada, ['remedy'])
    expect([state.isAiling, carried(ada)]).toEqual([false, {}])
    await wear(testbed, ada, ['remedy'])
    expect(carried(ada)).toEqual({ remedy: 1 })
  })

  test('comes with rest, which a poison does not put off', async () => {
    const { testbed, foe, state } = await ailing()
    foe.remove()
    const ticks = testbed.tickUntil(() => !state.isAiling, MINUTE)
    expect(ticks / SECOND).toBeCloseTo(shipped.rules.battle.calm_after / SECOND + 0.5, -0.3)
  })

  test('does not come from logging out, and nor does a move come ready', async () => {
    const { testbed, ada, companion, use } = await ailing()
    use(companion, 'second_wind')
    const condition = ({ battleState, readyAt }) => ({
      poison: Math.round(battleState.statuses.get('poison')?.ticksLeft / SECOND / 4),
      attack: battleState.stageOf('attack'),
      healed: battleState.healed,
      wait: Math.round((readyAt.get('second_wind') - testbed.game.now) / SECOND / 11),
    })
    const before = condition(companion)
    testbed.leave(ada)
    testbed.tick(15 * SECOND)
    testbed.restart()
    const { player } = await testbed.join()
    testbed.tick(SECOND)
    expect(before).toMatchObject({ poison: 4, attack: -2, wait: 2 })
    expect(condition(companionOf(player))).toEqual(before)
    expect(testbed.tickUntil(() => !companionOf(player).battleState.isAiling, MINUTE)).toBeLessThan(11 * SECOND)
  })

  test('comes at once in the camp', async () => {
    const { testbed, ada, foe, state } = await ailing()
    foe.remove()
    ada.player.teleport(ada.player.world.spawn)
    await testbed.settle()
    expect(testbed.tickUntil(() => !state.isAiling, MINUTE)).toBeLessThanOrEqual(SECOND + 1)
  })
})
