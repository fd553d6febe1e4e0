import { distance } from '../../../src/core/geometry'
import { Random } from '../../../src/core/random'
import { MINUTE, SECOND } from '../../../src/core/time'
import { spawnPoolsOf } from '../../../src/game/creatures/spawner'
import { loadContent } from '../../../src/game/load-content'
import { isSolid, isWater } from '../../../src/minecraft/block-traits'
import { TAG_RULES } from '../../../src/zones/layout'
import { configWith } from '../../support/folders'
import { Testbed } from '../../support/testbed'

/** Records what spawns, and takes it away again so that the caps never bind. */
function survey(testbed, count, mostTicks = 10 * MINUTE) {
  const spawns = []
  testbed.game.events.during('creatureSpawned', ({ creature }) => {
    spawns.push({ ...creature.position, ...creature.profile })
    creature.remove()
  })
  testbed.game.gamerules.doMobSpawning = true
  testbed.tickUntil(() => spawns.length >= count, mostTicks)
  return spawns
}

test('the zone that counts is the one where the creature appears, 16-64 blocks away', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await testbed.say(ada, `/tp ${testbed.strips.middleOf('jungle').x + 127} 64 0`)
  const spawns = survey(testbed, 300)
  const zoneOf = (spawn) => testbed.game.locate(spawn).zone
  expect(new Set(spawns.map((spawn) => zoneOf(spawn).id))).toEqual(new Set(['jungle', 'eastvale']))
  for (const spawn of spawns) {
    const { id, levels } = zoneOf(spawn)
    expect(spawnPoolsOf(testbed.game.content).get(id)).toContain(spawn.line)
    expect(spawn.line.habitat).toBe(spawn.y === 64 ? 'land' : 'air')
    expect(spawn.level >= levels[0] && spawn.level <= levels[1]).toBe(true)
    expect(spawn.name).toBe(spawn.line.forms.filter((form) => form.level <= spawn.level).at(-1).name)
    expect(Math.abs(distance(spawn, ada.player) - 40)).toBeLessThanOrEqual(24)
  }
})

test('in 1,000 spawns among pillars and low roofs, no scaled hitbox meets a block', async () => {
  const testbed = new Testbed()
  const { x: middle } = testbed.strips.middleOf('northwood')
  const random = Random.seeded(7)
  for (let pillar = 0; pillar < 4000; pillar++) {
    const at = [middle + random.int(-64, 64), random.int(64, 66), random.int(-64, 64)]
    testbed.fill('stone', at)
  }
  await testbed.say(await testbed.join(), `/tp ${middle} 70 0`)
  const spawns = survey(testbed, 1000)
  expect(spawns.length).toBeGreaterThanOrEqual(1000)
  const cuts = (from, length) =>
    Array.from({ length: 9 }, (_, i) => Math.floor(from + 0.001 + ((length - 0.002) * i) / 8))
  const buried = spawns.filter(({ x, y, z, size: { width, height } }) =>
    cuts(x - width / 2, width).some((bx) =>
      cuts(z - width / 2, width).some((bz) =>
        cuts(y, height).some((by) => isSolid(testbed.game.island.blockAt(bx, by, bz))),
      ),
    ),
  )
  expect(buried).toEqual([])
})

test('the middle of three floors gets spawns', async () => {
  const testbed = new Testbed()
  for (const floor of [20, 30, 40]) testbed.fill('air', [-40, floor, -40], [40, floor + 5, 40])
  await testbed.say(await testbed.join(), '/tp 0 30 0')
  const floors = survey(testbed, 200).map(({ y }) => y)
  const on = (floor) => floors.filter((y) => y === floor).length
  expect(on(30)).toBeGreaterThan(Math.max(on(20), on(40)))
  expect(Math.min(on(20), on(40))).toBeGreaterThan(0)
})

test('swimmers spawn in water, and walkers and flyers out of it', async () => {
  const testbed = new Testbed()
  const { x } = testbed.strips.middleOf('shoals')
  testbed.fill('water', [x, 57, -48], [x + 48, 63, 48])
  await testbed.say(await testbed.join(), '/cs tp shoals')
  const kinds = survey(testbed, 150).map(
    (spawn) => `${spawn.line.habitat} ${isWater(testbed.game.island.blockHolding(spawn))}`,
  )
  expect(new Set(kinds)).toEqual(new Set(['land false', 'air false', 'water true']))
})

test('nothing spawns in a hazard speck', async () => {
  const testbed = new Testbed()
  await testbed.join()
  testbed.game.layout.data.rules.fill(TAG_RULES.indexOf('hazard_speck'))
  expect(survey(testbed, 1, MINUTE)).toEqual([])
})

test.each([
  ['per_player', 5],
  ['in_all', 4],
])('%s caps the count at %d', async (cap, most) => {
  const testbed = new Testbed(loadContent(configWith({ 'rules.json': (rules) => (rules.spawning[cap] = most) })))
  await testbed.join()
  testbed.game.gamerules.doMobSpawning = true
  testbed.tick(3 * SECOND)
  expect(testbed.game.island.mobs.size).toBe(most)
})

test('creatures leave a while after the last player has', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const mossling = testbed.summon('mossling', 3, [20, 64, 0])
  testbed.tick(MINUTE)
  await testbed.say(ada, '/cs tp jungle')
  const seconds = testbed.tickUntil(() => !mossling.isAlive, MINUTE) / SECOND
  expect(seconds).toBeCloseTo(15, -0.5)
})
