import { sumOf } from '../../../src/core/collections'
import { spawnPoolsOf } from '../../../src/game/creatures/spawner'
import { describeLines } from '../../../src/plugin/web/line-facts'
import { weathersOf } from '../../../src/zones/climates'
import { spawnOdds, whenFound } from '../../../src/zones/spawn-pool'
import { shipped } from '../../support/testbed'
import { after, nextSpawns, shareOf, zoneOf } from './support'

const pools = spawnPoolsOf(shipped)
const reedling = shipped.lines.get('reedling')

function oddsIn(zoneId, weather, pool = pools.get(zoneId)) {
  const outlook = { weather, weathers: weathersOf(zoneOf(zoneId), shipped) }
  const odds = spawnOdds(pool, { habitat: 'land', hour: 6000, light: 15, outlook }, shipped.rules.spawning)
  return Object.fromEntries([...odds].map(([{ id }, chance]) => [id, chance]))
}

test('a line that needs rain spawns only in it, as /cs spawns says', async () => {
  const { testbed, ada } = await after(['/gamemode creative', '/cs tp mangrove_mire'])
  const verdict = async () => (await testbed.say(ada, '/cs spawns')).find((line) => line.includes('reedling'))
  expect(await verdict()).toContain('not now, it waits for rain or a storm')
  expect(shareOf('reedling', nextSpawns(testbed, 150))).toBe(0)
  await testbed.say(ada, '/weather rain')
  expect(await verdict()).toMatch(/reedling 15\.0% \(rare, in rain or a storm; .*; drawn out by the rain\)/)
  expect(shareOf('reedling', nextSpawns(testbed, 150))).toBeGreaterThan(0.05)
})

test('a storm draws out the scarce lines of its types, and the odds still add up to 1', () => {
  const [clear, storm] = ['clear', 'storm'].map((weather) => oddsIn('southwold', weather))
  expect(storm.frizzlamb / storm.moolet).toBeCloseTo((3 * clear.frizzlamb) / clear.moolet)
  expect(storm.fizzkit).toBe(storm.moolet)
  expect(sumOf(Object.values(storm), (chance) => chance)).toBeCloseTo(1)
})

test('a line does not wait for weather that its zone never has', () => {
  for (const id of ['sunscorch', 'deep_dark', 'frostpeak']) {
    expect(oddsIn(id, 'clear', [reedling]).reedling).toBeGreaterThan(0)
    expect(whenFound(reedling, weathersOf(zoneOf(id), shipped))).toBe('rare')
  }
})

test('each shipped line that needs weather gets it under every wet sky of its zone', () => {
  const needs = shipped.zones.flatMap((zone) =>
    pools.get(zone.id).flatMap(({ weather }) => (weather ? [[weather, weathersOf(zone, shipped).slice(1)]] : [])),
  )
  expect(needs.length).toBeGreaterThan(0)
  for (const [needed, brought] of needs) expect(needed).toEqual(brought)
})

test('the field guide says which weather a line needs, with its odds in it', () => {
  const { haunt } = [...describeLines({ content: shipped, rules: shipped.rules })].find(({ id }) => id === 'reedling')
  expect(haunt.found).toBe('rare, in rain or a storm')
  expect(haunt.odds.map(({ when }) => when)).toEqual(['in rain', 'in a storm'])
  expect(haunt.odds[0].chance).toBeCloseTo(oddsIn('mangrove_mire', 'rain').reedling)
})
