import { distance } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { gatheringIn, spawnPoolsOf } from '../../../src/game/creatures/spawner'
import { chooseHerdSpot } from '../../../src/game/gatherings/herd'
import { plug } from '../../support/plugins'
import { shipped } from '../../support/testbed'
import { after, nextSpawns, shareOf, zoneOf } from './support'

const { events, spawning } = shipped.rules

test('one comes by itself after enough play, where someone is, and is announced, and ends', async () => {
  const { testbed, ada, game } = await after(['/gamemode creative', '/cs tp jungle', '/gamerule doMobSpawning true'])
  const playOn = (ticks) => {
    testbed.tick(SECOND)
    game.addPlaytime(ticks)
    testbed.tick(SECOND)
    return gatheringIn(game)
  }
  expect(playOn(events.every[1])).toBeUndefined()
  game.gamerules.creatureEvents = true
  expect(playOn(events.every[0] - MINUTE)).toBeUndefined()
  const { zone, line, endsAt } = playOn(events.every[1])
  expect([zone.id, line.rarity === 'common']).toEqual(['jungle', false])
  expect(spawnPoolsOf(shipped).get('jungle')).toContain(line)
  expect(ada.chat.at(-1)).toMatch(/^(A herd|An outbreak) of \w+ is in Jungle \(Lv 18-28\).*, for 10m!$/)
  game.now = endsAt
  expect(playOn(0)).toBeUndefined()
  expect(ada.chat.at(-1)).toMatch(/in Jungle is over\.$/)
})

test("an outbreak takes its share of its own zone's spawns, in any weather and inside the band", async () => {
  const lines = ['/gamemode creative', '/cs tp jungle', '/cs events start outbreak jungle budsnout']
  const { testbed, ada } = await after(lines)
  expect((await testbed.say(ada, '/cs spawns')).join('\n')).toMatch(/budsnout 40\.0% .*in an outbreak/)
  const walkers = nextSpawns(testbed, 200).filter(({ habitat }) => habitat === 'land')
  expect(Math.abs(shareOf('budsnout', walkers) - events.outbreak.share)).toBeLessThan(0.12)
  expect(walkers.filter(({ level }) => level < 18 || level > 28)).toEqual([])
  await testbed.say(ada, '/cs tp eastvale')
  expect(shareOf('budsnout', nextSpawns(testbed, 40))).toBe(0)
})

test('a herd gathers at its spot even when the land is full, and breaks no cap', async () => {
  const { testbed, ada, game } = await after(['/gamemode creative', '/cs tp jungle', '/tp ~36 ~ ~'])
  game.gamerules.doMobSpawning = true
  const nearby = () => game.island.mobs.within(spawning.distance[1], ada.player).length
  expect(testbed.tickUntil(() => nearby() >= spawning.per_player, MINUTE)).toBeLessThan(MINUTE)
  const members = []
  game.events.during('creatureSpawned', ({ creature: { profile, position } }) => {
    if (profile.line.id === 'budsnout') members.push({ ...position, level: profile.level, nearby: nearby() })
  })
  await testbed.say(ada, '/cs events start herd jungle budsnout')
  testbed.tick(20 * SECOND)
  expect(members).toHaveLength(events.herd.size)
  for (const member of members) {
    expect(distance(member, gatheringIn(game).at)).toBeLessThanOrEqual(events.herd.radius + 2)
    expect(member.level >= 18 && member.level <= 28).toBe(true)
    expect(member.nearby).toBeLessThanOrEqual(spawning.per_player)
  }
})

test("a herd's spot is on a trail of its own zone, clear of the camp", async () => {
  const { game } = await after([])
  const trails = [10, 100, 200].map((x) => ({ x, z: 5 }))
  jest.replaceProperty(game, 'trails', trails)
  expect(chooseHerdSpot(game, zoneOf('button_isle'))).toEqual({ x: 100, y: 64, z: 5 })
})

test('it outlives a crash, a newcomer is told of it, and it ends if its line is moved away', async () => {
  const { testbed } = await after(['/cs events start herd jungle dartle'])
  testbed.restart({ how: 'crash' })
  const bob = await testbed.join('Bob', { isOperator: false })
  const news = expect.stringMatching(/^A herd of \w+ is in Jungle \(Lv 18-28\), at 1024 64 0, for 10m!$/)
  expect(bob.chat).toContainEqual(news)
  expect(await testbed.say(bob, '/cs events')).toEqual([news])
  expect(await testbed.say(bob, '/cs events stop')).toEqual([expect.stringContaining('permission')])
  testbed.restart({ content: { ...shipped, species: { ...shipped.species, dartle: 'shoals' } } })
  expect(gatheringIn(testbed.game)).toBeUndefined()
})

test("only a zone's own lines gather, and a plugin hears of it", async () => {
  const { testbed, ada } = await after([])
  const api = await plug(testbed)
  const heard = []
  for (const name of ['gatheringStarted', 'gatheringEnded']) api.events.on(name, ({ line }) => heard.push([name, line]))
  for (const words of ['outbreak button_isle ninthlife', 'herd button_isle bumblet'])
    expect(await testbed.say(ada, `/cs events start ${words}`)).toEqual([expect.stringContaining('There can be no')])
  await testbed.say(ada, '/cs events start outbreak button_isle bumblet')
  expect(api.creatures.gathering()).toMatchObject({ kind: 'outbreak', zone: { id: 'button_isle' }, line: 'bumblet' })
  await testbed.say(ada, '/cs events stop')
  expect(heard).toEqual([
    ['gatheringStarted', 'bumblet'],
    ['gatheringEnded', 'bumblet'],
  ])
})
