import { SECOND } from '../../../src/core/time'
import { ticksUntilReady } from '../../../src/game/creatures/battle'
import { companionOf } from '../../../src/game/creatures/companions'
import { faceOff, steady, toughen } from '../../support/battling'
import { shipped } from '../../support/testbed'

const { stages, guard, bosses } = shipped.rules.tactics

test('stat stages change blows, stop at their limit, show, and wear off', async () => {
  const { testbed, companion, foe, use, blow, tagOf } = await faceOff()
  const plain = blow(companion, 'holler')
  use(companion, 'rally')
  expect(blow(companion, 'holler')).toBeCloseTo(plain * 1.4)
  use(companion, 'rally')
  expect(blow(companion, 'holler')).toBeCloseTo(plain * 1.6)
  use(foe, 'dig_in')
  expect(blow(companion, 'holler')).toBeCloseTo((plain * 1.6) / 1.4)
  use(companion, 'snarl')
  testbed.tick(5)
  expect(tagOf(foe)).toMatch(/Defense↑↑ Attack↓↓$/)
  testbed.tick(stages.last)
  companion.mover.jumpTo({ x: foe.x - 2, y: 64, z: foe.z })
  expect(blow(companion, 'holler')).toBeCloseTo(plain)
})

test('no raised stat kills a foe that is being spared', async () => {
  const { testbed, ada, companion, foe, use } = await faceOff()
  await testbed.say(ada, '/cs give @s orb')
  foe.health = 5
  use(companion, 'rally')
  use(companion, 'bellow')
  expect(foe.health).toBe(1)
})

describe('a guard', () => {
  test('needs no turn, stops most of a blow and all of a status, and ends', async () => {
    const { testbed, game, companion, foe, use, blow } = await faceOff()
    const [brace, plain] = [game.content.moves.get('brace'), blow(foe, 'holler')]
    expect(ticksUntilReady(game, companion, brace)).toBe(0)
    use(companion, 'brace')
    use(foe, 'toxin')
    expect(blow(foe, 'holler')).toBeCloseTo(plain * (1 - guard.stops))
    expect([companion.battleState.isAiling, companion.battleState.stageOf('attack')]).toEqual([false, 0])
    testbed.tick(brace.guards)
    expect(blow(foe, 'holler')).toBeCloseTo(plain)
  })

  test('raises Attack when it stops a blow that had a warning', async () => {
    const { testbed, companion, foe, use } = await faceOff()
    use(foe, 'maelstrom')
    use(companion, 'brace')
    testbed.tick(1.5 * SECOND)
    expect(companion.battleState.stageOf('attack')).toBe(guard.attack_steps)
  })
})

test('moves heal, heal a boss less, drain and cure', async () => {
  const { companion, foe, use, blow } = await faceOff()
  companion.health = foe.health = 20
  Object.defineProperty(foe, 'isBoss', { value: true })
  for (const mob of [companion, foe]) use(mob, 'bask')
  expect(companion.health).toBeCloseTo(20 + 0.35 * companion.maxHealth)
  expect(foe.health).toBeCloseTo(20 + 0.35 * bosses.healing * foe.maxHealth)
  companion.health = 10
  const taken = blow(companion, 'sap_sip')
  expect(companion.health).toBeCloseTo(10 + taken / 2)
  use(foe, 'toxin')
  use(companion, 'clear_spring')
  expect(companion.battleState.isAiling).toBe(false)
})

test('a dash closes the gap before it strikes', async () => {
  const { testbed, companion, foe, use } = await faceOff()
  foe.mover.jumpTo({ x: 50, y: 64, z: 0 })
  use(companion, 'pounce')
  expect(testbed.tickUntil(() => foe.health < foe.maxHealth, SECOND)).toBeGreaterThan(4)
  expect([companion.gapTo(foe) <= 0.5, foe.health < foe.maxHealth]).toEqual([true, true])
})

describe('an area', () => {
  const isHurt = ({ health, maxHealth }) => health < maxHealth

  test('strikes after its warning all who are in the fight, and no bystander', async () => {
    const { testbed, companion, foe, use } = await faceOff()
    const [ally, bystander] = [1, -1].map((z) => testbed.summon('moolet', 30, [44, 64, z]))
    Object.assign(ally, { target: companion, nextCastAt: Infinity, lastFoughtAt: testbed.game.now })
    use(companion, 'tremor')
    testbed.tick(SECOND - 1)
    expect(isHurt(foe)).toBe(false)
    testbed.tick()
    expect([foe, ally, bystander].map(isHurt)).toEqual([true, true, false])
  })

  test("misses one who has left its circle, and another's trainer who stands in it", async () => {
    const { testbed, ada, companion, foe, use } = await faceOff()
    const bo = await testbed.join('Bo')
    for (const { player } of [ada, bo]) player.teleport(companion.position)
    await testbed.settle()
    use(foe, 'maelstrom')
    companion.mover.jumpTo({ x: 32, y: 64, z: 0 })
    companion.think = () => {}
    testbed.tick(1.5 * SECOND)
    expect([companion, bo.player, ada.player].map(isHurt)).toEqual([false, false, true])
  })
})

test('a creature that is swapped in takes the dash that was meant for the last', async () => {
  const { testbed, ada, companion, foe, use } = await faceOff()
  companion.attack(foe)
  foe.mover.jumpTo({ x: 50, y: 64, z: 0 })
  use(foe, 'pounce')
  await testbed.say(ada, '/cs creature @s baabble 30')
  const hit = []
  testbed.game.events.during('damaged', ({ victim, source }) => source.attacker === foe && hit.push(victim))
  testbed.tick(SECOND)
  expect(hit.map(({ id }) => id)).toEqual([companionOf(ada.player).id])
})

describe('left alone, a creature', () => {
  async function alone(moves, leftAlone) {
    const scene = await faceOff({ content: steady(leftAlone) })
    for (const mob of [scene.companion, scene.foe]) toughen(mob)
    return { ...scene, used: scene.release(scene.foe, ['bump', ...moves]) }
  }
  const tacticsIn = (used) => used.filter((id) => id !== 'bump')

  test('poisons only the unpoisoned, and raises only a stat that is not raised', async () => {
    const { testbed, foe, used } = await alone(['toxin', 'rally'], { tactic_chance: 1 })
    for (let tick = 0; tick < 14 * SECOND; tick++, testbed.tick()) foe.readyAt.clear()
    expect(tacticsIn(used)).toEqual(['toxin', 'rally'])
  })

  test('spends no turn on a foe that is half beaten', async () => {
    const { testbed, companion, used } = await alone(['toxin'], { tactic_chance: 1 })
    companion.health /= 3
    testbed.tick(5 * SECOND)
    expect(new Set(used)).toEqual(new Set(['bump']))
  })

  test('heals only when it is low', async () => {
    const { testbed, foe, used } = await alone(['bask'], { tactic_chance: 1 })
    foe.health /= 2
    testbed.tick(4 * SECOND)
    expect(tacticsIn(used)).toEqual([])
    foe.health /= 2
    testbed.tick(4 * SECOND)
    expect(tacticsIn(used)).toEqual(['bask'])
  })

  test.each([
    [1, ['brace']],
    [0, []],
  ])('guards only against a warning, at a chance of %d', async (guard_chance, expected) => {
    const { testbed, companion, use, used } = await alone(['brace'], { guard_chance, tactic_chance: 1 })
    testbed.tick(4 * SECOND)
    expect(tacticsIn(used)).toEqual([])
    use(companion, 'maelstrom')
    testbed.tick(2 * SECOND)
    expect(tacticsIn(used)).toEqual(expected)
  })
})
