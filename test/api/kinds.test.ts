import { join } from 'node:path'
import { kindsOf } from '../../src/api/declared-kinds'
import { MINUTE, SECOND } from '../../src/core/time'
import { loadContent } from '../../src/game/load-content'
import { EFFECT_IDS } from '../../src/minecraft/effects'
import { describeZones } from '../../src/plugin/web/zone-facts'
import { runCli } from '../support/cli'
import { configWith } from '../support/folders'
import { folderWith } from '../support/plugin-files'
import { takeFaults } from '../support/plugins'
import { shipped, Testbed, wear } from '../support/testbed'

const FOG = {
  name: 'acid_fog',
  color: '#102030',
  keys: { sting: { type: 'integer', min: 1, max: 5 }, pause: { type: 'duration', default: '2s' } },
  check: ({ sting, pause }, complain) => sting > 3 && pause < SECOND && complain('pause', 'nobody would survive that'),
  every: ({ pause }) => pause,
  affect: ({ player, settings }) => player.damage(settings.sting),
}
const ROT = { name: 'rot', every: '1s', apply: ({ target, level }) => target.damage(level) }

const pluginWith = (hazard = {}, effects = [ROT, { name: 'ward' }]) => ({
  name: 'fog',
  module: { hazards: [{ ...FOG, ...hazard }], effects },
})
const inTheMire = (hazard) => ({
  'zones.json': ({ zones }) => (zones.find(({ id }) => id === 'mangrove_mire').hazard = hazard),
})
const load = (files, plugin = pluginWith()) => loadContent(configWith(files), kindsOf([plugin]))
const foggy = load(inTheMire({ kind: 'Acid_Fog', sting: 2, gear: ['mire_waders'], effect: 'ward' }))

async function testbedWith(plugin = pluginWith(), content = foggy) {
  const testbed = new Testbed(content)
  testbed.game.gamerules.naturalRegeneration = false
  await testbed.server.plugins.install([plugin])
  return { testbed, ada: await testbed.join() }
}

describe("a plugin's hazard", () => {
  test('warns once, and then acts at its own pace on those whom nothing protects', async () => {
    const { testbed, ada } = await testbedWith()
    const [booted, warded] = [await testbed.join('Bob'), await testbed.join('Cy')]
    await wear(testbed, booted, ['mire_waders'])
    await testbed.say(warded, '/effect give @s ward 600')
    for (const client of [ada, booted, warded]) await testbed.say(client, '/cs tp mangrove_mire')
    testbed.tick(2 * SECOND)
    expect(ada.player.health).toBe(20)
    testbed.tick(6 * SECOND)
    expect([ada, booted, warded].map(({ player }) => player.health)).toEqual([14, 20, 20])
    expect(ada.chat.filter((line) => line.startsWith('Beware'))).toEqual([
      'Beware the acid fog of Mangrove Mire. To be safe, wear Mire Waders, or have Ward.',
    ])
    expect((await testbed.say(ada, '/cs zone')).join()).toContain('Hazard: acid fog.')
  })

  test('does not reach a cave, and stepping out and back earns no time', async () => {
    const { testbed, ada } = await testbedWith()
    const { x } = testbed.strips.middleOf('mangrove_mire')
    testbed.fill('air', [x, 40, 0], [x + 3, 43, 3])
    await testbed.say(ada, `/tp ${x + 1} 40 1`)
    testbed.tick(10 * SECOND)
    expect(ada.player.health).toBe(20)
    for (const place of [`${x} 64 0`, `${x + 1} 40 1`, `${x} 64 0`]) {
      await testbed.say(ada, `/tp ${place}`)
      testbed.tick(2 * SECOND)
    }
    expect(ada.player.health).toBe(18)
  })

  test('has its colour on the map, and leaves the content fit to send to a worker', async () => {
    const { testbed } = await testbedWith()
    expect(describeZones(testbed.game).find(({ id }) => id === 'mangrove_mire').hazard).toMatchObject({
      kind: 'acid fog',
      color: 'rgb(16,32,48)',
    })
    expect(JSON.stringify(structuredClone(foggy.zones))).toBe(JSON.stringify(foggy.zones))
  })

  test('has its bugs logged, while the usual warning and pace take over', async () => {
    const affect = jest.fn(() => Promise.reject(new Error('bad gust')))
    const { testbed, ada } = await testbedWith(pluginWith({ warning: () => 7, every: () => 'soon', affect }))
    await testbed.say(ada, '/cs tp mangrove_mire')
    testbed.tick(5 * SECOND)
    await testbed.settle()
    expect(affect).toHaveBeenCalledTimes(2)
    expect(ada.chat.join()).toContain('Beware the acid fog')
    expect(takeFaults(testbed).slice(0, 2)).toEqual([
      expect.stringMatching(/^warning: /),
      expect.stringMatching(/^every: /),
    ])
  })

  test.each([
    [{ kind: 'acid_frog' }, 'kind: unknown hazard "acid_frog" (did you mean "acid_fog"?). If a plugin adds it, name'],
    [{ kind: 'acid_fog' }, 'sting: this key is missing'],
    [{ kind: 'acid_fog', sting: 6 }, 'sting: must be at most 5'],
    [{ kind: 'acid_fog', sting: 1, paws: '1s' }, 'paws: unknown key "paws" (did you mean "pause"?)'],
    [{ kind: 'acid_fog', sting: 5, pause: '5t' }, 'pause: nobody would survive that'],
    [{ kind: 'acid_fog', sting: 1, effect: 'wart' }, 'effect: unknown effect "wart" (did you mean "ward"?)'],
    [{ kind: 'poison', sting: 1 }, 'sting: unknown key "sting"'],
  ])('is checked in zones.json: %j', (hazard, error) => {
    expect(() => load(inTheMire(hazard))).toThrow(/^zones\.json:\d+:\d+ zones\[\d+\]\.hazard\./)
    expect(() => load(inTheMire(hazard))).toThrow(`hazard.${error}`)
  })
})

