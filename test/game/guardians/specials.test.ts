import { MINUTE, SECOND } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { companionOf } from '../../../src/game/creatures/companions'
import { teamOf } from '../../../src/game/creatures/trainer'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { loadContent } from '../../../src/game/load-content'
import { isWater } from '../../../src/minecraft/block-traits'
import { guardianOf } from '../../../src/zones/guardian-rules'
import { configWith } from '../../support/folders'
import { shipped, Testbed } from '../../support/testbed'

const withGuardian = (guardian) =>
  loadContent(configWith({ 'zones.json': ({ zones }) => (zones[0].guardian = guardian) }))

async function meet(guardian, build = (testbed) => testbed) {
  const testbed = new Testbed(withGuardian(guardian))
  const ada = await testbed.join()
  build(testbed)
  await testbed.say(ada, '/tp 0 64 66')
  testbed.tick(2 * SECOND)
  const [alpha] = guardiansIn(testbed.game).present
  return {
    testbed,
    ada,
    alpha,
    provoke: () => damage(testbed.game, alpha, 1, { type: 'player_attack', attacker: ada.player }),
  }
}

test("each shipped guardian has specials of its own, of its zone's or its line's types", () => {
  const plans = shipped.zones.map((zone) => ({ zone, ...guardianOf(zone, shipped) }))
  const names = plans.flatMap(({ specials }) => specials.map(({ name }) => name))
  expect(new Set(names).size).toBe(2 * plans.length)
  for (const { zone, line, specials } of plans)
    for (const { type } of specials) expect([...zone.types, ...line.types]).toContain(type)
})

test('one that is given none has the usual ones, in its own type', () => {
  const content = withGuardian({ species: 'cindercub' })
  expect(guardianOf(content.zones[0], content).specials).toMatchObject([
    { name: 'Quake', type: 'fire' },
    { name: 'Eruption', type: 'fire' },
  ])
})

test('specials that cannot reach a pillar are refused', () => {
  const specials = [{ name: 'Stomp', aim: 'self', radius: 3, warning: '1s', power: 10 }]
  expect(() => withGuardian({ species: 'baabble', specials })).toThrow('on a pillar')
})

test.each(['line', 'scatter'])('a %s strikes once, in its type, and leaves its effect', async (aim) => {
  const inflicts = { effect: 'slowness', duration: '5s' }
  const specials = [{ name: 'Frost', type: 'ice', aim, radius: 2, warning: '1s', power: 10, inflicts }]
  const { testbed, ada, alpha, provoke } = await meet({ species: 'baabble', level: 2, specials })
  provoke()
  testbed.tickUntil(() => alpha.cast, MINUTE)
  ada.forget()
  testbed.tickUntil(() => !alpha.cast, MINUTE)
  expect([ada.harms, ada.player.effectLevel('slowness')]).toEqual([['mob_attack'], 1])
  expect(ada.packets('world_particles').map(({ particle }) => particle.type)).toContain('snowflake')
})

test('a flying one waits in the air, and comes within reach to fight', async () => {
  const { testbed, ada, alpha, provoke } = await meet({ species: 'gullip', level: 3 })
  expect(alpha.y).toBe(66)
  provoke()
  expect(testbed.tickUntil(() => alpha.gapTo(ada.player) < 1.1, MINUTE)).toBeLessThan(10 * SECOND)
})

test('a swimming one stays in its water, and still answers the shore', async () => {
  const flood = (testbed) => testbed.fill('water', [-5, 64, 75], [5, 68, 85])
  const { testbed, ada, alpha, provoke } = await meet({ species: 'minnip', level: 3 }, flood)
  provoke()
  expect(testbed.tickUntil(() => ada.harms.length > 0, MINUTE)).toBeLessThan(10 * SECOND)
  expect([alpha.z < 79, isWater(alpha.world.blockHolding(alpha.middle))]).toEqual([true, true])
})

test('a swimming one with a dry spot walks', async () => {
  const { testbed, alpha, provoke } = await meet({ species: 'minnip', level: 3 })
  provoke()
  testbed.tick(3 * SECOND)
  expect(alpha.z).toBeLessThan(75)
})

describe('no free time', () => {
  const { special_every } = shipped.rules.guardians

  /** A challenger who outlasts anything, right beside a guardian whose specials are all dodged. */
  async function challenge(build?) {
    const scene = await meet({ species: 'baabble', level: 5, health_multiplier: 100 }, build)
    await scene.testbed.say(scene.ada, '/effect give @s regeneration infinite 5')
    const { alpha } = scene
    alpha.continueCast = () => Boolean(alpha.cast) && !(alpha.cast = undefined)
    return scene
  }
  afterEach(() => jest.restoreAllMocks())

  test.each([
    [
      'a faint and a revival',
      (player) => companionOf(player) && damage(player.game, companionOf(player), Infinity, { type: 'mob_attack' }),
    ],
    ['a change of lead', (player) => teamOf(player).reverse()],
  ])('%s every 2 seconds puts off no special, and never leaves it without a target', async (_, trick) => {
    const { testbed, ada, alpha, provoke } = await challenge()
    await testbed.say(ada, '/tp 0 64 77')
    for (const line of ['cindercub', 'ripplet']) await testbed.say(ada, `/cs creature @s ${line} 20`)
    provoke()
    const specialsAt = []
    for (let tick = 1; tick <= 3 * special_every; tick++) {
      testbed.tick()
      expect(alpha.target).toBeDefined()
      if (alpha.cast) specialsAt.push(tick)
      if (tick % (2 * SECOND) === SECOND)
        damage(testbed.game, alpha, 1, { type: 'mob_attack', attacker: companionOf(ada.player) })
      if (tick % (2 * SECOND) === SECOND + 5) trick(ada.player)
      for (const creature of teamOf(ada.player))
        if (creature.fainted) Object.assign(creature, { fainted: false, health: 50 })
    }
    expect(specialsAt).toEqual([0.5, 1.5, 2.5].map((turns) => turns * special_every))
  })

  test('one tick beyond its leash, or offline, is enough for it to heal', async () => {
    const { testbed, ada, alpha, provoke } = await challenge()
    for (const slipAway of [() => ada.player.teleport({ x: 0, y: 64, z: 50 }), () => testbed.leave(ada)]) {
      ada.player.teleport({ x: 0, y: 64, z: 70 })
      provoke()
      testbed.tickUntil(() => testbed.game.every(SECOND / 2, alpha), SECOND)
      await testbed.join(`Onlooker${testbed.game.players.size}`).then((other) => testbed.say(other, '/tp 0 64 40'))
      slipAway()
      testbed.tick()
      expect(alpha.health).toBe(alpha.profile.maxHealth)
    }
  })

  test('it is whole again in the tick in which it beats its last challenger', async () => {
    const { testbed, ada, alpha, provoke } = await meet({ species: 'baabble', level: 40 })
    provoke()
    testbed.tickUntil(() => !ada.player.isAlive, MINUTE)
    expect([ada.player.isAlive, alpha.health]).toEqual([false, alpha.profile.maxHealth])
  })

  test('it strikes back at one who hits it from a ledge that its moves do not reach, and only then', async () => {
    const { testbed, ada, provoke } = await challenge((testbed) => testbed.fill('stone', [-4, 64, 64], [4, 79, 70]))
    await testbed.say(ada, '/tp 0 80 68')
    provoke()
    testbed.tick(10 * SECOND)
    expect(ada.harms).toEqual([])
    for (let blow = 0; blow < 20; blow++) {
      provoke()
      testbed.tick(SECOND / 2)
    }
    expect(ada.harms.length).toBeGreaterThan(4)
  })
})
