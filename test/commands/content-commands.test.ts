import { HOUR, SECOND } from '../../src/core/time'
import { damage } from '../../src/engine/combat/damage'
import { give } from '../../src/engine/items/mail'
import { containersIn } from '../../src/game/containers/containers'
import { companionOf } from '../../src/game/creatures/companions'
import { spawnPoolsOf } from '../../src/game/creatures/spawner'
import { guardiansIn } from '../../src/game/guardians/posts'
import { waitOf, WINS } from '../../src/game/guardians/waits'
import { TEMPERATURE } from '../../src/game/hazards/temperature'
import { wordsIn } from '../support/fake-client'
import { configWith, shippedText } from '../support/folders'
import { carried, Testbed, wear } from '../support/testbed'

async function setUp() {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const reload = (files) => {
    testbed.config = configWith(files)
    return testbed.say(ada, '/cs reload')
  }
  return { testbed, ada, reload }
}

describe('reload', () => {
  test('says what changed, and the game goes by it at once', async () => {
    const { testbed, ada, reload } = await setUp()
    const [moved, kept] = spawnPoolsOf(testbed.game.content)
      .get('button_isle')
      .map(({ id }, index) => testbed.summon(id, 5, [20, 64, index]))
    const { id } = moved.profile.line
    const said = await reload({
      'zones.json': (file) => {
        file.zones[0].levels = [3, 11]
        file.species = { [id]: 'jungle' }
      },
    })
    expect(said).toEqual([
      `Read zones.json from ${testbed.config}, and the shipped creatures.json, traits.json, items.json, rules.json, raids.json, waves.json, people.json, travel.json, fishing.json, ending.json, landmarks.json, roles.json. No player owns anything that is not defined`,
      'Zones: changed button_isle (levels)',
      `Pins: added ${id}`,
      `Now spawning in jungle: ${id}`,
      'Reloaded',
    ])
    expect((await testbed.say(ada, '/cs zone'))[0]).toBe('Button Isle (Lv 3-11)')
    expect([moved.isAlive, kept.isAlive]).toEqual([false, true])
  })

  test('finds no change in the same file as Notepad saves it', async () => {
    const { reload } = await setUp()
    const text = `\ufeff${shippedText('zones.json').replaceAll('"plains"', '"Minecraft:Plains"').replaceAll('\n', '\r\n')}`
    expect(await reload({ 'zones.json': text })).toEqual([
      expect.stringMatching(/^Read zones.json/),
      'Reloaded: nothing changed',
    ])
  })

  test('of a bad file names the place, and the old rules run on', async () => {
    const { testbed, reload } = await setUp()
    const { content } = testbed.game
    const said = await reload({ 'zones.json': ({ zones }) => (zones[3].biomes[0] = 'dessert') })
    expect(said).toEqual([
      expect.stringMatching(/^zones.json:\d+:\d+ zones\[3].*"desert"/),
      'Not reloaded: the old rules run on',
    ])
    expect(testbed.game.content === content).toBe(true)
  })

  test('stores a new layout, and warns of a broken ladder', async () => {
    const { testbed, reload } = await setUp()
    const said = await reload({
      'zones.json': (file) => {
        file.level_pressure.floor = 0.5
        file.zones.at(-1).levels = [70, 80]
      },
    })
    expect(said).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^Tagged the world/),
        expect.stringMatching(/^Warning: Deep Dark/),
      ]),
    )
    expect(testbed.store.loadLayout().level_pressure.floor).toBe(0.5)
  })

  test("leaves a guardian its wounds, bar, moves, leash and reward, and another's timer", async () => {
    const { testbed, ada, reload } = await setUp()
    const guardians = guardiansIn(testbed.game)
    WINS.set(testbed.game.saves.player('bob'), [{ zone: 'jungle', backAt: HOUR, resets: 0 }])
    await testbed.say(ada, '/effect give @s resistance infinite 4')
    await testbed.say(ada, '/tp 0 64 72')
    testbed.tick(SECOND)
    const [guardian] = guardians.present
    const wound = (share) =>
      damage(testbed.game, guardian, guardian.profile.maxHealth * share, {
        type: 'player_attack',
        attacker: ada.player,
      })
    wound(0.5)
    await reload({ 'zones.json': ({ zones }) => (zones[0].guardian.drops = [{ item: 'diamond' }]) })
    expect(testbed.tickUntil(() => guardian.cast, 20 * SECOND)).toBeLessThan(Infinity)
    expect([guardians.present.length, guardian.health / guardian.profile.maxHealth]).toEqual([1, 0.5])
    expect(ada.packets('boss_bar').filter(({ action }) => action <= 1)).toHaveLength(1)
    guardian.moveTo({ x: 0, y: 64, z: 40 })
    testbed.tick()
    expect([guardian.z, guardian.health]).toEqual([80.5, guardian.profile.maxHealth])
    wound(1)
    expect([carried(ada), waitOf(testbed.game, 'bob', { id: 'jungle' })]).toEqual([{ diamond: 1 }, HOUR])
  })

  test('says how many players, online or not, and how many containers have what is no longer defined', async () => {
    const { testbed, ada, reload } = await setUp()
    await reload({
      'items.json': ({ items }) => (items.charm = { name: 'Charm', looks_like: 'feather' }),
      'creatures.json': ({ lines }) => (lines.twin = lines.mossling),
    })
    const bob = await testbed.join('Bob')
    for (const line of ['/cs give Ada charm', '/cs creature Ada twin 5', '/cs creature Bob twin 5'])
      await testbed.say(ada, line)
    testbed.leave(bob)
    const charm = { item: 'charm', count: 1 }
    give(testbed.game, 'someone', [charm])
    containersIn(testbed.game.island).restore({ x: 0, y: 0, z: 0 }, { slots: [charm] })
    containersIn(testbed.game.island).noteChange(containersIn(testbed.game.island).at({ x: 0, y: 0, z: 0 }))
    testbed.server.save()
    expect(await reload({})).toContainEqual(
      expect.stringMatching(
        /^Warning: 3 players own, and 1 container holds, something that is no longer defined: charm, twin\./,
      ),
    )
  })

  test('keeps a creature and an item whose definitions go, until they return', async () => {
    const { testbed, ada, reload } = await setUp()
    const additions = {
      'items.json': ({ items }) => (items.charm = { name: 'Charm', looks_like: 'feather' }),
      'creatures.json': ({ lines }) => (lines.twin = lines.mossling),
    }
    const look = () => {
      testbed.tick(SECOND)
      const { components } = ada.packets('window_items').at(-1).items[36]
      return [
        wordsIn(components.find(({ type }) => type === 'item_name').data),
        companionOf(ada.player)?.profile.line.id,
      ]
    }
    await reload(additions)
    for (const line of ['/cs give @s charm', '/cs creature @s twin 5']) await testbed.say(ada, line)
    await reload({})
    expect(look()).toEqual(['Unknown item (charm)', undefined])
    await reload(additions)
    expect(look()).toEqual(['Charm', 'twin'])
  })

  test('shows a name with § in no other colour', async () => {
    const { testbed, ada, reload } = await setUp()
    await reload({ 'zones.json': ({ zones }) => (zones[0].name = '§4Île') })
    for (const line of ['/cs zone', '/cs guardians', '/cs guide', '/cs spawns']) await testbed.say(ada, line)
    testbed.tick(3 * SECOND)
    const sent = JSON.stringify(ada.all, (_, value) => (typeof value === 'bigint' ? 0 : value))
    expect([sent.includes('4Île'), sent.includes('§')]).toEqual([true, false])
  })
})

