import { HOUR, MINUTE, SECOND } from '../../../src/core/time'
import { loadContent } from '../../../src/game/load-content'
import { skyOver, spellOf, turnWeather, weatherAt } from '../../../src/game/weather/skies'
import { registry } from '../../../src/minecraft/registry'
import { climateOf, weathersOf } from '../../../src/zones/climates'
import { configWith } from '../../support/folders'
import { plug } from '../../support/plugins'
import { raid } from '../../support/raiding'
import { shipped, Testbed } from '../../support/testbed'
import { after, skyOn, zoneOf } from './support'

const FADE = 64
const CLEAR = { rain: 0, thunder: 0 }
const STORMY = { rain: 1, thunder: 1 }

test("a zone's climate follows its role, whatever it is called", () => {
  const climates = { southwold: 'mild', jungle: 'humid', shoals: 'sea', northwood: 'cold', sunscorch: 'dry' }
  for (const [id, climate] of Object.entries(climates)) expect(climateOf(zoneOf(id), shipped)).toBe(climate)
  const own = { ...zoneOf('southwold'), id: 'own' }
  expect(climateOf({ ...own, biomes: ['savanna'] }, shipped)).toBe('dry')
  expect(climateOf({ ...own, hazard: { kind: 'cold' } }, shipped)).toBe('cold')
  expect(climateOf({ ...own, biomes: [], climate: 'sea' }, shipped)).toBe('sea')
  expect(weathersOf(zoneOf('frostpeak'), shipped)).toEqual(['clear', 'snow', 'blizzard'])
  expect(weathersOf(zoneOf('lush_caves'), shipped)).toEqual(['clear'])
})

test('a world starts clear, and then each zone has clear and wet spells by turns, of the lengths of its climate', () => {
  const { game } = new Testbed()
  game.gamerules.doWeatherCycle = true
  const changes = []
  game.events.during('weatherChanged', ({ zone, sky }) => changes.push({ zone, sky, at: game.now }))
  for (game.now = 0; game.now < 5 * HOUR; game.now += SECOND) turnWeather(game)
  for (const zone of shipped.zones) {
    const own = changes.filter((change) => change.zone === zone)
    expect([zone.id, own.length > 0]).toEqual([zone.id, !zone.cave && zone.id !== 'sunscorch'])
    const { clear_for, wet_for } = shipped.rules.weather.climates[climateOf(zone, shipped)]
    own.forEach(({ sky, at }, index) => {
      const [shortest, longest] = index % 2 === 0 ? clear_for : wet_for
      expect(sky === 'clear').toBe(index % 2 === 1)
      expect(at - (own[index - 1]?.at ?? 0)).toBeGreaterThanOrEqual(shortest)
      expect(at - (own[index - 1]?.at ?? 0)).toBeLessThanOrEqual(longest + SECOND)
    })
  }
  expect(new Set(changes.map(({ sky }) => sky))).toEqual(new Set(['clear', 'rain', 'thunder']))
})

test('/weather sets every zone or one, for a time that runs only with doWeatherCycle', async () => {
  const { testbed, ada, game } = await after(['/weather rain 5s', '/weather thunder jungle 1d'])
  const skies = () => ['southwold', 'jungle', 'lush_caves'].map((id) => skyOver(game, zoneOf(id)))
  testbed.tick(10 * SECOND)
  expect(skies()).toEqual(['rain', 'thunder', 'clear'])
  const guest = await testbed.join('Bob', { isOperator: false })
  expect(await testbed.say(guest, '/cs weather')).toEqual(
    expect.arrayContaining(['Jungle: storm', 'Frostpeak: snow', 'Sunscorch: overcast']),
  )
  expect(await testbed.say(guest, '/weather clear')).toEqual([expect.stringContaining('permission')])
  await testbed.say(ada, '/gamerule doWeatherCycle true')
  testbed.tick(6 * SECOND)
  expect(skies()).toEqual(['clear', 'thunder', 'clear'])
  for (const [line, error] of [
    ['/weather rain lush_caves', 'is underground'],
    ['/weather rain jungel', 'did you mean "jungle"'],
    ['/weather rain 5x', 'is not a time'],
    ['/weather rain 0', 'at least one tick'],
  ])
    expect(await testbed.say(ada, line)).toEqual([expect.stringContaining(error)])
  expect(skies()).toEqual(['clear', 'thunder', 'clear'])
})

