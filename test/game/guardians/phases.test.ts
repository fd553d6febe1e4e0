import { formatBlock } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { damage, kill } from '../../../src/engine/combat/damage'
import { companionOf } from '../../../src/game/creatures/companions'
import { teamOf } from '../../../src/game/creatures/trainer'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { noteWin } from '../../../src/game/guardians/waits'
import { loadContent } from '../../../src/game/load-content'
import { blockName } from '../../../src/minecraft/block-states'
import { guardianOf } from '../../../src/zones/guardian-rules'
import { wordsIn } from '../../support/fake-client'
import { configWith } from '../../support/folders'
import { carried, shipped, Testbed } from '../../support/testbed'

const POKE = { name: 'Poke', aim: 'target', radius: 2, warning: '1s', power: 1 }
const MAGMA = { block: 'magma_block', under: 'trainers', every: '60s', lasts: '60s', power: 20 }

const configOf = (phases) =>
  configWith({
    'zones.json': ({ zones }) =>
      (zones[0].guardian = {
        species: 'baabble',
        level: 2,
        health_multiplier: 100,
        specials: [POKE],
        drops: [{ item: 'emerald' }],
        phases: phases.map((phase, index) => ({ at_health: 0.7 - 0.2 * index, name: `Act ${index + 1}`, ...phase })),
      }),
  })

/** Ada outlasts anything, and has brought the guardian into its first phase. */
async function fight(...phases) {
  const config = configOf(phases)
  const testbed = Object.assign(new Testbed(loadContent(config)), { config })
  const arrive = async (name, x = 0) => {
    const client = await testbed.join(name)
    await testbed.say(client, '/effect give @s regeneration infinite 5')
    await testbed.say(client, `/tp ${x} 64 68`)
    return client
  }
  const ada = await arrive('Ada')
  testbed.tick(SECOND)
  const [alpha] = guardiansIn(testbed.game).present
  const wound = (share, attacker = ada.player) => {
    damage(testbed.game, alpha, alpha.maxHealth * share, { type: 'player_attack', attacker })
    testbed.tick()
    return Math.round((100 * alpha.health) / alpha.maxHealth)
  }
  wound(0.35)
  return { testbed, ada, alpha, wound, arrive }
}

const barOf = (client) => wordsIn(client.packets('boss_bar').findLast(({ title }) => title).title)
const herdIn = ({ game }) => [...game.island.mobs].filter((mob) => mob.isAlive && mob.guardian)

/** The blocks that a client believes to be other than they are. */
function falseBlocks(client) {
  const believed = new Map(client.packets('block_change').map((change) => [formatBlock(change.location), change]))
  return [...believed.values()]
    .filter(({ location, type }) => client.player.world.blockHolding(location) !== type)
    .map(({ type }) => blockName(type))
}

test('no two shipped guardians have the same fight, and each phase has a hint', () => {
  const plans = shipped.zones.map((zone) => guardianOf(zone, shipped))
  const outlines = plans.map(({ phases }) =>
    JSON.stringify(phases.map(({ herd, shield, ground, heals }) => [!herd, shield?.until, ground?.under, heals > 0])),
  )
  expect(new Set(outlines).size).toBe(14)
  expect(plans.flatMap(({ phases }) => phases.filter(({ hint }) => !hint))).toEqual([])
})

test.each([
  [[{ at_health: 0.3 }, { at_health: 0.5 }], 'less than that of the phase before'],
  [[{ shield: { until: 'herd' } }], 'needs a herd'],
  [[{ ground: { ...MAGMA, block: 'lava' } }], 'full, opaque block'],
])('the phases %j are refused', (phases, problem) => {
  expect(() => loadContent(configOf(phases))).toThrow(problem)
})

test('a phase is announced once, shows on the bar, and brings its own specials', async () => {
  const { testbed, ada, alpha } = await fight({ hint: 'Duck.', specials: [{ ...POKE, name: 'Jab' }] })
  expect(wordsIn(ada.packets('set_title_subtitle').at(-1).text)).toBe('Act 1')
  expect(barOf(ada)).toMatch(/ - Act 1$/)
  testbed.tickUntil(() => alpha.cast, MINUTE)
  expect(barOf(ada)).toMatch(/ - Jab! Leave the circle$/)
  expect(ada.chat.filter((line) => line.endsWith('Act 1! Duck.'))).toHaveLength(1)
})