test('spawns gives the odds that the spawner uses, and why a line stays away', async () => {
  const { testbed, ada } = await setUp()
  const nightly = spawnPoolsOf(testbed.game.content)
    .get('button_isle')
    .find(({ hours }) => hours === 'night')
  const said = await testbed.say(ada, '/cs spawns')
  expect(said.slice(0, 2)).toEqual([
    'Button Isle (Lv 2-10), by day, in light 15',
    'Nothing spawns now: doMobSpawning is false',
  ])
  expect(said.join('\n')).toContain(`${nightly.id} not now, it is day`)
  const onLand = said.flatMap((line) => /^Land: \w+ ([\d.]+)%/.exec(line)?.[1] ?? []).map(Number)
  expect(onLand.reduce((sum, share) => sum + share)).toBeCloseTo(100, 0)
  await testbed.say(ada, '/time set midnight')
  expect((await testbed.say(ada, '/cs spawns')).join('\n')).toMatch(new RegExp(`${nightly.id} [\\d.]+%`))
})

test('temp lists parts that add up to where the body goes', async () => {
  const { testbed, ada } = await setUp()
  await testbed.say(ada, '/cs tp frostpeak')
  await wear(testbed, ada, ['fur_hood', 'fur_coat', 'fur_leggings', 'fur_boots'])
  const [summary, ...parts] = await testbed.say(ada, '/cs temp')
  const total = Number(/surroundings (-\d+)/.exec(summary)[1])
  expect(parts).toEqual([expect.stringMatching(/^Frostpeak: -\d+$/), expect.stringMatching(/^Gear: \+\d+$/)])
  expect(Math.abs(parts.reduce((sum, part) => sum + Number(part.split(': ')[1]), 0) - total)).toBeLessThanOrEqual(1)
  testbed.tick(100 * SECOND)
  expect(TEMPERATURE.of(ada.player).degrees / total).toBeCloseTo(0.63, 1)
})