describe("a plugin's effect", () => {
  test('pulses, runs out, and is never sent to a client', async () => {
    const { testbed, ada } = await testbedWith()
    await testbed.say(ada, '/cs tp southwold')
    await testbed.say(ada, '/effect give @s rot 4')
    await testbed.say(ada, '/effect give @s speed 4')
    testbed.tick(5 * SECOND)
    expect(ada.player.health).toBe(17)
    expect(ada.player.effects.size).toBe(0)
    const sent = [...ada.packets('entity_effect'), ...ada.packets('remove_entity_effect')]
    expect(new Set(sent.map(({ effectId }) => effectId))).toEqual(new Set([EFFECT_IDS.get('speed')]))
  })

  test('is saved, and waits while its plugin is absent', async () => {
    const { testbed, ada } = await testbedWith()
    await testbed.say(ada, '/cs tp southwold')
    await testbed.say(ada, '/effect give @s rot 10')
    testbed.restart({ content: shipped })
    const without = await testbed.join()
    testbed.tick(MINUTE)
    expect([without.player.health, without.packets('entity_effect')]).toEqual([20, []])
    testbed.restart()
    await testbed.server.plugins.install([pluginWith()])
    const { player } = await testbed.join()
    expect(testbed.tickUntil(() => !player.effects.has('rot'), MINUTE)).toBe(10 * SECOND)
    expect(player.health).toBeLessThan(12)
  })

  test('can be named wherever content names an effect', () => {
    const rot = { effect: 'rot', duration: '3s' }
    const specials = [{ name: 'Spit', aim: 'target', radius: 2, warning: '1s', power: 1, inflicts: rot }]
    const files = {
      'items.json': ({ items }) => (Object.values(items)[0].potion = rot),
      'rules.json': ({ guardians }) => (guardians.specials = specials),
      'zones.json': ({ zones }) => (zones[0].guardian.specials = specials),
      'raids.json': ({ enemies }) => (Object.values(enemies)[0].attack.effect = rot),
      'waves.json': ({ enemies }) => (Object.values(enemies).find(({ moves }) => moves).moves[0].attack.effect = rot),
    }
    expect(load(files).rules.guardians.specials[0].inflicts).toEqual({ effect: 'rot', duration: 3 * SECOND })
    expect(() => loadContent(configWith(files))).toThrow(/^(.*unknown effect "rot".*--plugin\n?){5}$/)
  })
})

test.each([
  [[pluginWith({ name: 'cold' })], 'the game already has the hazard "cold"'],
  [[pluginWith({}, [{ name: 'speed' }])], 'Minecraft already has the effect "speed"'],
  [[{ ...pluginWith(), name: 'mist' }, pluginWith()], 'the plugin "mist" already has the hazard "acid_fog"'],
  [[pluginWith({ color: 'green' })], 'its exports: hazards.0.color: expected a colour'],
  [[pluginWith({ affect: undefined })], 'its exports: hazards.0.affect: expected a function'],
  [[pluginWith({ keys: { gear: { type: 'text' } } })], 'the hazard "acid_fog" cannot have a key named "gear"'],
  [[pluginWith({ keys: { a: { type: 'duration', default: 'long' } } })], 'the default of "a" in "acid_fog" is wrong'],
])('a bad declaration is refused (%#)', (plugins, cause) => {
  expect(() => kindsOf(plugins)).toThrow(`Cannot load the plugin "fog": ${cause}`)
})

test("validate checks the example's content, and ends whatever a plugin has left running", async () => {
  const restless = join(folderWith({ 'restless.js': 'setInterval(() => {}, 1000)' }), 'restless.js')
  const flags = ['--plugin', 'examples/sandstorm', '--plugin', restless, '--config', 'examples/sandstorm/content']
  expect(await runCli(['validate', ...flags])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('The content is valid: 3 zones'),
  })
})
