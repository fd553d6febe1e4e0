import { STATS } from '../../../src/content/perks-schema'
import { Random } from '../../../src/core/random'
import { SECOND } from '../../../src/core/time'
import { profileOf, statOf } from '../../../src/game/creatures/profile'
import { profileOfMember } from '../../../src/game/creatures/team'
import { BOX, boxOf, creaturesOf, teamOf } from '../../../src/game/creatures/trainer'
import { belatedTraits, PLAIN, rollTraits } from '../../../src/game/creatures/traits'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { sidebarFor } from '../../../src/game/guide/sidebar'
import { plainText } from '../../../src/minecraft/text'
import { ADA, oldWorld } from '../../support/saved-worlds'
import { click, shipped, Testbed } from '../../support/testbed'
import { summonWith, trainerWith } from './support'

const GLOWING = 0x40
const lines = [...shipped.lines.values()]
const ivs = (changes) => ({ ivs: { ...PLAIN.ivs, ...changes } })

describe('traits', () => {
  const random = Random.seeded(1)
  const rolls = lines.flatMap((line) =>
    Array.from({ length: 60 }, () => ({ line, traits: rollTraits(line, shipped, random) })),
  )

  test('differ from one creature to the next, and every nature and passive turns up', () => {
    expect(new Set(rolls.map(({ traits }) => JSON.stringify(traits))).size).toBe(rolls.length)
    expect(new Set(rolls.map(({ traits }) => traits.nature))).toEqual(new Set(shipped.traits.natures.keys()))
    expect(new Set(rolls.map(({ traits }) => traits.passive))).toEqual(new Set(shipped.traits.passives.keys()))
    expect(shipped.traits.passives.size).toBeGreaterThanOrEqual(15)
    const shinies = rolls.filter(({ traits }) => traits.isShiny).length
    expect([shinies > 0, shinies < rolls.length / 100]).toEqual([true, true])
  })

  test('leave the average creature as strong as a plain one', () => {
    const gains = rolls.map(({ line, traits }) => statOf('attack', line, 1, shipped, { traits }) / line.stats.attack)
    expect(gains.reduce((sum, gain) => sum + gain) / gains.length).toBeCloseTo(1, 2)
  })

  test('never let a starter shelter its trainer', () => {
    const ofStarters = rolls.filter(({ line }) => shipped.starters.lines.includes(line.id))
    expect(ofStarters.filter(({ traits }) => shipped.traits.passives.get(traits.passive).shelters)).toEqual([])
  })

  test('come with a wild spawn, but not to a guardian', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    Object.assign(testbed.game.gamerules, { creatureTraits: true, doMobSpawning: true })
    const spawned = []
    testbed.game.events.during('creatureSpawned', ({ creature }) => spawned.push(creature.profile.traits))
    testbed.tickUntil(() => spawned.length >= 3, 60 * SECOND)
    expect(spawned.slice(0, 3).map(({ nature }) => typeof nature)).toEqual(['string', 'string', 'string'])
    const { x, y, z } = guardiansIn(testbed.game).posts[0].spot
    await testbed.say(ada, `/tp @s ${x + 8} ${y} ${z}`)
    testbed.tick(2 * SECOND)
    expect(guardiansIn(testbed.game).present[0].profile.traits).toEqual({
      ...PLAIN,
      size: shipped.rules.guardians.scale,
    })
  })

  test('stay with a catch through a crash, and it is told how it compares', async () => {
    const { testbed, ada } = await trainerWith('baabble', 5)
    await testbed.say(ada, '/cs give @s ultra_orb')
    await testbed.say(ada, '/tp @s 0 64 0 0 10')
    const traits = { ...ivs({ speed: 30, health: 2 }), nature: 'fierce', passive: 'charmer', size: 1.19, isShiny: true }
    summonWith(testbed, 'baabble', 5, traits, { x: 0.5, y: 64, z: 4.5 }).health = 1
    ada.send('use_item', { hand: 0, sequence: 1 })
    testbed.tick(6 * SECOND)
    expect(ada.chat).toContain(
      'Baabble is Shiny, Huge, Fierce (+Attack, -Health). Its ability is Charmer: +25% power for your orbs. Of your 2, it has the best Attack and Speed.',
    )
    testbed.restart({ how: 'crash' })
    expect(teamOf((await testbed.join()).player)[1]).toMatchObject({ traits, firstTrainer: { name: 'Ada' } })
  })
})