test('a big blow skips phases, but not a shield, and a fatal one ends the fight', async () => {
  const plain = await fight({}, { herd: { count: 2 } }, {})
  plain.wound(0.5)
  expect([plain.alpha.bout.phase.plan.name, herdIn(plain.testbed)]).toEqual(['Act 3', []])
  plain.wound(1)
  expect(carried(plain.ada)).toEqual({ emerald: 1 })

  const { testbed, alpha, wound } = await fight({}, { herd: { count: 1 }, shield: { until: 'herd' } }, {})
  expect([wound(0.5), wound(0.1), alpha.bout.phase.plan.name]).toEqual([15, 15, 'Act 2'])
  kill(testbed.game, herdIn(testbed)[0])
  testbed.tick(2)
  expect([wound(0.1), alpha.bout.phase.plan.name]).toEqual([5, 'Act 3'])
})

describe('a shield', () => {
  test('of seals falls once anyone has stepped on each, even one who is waiting', async () => {
    const { testbed, ada, alpha, wound, arrive } = await fight({ shield: { until: 'seals', seals: 2 } })
    const bob = await arrive('Bob', 3)
    noteWin(testbed.game, bob.uuid, alpha.post.zone)
    const [first, second] = alpha.bout.phase.shield.seals
    expect(falseBlocks(bob)).toContain('sea_lantern')
    ada.player.moveTo(first.centre)
    expect([wound(0.1), barOf(ada)]).toEqual([65, expect.stringContaining('step on the lights (1 left)')])
    bob.player.moveTo(second.centre)
    testbed.tick()
    expect([wound(0.1), falseBlocks(bob)]).toEqual([55, []])
  })

  test('puts its seals where a player can walk to them', async () => {
    const { testbed, alpha, wound } = await fight({}, { shield: { until: 'seals', seals: 8 } })
    testbed.fill('stone', [3, 64, 70], [4, 70, 90])
    testbed.fill('air', [-12, 60, 70], [-4, 63, 90])
    wound(0.2)
    const strays = alpha.bout.phase.shield.seals.filter(({ centre: { x, y } }) => x > 3 || x < -3.5 || y !== 64)
    expect(strays).toEqual([])
  })

  test('that waits for a dodge holds while specials land, staggers when one misses, and comes back', async () => {
    const { testbed, ada, alpha, wound } = await fight({ shield: { until: 'dodge', returns_after: '5s' } })
    await testbed.say(ada, '/cs creature @s mossling 20')
    testbed.tick(20 * SECOND)
    expect(wound(0.1)).toBe(65)
    testbed.tickUntil(() => !alpha.cast, MINUTE)
    testbed.tickUntil(() => alpha.cast?.ability.name === 'Poke', MINUTE)
    ada.player.moveTo({ x: 5, y: 64, z: 68 })
    testbed.tick(1.5 * SECOND)
    expect([wound(0.1) < 56, barOf(ada)]).toEqual([true, expect.stringContaining('Staggered')])
    testbed.tick(5 * SECOND)
    expect(wound(0)).toBe(wound(0.1))
  })

  test('does not stop a creature that far outclasses the guardian, or /kill', async () => {
    const { testbed, ada, alpha, wound } = await fight({ shield: { until: 'seals' } })
    await testbed.say(ada, '/cs creature @s mossling 27')
    testbed.tick(SECOND / 4)
    expect(wound(0.3, companionOf(ada.player))).toBeLessThan(36)
    kill(testbed.game, alpha)
    expect(alpha.isAlive).toBe(false)
  })

  test('goes when a challenger comes back from a death, and the guardian heals past its phase', async () => {
    const { testbed, ada, alpha, wound, arrive } = await fight({}, { shield: { until: 'seals' } })
    const bob = await arrive('Bob', 3)
    wound(0.2, bob.player)
    testbed.leave(ada)
    const back = await arrive('Ada')
    expect([wound(0.15, back.player), alpha.bout.phase.plan.name]).toEqual([65, 'Act 1'])
  })
})

test('a herd goes for the trainer, heals the guardian, and gives no XP, drop or catch', async () => {
  const { testbed, ada, alpha } = await fight({ herd: { count: 3, level: 9 }, heals: 0.01 })
  testbed.tick(3 * SECOND)
  const herd = herdIn(testbed)
  expect(herd.map(({ target }) => target === ada.player)).toEqual([true, true, true])
  expect(alpha.health / alpha.maxHealth).toBeCloseTo(0.68)
  expect(testbed.game.events.ask('catch', { player: ada.player, mob: herd[0] }).reason).toMatch(/cannot be caught/)
  await testbed.say(ada, '/cs creature @s mossling 5')
  testbed.tick(SECOND / 4)
  for (const member of herd)
    damage(testbed.game, member, 1000, { type: 'mob_attack', attacker: companionOf(ada.player) })
  const { health } = alpha
  testbed.tick(2 * SECOND)
  expect([teamOf(ada.player)[0].xp, carried(ada), alpha.health <= health]).toEqual([0, {}, true])
})