test("the weather outlives a crash, and follows a zone's new id", async () => {
  const { testbed } = await after(['/weather thunder jungle 1d'])
  const overlay = { extends: 'shipped', zones: [{ id: 'wilds', was: 'jungle' }] }
  const content = loadContent(configWith({ 'zones.json': JSON.stringify(overlay) }))
  testbed.restart({ how: 'crash', content })
  expect(spellOf(testbed.game, zoneOf('wilds', content))).toMatchObject({ sky: 'thunder', ticksLeft: 20 * MINUTE })
})

test('what falls is what a client draws: by biome and height, and nothing underground', async () => {
  const { testbed, game } = await after(['/weather rain'])
  const patch = (biome, x) => testbed.fill('air', [x, 64, 0], [x + 3, 200, 3], biome)
  patch('taiga', 0)
  patch('savanna', 4)
  patch('grove', 8)
  testbed.fill('air', [0, 40, 0], [3, 43, 3])
  const places = [
    [0, 150],
    [0, 170],
    [4, 64],
    [8, 64],
    [0, 41],
  ]
  expect(places.map(([x, y]) => weatherAt(game, { x, y, z: 0 }))).toEqual(['rain', 'snow', 'clear', 'snow', 'clear'])
})

describe('a client', () => {
  test("fades to each zone's sky as it crosses, and one that joins has it at once", async () => {
    const { testbed, ada } = await after(['/weather thunder shoals', '/tp 126 64 0'])
    expect(skyOn(ada)).toEqual(CLEAR)
    await testbed.say(ada, '/tp 130 64 0')
    expect(skyOn(ada).rain).toBeGreaterThan(0)
    expect(skyOn(ada).rain).toBeLessThan(1)
    testbed.tick(FADE)
    expect(skyOn(ada)).toEqual(STORMY)
    expect(skyOn(await testbed.join('Bob'))).toEqual(CLEAR)
    testbed.leave(ada)
    const again = await testbed.join()
    expect(skyOn(again)).toEqual(STORMY)

    // It keeps its sky through a respawn, so it must be told of the camp's.
    await testbed.say(again, '/kill')
    again.send('client_command', { actionId: 'perform_respawn' })
    await testbed.settle()
    testbed.tick(FADE)
    expect(skyOn(again)).toEqual(CLEAR)
  })

  test('has no weather in a raid, and has it again afterwards', async () => {
    const { testbed, ada } = await raid({ before: ['/weather thunder'] })
    testbed.tick(SECOND)
    expect(skyOn(ada)).toEqual(CLEAR)
    await testbed.say(ada, '/cs leave')
    expect(skyOn(ada)).toEqual(STORMY)
  })

  test('sees lightning under thunder, which harms nothing and does not reach a cave', async () => {
    const rules = { ...shipped.rules, weather: { ...shipped.rules.weather, lightning_every: SECOND } }
    const { testbed, ada, game } = await after(['/weather rain'], { ...shipped, rules })
    testbed.fill('air', [0, 40, 0], [3, 43, 3])
    const bob = await testbed.join('Bob')
    await testbed.say(bob, '/tp 1 40 1')
    const boltsOf = (client) =>
      client.packets('spawn_entity').filter(({ type }) => type === registry.entitiesByName.lightning_bolt.id)
    const harm = jest.fn()
    for (const event of ['blockChanged', 'damaged']) game.events.during(event, harm)
    testbed.tick(10 * SECOND)
    expect(boltsOf(ada)).toEqual([])
    await testbed.say(ada, '/weather thunder')
    testbed.tick(20 * SECOND)
    await testbed.say(ada, '/weather clear')
    testbed.tick(3 * SECOND)
    expect(boltsOf(ada).length).toBeGreaterThan(2)
    expect(ada.packets('entity_destroy').flatMap(({ entityIds }) => entityIds)).toEqual(
      expect.arrayContaining(boltsOf(ada).map(({ entityId }) => entityId)),
    )
    expect([boltsOf(bob), harm.mock.calls]).toEqual([[], []])
  })
})

test('a plugin reads, sets and hears of the weather', async () => {
  const { testbed } = await after([])
  const { weather, events } = await plug(testbed)
  const heard = []
  events.on('weatherChanged', ({ zone, sky }) => heard.push([zone.id, sky]))
  weather.set('button_isle', 'thunder', '1m')
  testbed.tick()
  expect(heard).toEqual([['button_isle', 'thunder']])
  expect([weather.of('button_isle'), weather.of('jungle')]).toEqual(['thunder', 'clear'])
  expect([0, 9000].map((x) => weather.at({ x, y: 64, z: 0 }))).toEqual(['storm', undefined])
  expect(() => weather.set('jungle', 'hail')).toThrow('weather.set')
  expect(() => weather.set('deep_dark', 'rain')).toThrow('underground')
  expect(() => weather.of('jungel')).toThrow('jungle')
})
