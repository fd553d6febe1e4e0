import { WEATHERS } from '../../../src/content/weather-schema'
import { MINUTE, SECOND } from '../../../src/core/time'
import { EXTREME, surroundings } from '../../../src/game/hazards/climate'
import { warmthAround } from '../../../src/game/hazards/warmth'
import { loadContent } from '../../../src/game/load-content'
import { kinds } from '../../../src/game/hazards/kinds/cold-and-heat'
import { configWith } from '../../support/folders'
import { shipped } from '../../support/testbed'
import { after, zoneOf } from './support'

const { hazards } = shipped.rules

/** At midnight, as high up as can be, with no fire. */
const coldestIn = (zone, weather, inWater, more = {}) =>
  surroundings(
    {
      tag: { zone, depth: -1 },
      hour: 18_000,
      y: 319,
      worn: [],
      effects: new Set(),
      warmth: () => 0,
      weather,
      inWater,
      ...more,
    },
    hazards,
  )

test.each(WEATHERS)('in %s, no zone without a hazard harms, and the fur set holds', (weather) => {
  const peaks = zoneOf('frostpeak')
  for (const inWater of [false, true]) {
    for (const zone of shipped.zones.filter(({ hazard }) => !hazard))
      expect(coldestIn(zone, weather, inWater)).toBeGreaterThan(-EXTREME)
    const inFur = { climate: kinds[0].climate, worn: peaks.hazard.gear }
    expect(coldestIn(peaks, weather, inWater, inFur)).toBeGreaterThan(-EXTREME)
  }
})

test('the peaks keep their window in clear weather while it storms elsewhere, and a blizzard bites sooner', async () => {
  const secondsToHarm = async (...lines) => {
    const { testbed, ada } = await after(['/weather thunder', ...lines, '/cs tp frostpeak'])
    return testbed.tickUntil(() => ada.player.health < 20, 2 * MINUTE) / SECOND
  }
  const clear = await secondsToHarm('/weather clear frostpeak')
  expect(clear).toBeGreaterThanOrEqual(45)
  expect(clear).toBeLessThanOrEqual(90)
  expect(await secondsToHarm()).toBeLessThan(clear - 5)
})

test('/cs temp counts the weather, and says why it does not reach a player', async () => {
  const { testbed, ada } = await after(['/weather thunder', '/cs tp southwold'])
  expect(await testbed.say(ada, '/cs temp')).toEqual([
    expect.stringContaining('-15'),
    'The storm: -15',
    'Weather: storm',
  ])
  const { x } = testbed.strips.middleOf('southwold')
  testbed.fill('glass', [x, 70, 0])
  expect((await testbed.say(ada, '/cs temp')).slice(1)).toEqual(['Weather: storm, but you are under cover'])
  await testbed.say(ada, '/cs tp sunscorch')
  expect((await testbed.say(ada, '/cs temp')).slice(1)).toEqual([
    'Sunscorch: +145',
    'Weather: rain & thunder over Sunscorch, but nothing falls in the biome desert',
  ])
})

test('all that burns warms in proportion, and adds up to one fire at most', async () => {
  const { testbed, ada } = await after([])
  const { fire } = hazards.temperature
  const shareFrom = (block, count = 1) => {
    testbed.fill('air', [-3, 64, 2], [3, 64, 2])
    testbed.fill(block, [-3, 64, 2], [count - 4, 64, 2])
    return Math.round((100 * warmthAround(ada.player, fire)) / fire.warmth)
  }
  const shares = {
    lava: 100,
    'smoker[lit=true]': 70,
    'furnace[lit=false]': 0,
    'campfire[lit=false]': 0,
    magma_block: 20,
    torch: 8,
    redstone_torch: 0,
    'red_candle[lit=true,candles=3]': 6,
  }
  expect(Object.fromEntries(Object.keys(shares).map((block) => [block, shareFrom(block)]))).toEqual(shares)
  expect([shareFrom('torch', 3), shareFrom('campfire', 3)]).toEqual([24, 100])
})

test('a source of warmth that is no block is refused', () => {
  const rules = { hazards: { temperature: { fire: { sources: { furnase: 1 } } } } }
  expect(() => loadContent(configWith({ 'rules.json': JSON.stringify(rules) }))).toThrow(/furnase/)
})
