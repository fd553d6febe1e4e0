import { MINUTE, SECOND } from '../../../src/core/time'
import { teamOf } from '../../../src/game/creatures/trainer'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { TEMPERATURE } from '../../../src/game/hazards/temperature'
import { loadContent } from '../../../src/game/load-content'
import { configWith } from '../../support/folders'
import { hit, shipped, Testbed } from '../../support/testbed'

/** A newcomer at the start of a world that has it there. */
async function startAt(place, content = shipped) {
  const testbed = new Testbed(content)
  testbed.game.island.spawn = typeof place === 'string' ? testbed.strips.middleOf(place) : place
  const ada = await testbed.join()
  const walk = (x) => testbed.say(ada, `/tp ~${x} ~ ~`)
  return { testbed, ada, walk }
}

const CAMP = { x: 0.5, y: 64, z: 0.5 }
const BY_THE_GUARDIAN = { x: 0.5, y: 64, z: 77.5 }

test.each([
  ['frostpeak', 'freeze'],
  ['sunscorch', 'dry_out'],
  ['mangrove_mire', 'magic'],
])('a start in %s does no harm, and the land just outside the camp does', async (zone, harm) => {
  const hasty = loadContent(configWith({ 'rules.json': ({ hazards }) => (hazards.temperature.drift = '5s') }))
  const { testbed, ada, walk } = await startAt(zone, hasty)
  testbed.tick(20 * SECOND)
  expect([ada.harms, TEMPERATURE.of(ada.player).degrees, ada.player.effects.size]).toEqual([[], 0, 0])
  await walk(18)
  testbed.tick(20 * SECOND)
  expect(ada.harms).toContain(harm)
})

test.each(['lava', 'water'])('a start in %s does no harm, and /kill still does', async (block) => {
  const { testbed, ada } = await startAt(CAMP)
  testbed.fill(block, [0, 64, 0], [0, 66, 0])
  testbed.tick(20 * SECOND)
  await testbed.say(ada, '/kill')
  expect(ada.harms).toEqual(['generic_kill'])
})

describe('an aggressive creature', () => {
  test('leaves alone a player in the camp, and their creature, even when they fight another', async () => {
    const { testbed, ada } = await startAt(CAMP)
    await testbed.say(ada, '/cs creature @s mossling 20')
    const [wolf, prey] = [testbed.summon('scruffle', 30, [3, 64, 0]), testbed.summon('baabble', 2, [0, 64, 2])]
    hit(ada, prey)
    expect(testbed.tickUntil(() => wolf.target ?? !prey.isAlive, MINUTE)).toBeLessThan(MINUTE)
    testbed.tick(5 * SECOND)
    expect([wolf.lastFoughtAt, wolf.health]).toEqual([-Infinity, wolf.profile.maxHealth])
  })

  test('gives up on one who flees into the camp, whose creature then stops too', async () => {
    const { testbed, ada, walk } = await startAt(CAMP)
    await testbed.say(ada, '/cs creature @s tuftle 12')
    await walk(18)
    const wolf = testbed.summon('scruffle', 12, [22, 64, 0])
    expect(testbed.tickUntil(() => wolf.contributions.size > 0, MINUTE)).toBeLessThan(MINUTE)
    await walk(-2)
    ada.forget()
    testbed.tick(5 * SECOND)
    expect(ada.packets('damage_event')).toEqual([])
  })
})

test.each([
  ['a blow', (ada, wild) => hit(ada, wild)],
  ['an orb that does not hold', (ada, wild) => wild.breakFree(ada.player)],
])('%s from inside the camp is answered, for as long as the fight goes on', async (_, provoke) => {
  const { testbed, ada } = await startAt(CAMP)
  await testbed.say(ada, '/effect give @s regeneration infinite 5')
  provoke(ada, testbed.summon('baabble', 5, [0, 64, 2]))
  testbed.tick(20 * SECOND)
  ada.forget()
  testbed.tick(5 * SECOND)
  expect(ada.harms).toContain('mob_attack')
})

describe('a guardian beside the start', () => {
  test('ignores a newcomer, beats one who hits it, and ignores them again once they are back', async () => {
    const { testbed, ada } = await startAt(BY_THE_GUARDIAN)
    testbed.tick(20 * SECOND)
    expect(ada.harms).toEqual([])
    hit(ada, guardiansIn(testbed.game).present[0])
    expect(testbed.tickUntil(() => !ada.player.isAlive, MINUTE)).toBeLessThan(MINUTE)
    ada.send('client_command', { actionId: 'perform_respawn' })
    await testbed.settle()
    ada.forget()
    testbed.tick(20 * SECOND)
    expect([ada.player.isAlive, ada.harms]).toEqual([true, []])
  })

  test("spares a bystander and their creature the circles and the effects of another's fight", async () => {
    const inflicts = { effect: 'poison', duration: '1m' }
    const specials = [{ name: 'Spores', aim: 'target', radius: 6, warning: '1s', power: 10, inflicts }]
    const guardian = { species: 'baabble', level: 2, specials }
    const content = loadContent(configWith({ 'zones.json': ({ zones }) => (zones[0].guardian = guardian) }))
    const { testbed, ada } = await startAt(BY_THE_GUARDIAN, content)
    const bob = await testbed.join('Bob')
    await testbed.say(bob, '/cs creature @s mossling 5')
    const { health } = teamOf(bob.player)[0]
    testbed.tick(SECOND)
    hit(ada, guardiansIn(testbed.game).present[0])
    expect(testbed.tickUntil(() => ada.player.effects.has('poison'), MINUTE)).toBeLessThan(MINUTE)
    expect([bob.harms, bob.player.effects.size, teamOf(bob.player)[0].health]).toEqual([[], 0, health])
  })
})