test('a wild creature starts no fight beside a guardian, until that has fallen', async () => {
  const { testbed, ada, wound } = await fight({})
  const { x, y, z } = ada.player
  const line = [...testbed.game.content.lines.values()].find(
    ({ temperament, habitat }) => temperament === 'aggressive' && habitat === 'land',
  )
  const wild = testbed.summon(line.id, 2, [x + 1, y, z])
  testbed.tick(2 * SECOND)
  expect(wild.target).toBeUndefined()
  wound(1)
  testbed.tick(2 * SECOND)
  expect(wild.target).toBeDefined()
})

describe('changed ground', () => {
  test('forms under each challenger, on a pillar too, spares a watcher, and hurts more with each second', async () => {
    const { testbed, ada, alpha, wound, arrive } = await fight({}, { ground: MAGMA })
    alpha.bout.startSpecial = () => undefined
    testbed.fill('stone', [6, 64, 68], [6, 79, 68])
    const [bob, cy] = [await arrive('Bob'), await arrive('Cy')]
    for (const client of [bob, cy]) await testbed.say(client, '/tp 6 80 68')
    const hurts = []
    testbed.game.events.during('damaged', ({ victim, dealt }) => victim === bob.player && hurts.push(dealt))
    wound(0.2, bob.player)
    testbed.tick(SECOND)
    expect(hurts).toEqual([])
    testbed.tick(4.5 * SECOND)
    const painted = ada.packets('block_change').map(({ location }) => formatBlock(location))
    expect(painted).toEqual(expect.arrayContaining(['0 63 68', '6 79 68']))
    expect([Math.max(...hurts) > 3 * Math.min(...hurts), cy.harms]).toEqual([true, []])
  })

  test('tells a trainer whose creature stands in it', async () => {
    const { testbed, ada, alpha } = await fight({ ground: { ...MAGMA, radius: 6 } })
    alpha.think = () => {}
    const hints = jest.spyOn(testbed.game, 'actionBar')
    await testbed.say(ada, '/cs creature @s mossling 5')
    testbed.tick(4 * SECOND)
    expect(hints.mock.calls.map(([, hint]) => hint.text)).toContain('The ground is hurting Mossling! Call it back')
  })

  test('is left in the circles of a special', async () => {
    const { testbed, ada, alpha } = await fight({ ground: { ...MAGMA, under: 'specials' } })
    testbed.tickUntil(() => alpha.cast, MINUTE)
    expect(falseBlocks(ada)).toEqual([])
    testbed.tick(1.5 * SECOND)
    expect(falseBlocks(ada)).toContain('magma_block')
  })

  test('changes no block of the world, so a kill of the server leaves none, and digging gives none', async () => {
    const { testbed, ada, wound } = await fight({}, { ground: MAGMA })
    const writes = jest.spyOn(testbed.game.island, 'writeBlock')
    wound(0.2)
    testbed.tick(5 * SECOND)
    expect([falseBlocks(ada).length > 8, writes.mock.calls]).toEqual([true, []])
  })
})

test.each([
  ['a win', ({ wound }) => wound(1)],
  ['a reset', ({ testbed, ada }) => testbed.say(ada, '/cs guardian reset button_isle')],
  ['a flight', ({ testbed, ada }) => testbed.say(ada, '/tp 0 64 52')],
  ['a death', ({ testbed, ada }) => testbed.say(ada, '/kill')],
  ['the next phase', ({ wound }) => wound(0.2)],
  ['a reload', ({ testbed, ada }) => Object.assign(testbed, { config: configOf([]) }).say(ada, '/cs reload')],
])('%s ends the herd and the changed ground', async (_, end) => {
  const scene = await fight({ herd: { count: 2 }, ground: MAGMA }, {})
  const { testbed, ada } = scene
  expect([herdIn(testbed).length, falseBlocks(ada).length > 0]).toEqual([2, true])
  await end(scene)
  testbed.tick(3)
  expect([herdIn(testbed), falseBlocks(ada)]).toEqual([[], []])
})
