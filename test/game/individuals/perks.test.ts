import { MINUTE, SECOND } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { inflict } from '../../../src/engine/combat/statuses'
import { payXp } from '../../../src/game/creatures/victory'
import { describePerks } from '../../../src/game/individuals/perk-wording'
import { SHELTER } from '../../../src/game/individuals/shelter'
import { hit, shipped, Testbed, wear } from '../../support/testbed'
import { summonWith, trainerWith } from './support'

describe('in a fight', () => {
  /** Two wild creatures with these passives, which start at these shares of their health. */
  async function pair([attacking, defending], shares = [1, 1]) {
    const testbed = new Testbed()
    await testbed.join()
    const { game } = testbed
    jest.spyOn(game, 'mayHarm').mockReturnValue(true)
    const [attacker, victim] = [attacking, defending].map((passive) => summonWith(testbed, 'tuftle', 60, { passive }))
    ;[attacker, victim].forEach((mob, index) => (mob.health *= shares[index]))
    /** Returns what each of the two lost. */
    const strike = (amount, type = 'normal') => {
      const before = [attacker.health, victim.health]
      damage(game, victim, amount, { type: 'mob_attack', attacker, hit: { power: 40, type } })
      return [attacker, victim].map(({ health }, index) => Number((before[index] - health).toFixed(6)))
    }
    return { game, attacker, victim, strike }
  }

  test.each([
    [['last_stand'], [0.3, 1], 'normal', [0, 13]],
    [['last_stand'], [0.5, 1], 'normal', [0, 10]],
    [['ambusher'], [1, 1], 'normal', [0, 13]],
    [['sunlover'], [1, 1], 'normal', [0, 11]],
    [['night_prowler', 'cave_dweller'], [1, 1], 'normal', [0, 10]],
    [['deep_diver', 'fireproof'], [1, 1], 'fire', [0, 6]],
    [[undefined, 'fireproof'], [1, 1], 'ice', [0, 10]],
    [['leech'], [0.5, 1], 'normal', [-0.8, 10]],
    [['barbs', 'barbs'], [1, 1], 'normal', [1, 10]],
  ])('with %j at %j of their health, a %s blow of 10 costs %j', async (passives, shares, type, losses) => {
    expect((await pair(passives, shares)).strike(10, type)).toEqual(losses)
  })

  test('one that endures outlasts one great blow, and not two', async () => {
    const { victim, strike } = await pair([undefined, 'bedrock'])
    strike(1000)
    expect(victim.health).toBe(1)
    strike(1000)
    expect(victim.isAlive).toBe(false)
  })

  test('an immunity stops only its own statuses', async () => {
    const { game, victim } = await pair([undefined, 'wide_awake'])
    for (const status of ['sleep', 'burn']) inflict(game, victim, status)
    expect([...victim.battleState.statuses.keys()]).toEqual(['burn'])
  })

  test('a blow sometimes inflicts a status', async () => {
    const { victim, strike } = await pair(['venomous'])
    for (let blows = 0; blows < 200; blows++) strike(0.01)
    expect([...victim.battleState.statuses.keys()]).toEqual(['poison'])
  })

  test('one that regenerates heals as it uses its moves', async () => {
    const { testbed, ada, lead, out } = await trainerWith('mossling', 20, { passive: 'regrowth' })
    lead.health = 10
    const foe = summonWith(testbed, 'baabble', 20, {})
    foe.nextCastAt = Infinity
    hit(ada, foe)
    testbed.tick(2)
    const before = lead.health
    const used = jest.fn()
    testbed.game.events.during('moveUsed', used)
    testbed.tick(4 * SECOND)
    expect(used).toHaveBeenCalled()
    expect(lead.health - before).toBeCloseTo(used.mock.calls.length * 0.01 * out().maxHealth)
  })
})

test('a passive and a held item multiply XP together', async () => {
  const { game, ada, lead } = await trainerWith('tuftle', 20, { passive: 'quick_study' })
  lead.held = 'scholars_medal'
  payXp(game, ada.player, lead, { xp: 100, band: undefined })
  expect(lead.xp).toBe(121)
})

test('every shipped passive and held item says what it does', () => {
  const all = [...shipped.traits.passives.values(), ...shipped.items.all().flatMap(({ held }) => held ?? [])]
  expect(all.filter((perks) => describePerks(perks, shipped).length === 0)).toEqual([])
})

describe('a creature that shelters', () => {
  async function visit(zone, passive) {
    const scene = await trainerWith('tuftle', 5, { passive })
    await scene.testbed.say(scene.ada, `/cs tp ${zone}`)
    const secondsToHarm = () => scene.testbed.tickUntil(() => scene.ada.player.health < 20, 4 * MINUTE) / SECOND
    return { ...scene, secondsToHarm }
  }

  test.each([
    ['frostpeak', 'warm_heart', 60],
    ['mangrove_mire', 'mire_guide', 45],
    ['frostpeak', 'cool_breath', 0],
  ])('in %s, with %s, puts off the harm by %d s', async (zone, passive, seconds) => {
    const [bare, sheltered] = [(await visit(zone)).secondsToHarm(), (await visit(zone, passive)).secondsToHarm()]
    expect(Math.abs(sheltered - bare - seconds)).toBeLessThanOrEqual(3)
  })

  test('lasts no longer for a second one, or for logging out, and comes back only outside', async () => {
    const { testbed, ada, add, secondsToHarm } = await visit('mangrove_mire', 'mire_guide')
    testbed.tick(30 * SECOND)
    add('oozel', 5, { passive: 'mire_guide' })
    expect(secondsToHarm()).toBeLessThan(22)
    expect(ada.chat).toContain('Oozel can no longer keep the poison from you.')
    testbed.restart()
    const again = await testbed.join()
    testbed.tick(5 * SECOND)
    expect(SHELTER.of(again.player).spent).toBeCloseTo(1, 6)
    await testbed.say(again, '/cs tp southwold')
    testbed.tick(MINUTE)
    expect(SHELTER.of(again.player).spent).toBeCloseTo(0.9, 2)
  })

  test('spends nothing where its trainer is safe anyway', async () => {
    const [wading, atNight] = [await visit('southwold', 'mire_guide'), await visit('sunscorch', 'cool_breath')]
    await wear(wading.testbed, wading.ada, ['mire_waders'])
    await wading.testbed.say(wading.ada, '/cs tp mangrove_mire')
    await atNight.testbed.say(atNight.ada, '/time set midnight')
    for (const { testbed, ada } of [wading, atNight]) {
      testbed.tick(5 * SECOND)
      expect(SHELTER.of(ada.player).spent).toBe(0)
    }
  })
})