describe('a creature from an older save', () => {
  test('is no weaker in any stat, whatever its line and id', () => {
    const weaker = lines.flatMap((line) =>
      [1, 20, 47, 100].flatMap((level) => {
        const traits = belatedTraits(`${line.id}-${level}`, line, shipped)
        return STATS.filter(
          (stat) => statOf(stat, line, level, shipped, { traits }) < statOf(stat, line, level, shipped),
        )
      }),
    )
    expect(weaker).toEqual([])
  })

  test.each([1, 2, 3])('of schema %d gains traits, the same at every load', async (schema) => {
    const testbed = new Testbed(undefined, (folder) => oldWorld(schema, folder))
    const load = async () => creaturesOf((await testbed.join('Ada', { isOperator: false, uuid: ADA })).player)
    const creatures = await load()
    expect(creatures.length).toBeGreaterThan(0)
    for (const creature of creatures) {
      const [now, was] = [
        profileOfMember(testbed.game, creature),
        profileOf(shipped.lines.get(creature.line), creature.level, shipped),
      ]
      expect(creature).toMatchObject({
        traits: { nature: expect.any(String), passive: expect.any(String) },
        firstTrainer: { uuid: ADA },
      })
      expect(now.form).toBe(was.form)
      for (const stat of ['maxHealth', 'attack', 'defense', 'speed'])
        expect(now[stat]).toBeGreaterThanOrEqual(was[stat])
    }
    for (const how of ['crash', 'stop']) {
      testbed.restart({ how })
      expect((await load()).map(({ traits }) => traits)).toEqual(creatures.map(({ traits }) => traits))
    }
  })

  test('keeps a form that now needs a trade', async () => {
    const { testbed, ada } = await trainerWith('tuftle', 5)
    BOX.set(ada.player, [{ id: 'old', line: 'blotlet', level: 17, xp: 0, health: 9, fainted: false }])
    testbed.restart()
    expect(profileOfMember(testbed.game, boxOf((await testbed.join()).player)[0]).name).toBe('Inkognito')
  })
})

test('a wild shiny glows, sparkles and is announced, and another does not', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const sparks = () => ada.packets('world_particles').filter(({ particle }) => particle.type === 'end_rod').length
  const dull = summonWith(testbed, 'baabble', 5, {})
  testbed.tick(2 * SECOND)
  expect([ada.metadata(dull.id, 'shared_flags') ?? 0, sparks()]).toEqual([0, 0])
  const shiny = summonWith(testbed, 'baabble', 5, { isShiny: true })
  testbed.tick(2 * SECOND)
  expect([ada.metadata(shiny.id, 'shared_flags'), sparks()]).toEqual([GLOWING, 2])
  expect(ada.chat).toContain('Something glitters nearby: a shiny Baabble! The sidebar shows the way.')
})

test('the sidebar leads to a wild shiny until it is gone', async () => {
  const testbed = new Testbed()
  const { player } = await testbed.join()
  const rows = () => sidebarFor(testbed.game, player).rows.map(plainText).join('\n')
  const shiny = summonWith(testbed, 'baabble', 5, { isShiny: true }, { x: player.x + 40, y: 64, z: player.z })
  expect(rows()).toMatch(/✦ Shiny Baabble\n. 40 blocks east/)
  shiny.remove()
  expect(rows()).not.toMatch(/Shiny/)
})

test('a card shows which of a line is better at what, whatever their levels', async () => {
  const { testbed, ada, add, lore } = await trainerWith('tuftle', 3, { ...ivs({ attack: 31 }), passive: 'thick_coat' })
  add('tuftle', 6, { nature: 'playful' })
  await testbed.say(ada, '/cs team')
  const starred = (label) => lore(label).flatMap((row) => /(\w+) \d+ (\S+) ★ best of your 2/.exec(row)?.slice(1) ?? [])
  expect([starred('Tuftle Lv 3'), starred('Tuftle Lv 6')]).toEqual([
    ['Attack', '+9%'],
    ['Speed', '+8%'],
  ])
  expect(lore('Tuftle Lv 3')).toEqual(
    expect.arrayContaining(['Ability: Thick Coat', ' +8% Defense', 'First trainer: Ada']),
  )
})

test('the box sorts and filters, and stays as it is stored', async () => {
  const { testbed, ada, lead, press, names } = await trainerWith('tuftle', 5)
  const boxed = (line, level, traits) => ({ ...lead, id: line + level, line, level, traits: { ...PLAIN, ...traits } })
  const stored = [
    boxed('tuftle', 2, ivs({ speed: 31 })),
    boxed('minnip', 4, { isShiny: true }),
    boxed('baabble', 3),
    boxed('tuftle', 5),
  ]
  BOX.set(ada.player, [...stored])
  const levels = () =>
    names()
      .flatMap((name) => /Lv (\d)/.exec(name)?.[1] ?? [])
      .join('')
  await testbed.say(ada, '/cs box')
  const orders = Array.from({ length: 4 }, () => (press('Sort'), levels()))
  expect(orders).toEqual(['5432', '3425', '3425', '2435'])
  click(ada, 21, { button: 1 })
  testbed.tick()
  expect(names()).toContain('Sort: Line')
  press('Show')
  expect(names()).toEqual(['Shiny', 'Normal', 'Water', 'Baabble line', 'Minnip line', 'Tuftle line', 'All'])
  const shown = ['Shiny', 'Normal', 'Tuftle line'].map((filter) => {
    press(filter)
    const seen = levels()
    press('Show')
    return seen
  })
  expect(shown).toEqual(['4', '325', '25'])
  await testbed.say(ada, '/cs box')
  expect([levels(), boxOf(ada.player)]).toEqual(['3425', stored])
})

test('a flood of clicks sorts the box only once a tick', async () => {
  const { testbed, ada, names } = await trainerWith('tuftle', 5)
  await testbed.say(ada, '/cs box')

  for (let clicks = 0; clicks < 6; clicks++) click(ada, 21)
  testbed.tick()
  expect(names()).toContain('Sort: Level')
})
