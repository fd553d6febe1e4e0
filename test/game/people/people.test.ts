import { boundsAround, boundsContain, boundsOverlap } from '../../../src/core/bounds'
import { blockOf, clamp, distance, offset } from '../../../src/core/geometry'
import { SECOND } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { fits } from '../../../src/engine/motion/collision'
import { isInCamp } from '../../../src/game/camp/spawn-protection'
import { propertyIn } from '../../../src/game/claims/property'
import { companionOf } from '../../../src/game/creatures/companions'
import { loadContent } from '../../../src/game/load-content'
import { castOf } from '../../../src/game/people/cast'
import { questsIn } from '../../../src/game/people/quests/quests'
import { auditOf } from '../../../src/game/people/shop/audit'
import { goodsOf } from '../../../src/game/people/shop/deals'
import { siteAt } from '../../../src/game/sites/sites'
import { SIDES, towards } from '../../../src/minecraft/directions'
import { campBounds } from '../../../src/world/island/camp'
import { dealLines } from '../../../src/zones/dealing'
import { configWith, shippedText } from '../../support/folders'
import { run } from '../../support/roles'
import { buildSites } from '../../support/sites'
import { hit, shipped, Testbed } from '../../support/testbed'
import { labelsOf, meet } from '../friends/support'
import { overlay, peopleNear, talkTo, visit } from './support'

test('people are built their homes, stand in them dressed for the zone, and cannot be walled in', async () => {
  const { testbed, game, ada } = await meet([['mossling 5']])
  game.gamerules.doPeopleSpawning = true
  ada.player.teleport(game.island.spawn)
  await testbed.settle()
  await buildSites(testbed)
  testbed.tick(2 * SECOND)
  const people = peopleNear(ada.player, 64)
  expect(people.map(({ name }) => name)).toEqual(expect.arrayContaining(['Trader Quill', 'Warden Odile']))

  const trader = people.find(({ name }) => name === 'Trader Quill')
  const metadata = ada.packets('entity_metadata').flatMap((each) => (each.entityId === trader.id ? each.metadata : []))
  // A plains leatherworker, by the numbers of a client's registries.
  const value = { villagerType: 2, villagerProfession: 8, level: 1 }
  expect(metadata).toContainEqual({ key: 18, type: 'villager_data', value })
  expect(boundsOverlap(siteAt(game, trader).built.box, campBounds(game.island.spawn))).toBe(false)
  for (const side of SIDES) {
    ada.player.teleport(towards(towards(trader, side), side))
    expect(isInCamp(game, ada.player)).toBe(true)
  }
  for (const person of people) {
    expect(fits(game.island, person.size, person)).toBe(true)
    for (const side of SIDES)
      expect(game.events.ask('build', { player: ada.player, at: towards(blockOf(person), side) })).toBeDefined()
  }
})

test('where nothing is built, people stand in the open and off claimed land, until they are given homes', async () => {
  const { testbed, game, ada } = await meet([[]])
  const named = (title) => peopleNear(ada.player, 64).filter(({ name }) => name.startsWith(title))
  game.gamerules.doPeopleSpawning = true
  ada.player.teleport(game.island.spawn)
  await testbed.settle()
  testbed.tick(SECOND)
  const [[trader], [warden]] = [named('Trader'), named('Warden')]
  expect([distance(trader, game.island.spawn) < 6, distance(trader, warden) >= 3]).toEqual([true, true])
  talkTo(testbed, ada, trader)
  expect(labelsOf(ada)).toContain('Sell drops')

  await buildSites(testbed)
  testbed.tick(SECOND)
  expect(named('Trader').map((each) => siteAt(game, each)?.kind)).toEqual(['trader'])

  game.gamerules.generateStructures = false
  ada.player.teleport(testbed.strips.middleOf('southwold'))
  await testbed.settle()
  testbed.tick(SECOND)
  const [reeve] = named('Reeve')
  const claim = { bounds: boundsAround(reeve, 1) }
  const rights = jest.spyOn(propertyIn(game), 'claimAt')
  rights.mockImplementation((at) => (boundsContain(claim.bounds, at) ? claim : undefined))
  testbed.tick(SECOND)
  expect(named('Reeve').map((each) => boundsContain(claim.bounds, each))).toEqual([false])
})

test("a warden's badge is worked out once a second for each viewer, and still follows their quests", async () => {
  const { testbed, ada } = await meet([[]])
  const warden = await visit(testbed, ada, 'warden')
  const badge = jest.spyOn(warden.occupation, 'badge')
  testbed.tick(2 * SECOND)
  expect(badge.mock.calls.length).toBeLessThanOrEqual(2)
  talkTo(testbed, ada, warden)
  testbed.tick(SECOND)
  expect(warden.tagVariant(ada.player)).toBe(0)
})

test('a person looks at a visitor, has lines in turn, and takes no harm', async () => {
  const { testbed, game, ada } = await meet([['mossling 50']])
  const trader = await visit(testbed, ada, 'trader')
  const post = trader.position
  ada.player.teleport(offset(post, -2, 0, 0))
  await testbed.settle()
  hit(ada, trader)
  run(ada, '/kill @e[type=!player]')
  expect(damage(game, trader, 99, { type: 'lava' })).toBe(false)
  testbed.tick(2 * SECOND)
  expect([trader.isAlive, trader.health, trader.position, trader.yaw]).toEqual([true, trader.maxHealth, post, 90])
  expect(companionOf(ada.player)?.target).toBeUndefined()

  ada.forget()
  talkTo(testbed, ada, trader)
  talkTo(testbed, ada, trader)
  expect(ada.chat).toEqual(shipped.people.trader.says.slice(0, 2).map((line) => `Trader Quill: ${line}`))

  ada.player.teleport(offset(post, 100, 0, 0))
  testbed.tick(SECOND)
  expect(trader.isAlive).toBe(false)
})

test("every zone has a warden, and trainers whose teams are of its pool and band, and nobody's name is shared", () => {
  const casts = [...castOf(shipped).values()]
  const names = casts.flatMap(({ warden, trainers }) => [warden, ...trainers].map(({ name }) => name.split(' ')[1]))
  expect(new Set(names).size).toBe(3 * shipped.zones.length)
  for (const { zone, team, rank } of casts.flatMap(({ trainers }) => trainers)) {
    expect(team).toHaveLength(rank.team)
    for (const { line, level } of team) {
      expect(dealLines(shipped).get(zone.id)).toContain(line)
      expect(clamp(level, ...zone.levels)).toBe(level)
    }
  }
})

test("an operator's own zone gets people, quests and a price, beside an items.json that lacks what the trader sells", () => {
  const tundra = {
    ...{ id: 'tundra', name: 'Tundra', levels: [40, 50], biomes: ['the_end'], after: ['northwood'], types: ['ice'] },
    hazard: { kind: 'cold', strength: { noon: 200, midnight: 200 }, gear: ['fur_boots'] },
    signature_drops: [{ item: 'snowball', chance: 0.5 }],
  }
  const content = loadContent(
    configWith({
      'zones.json': overlay({ zones: [tundra] }),
      'items.json'(file) {
        delete file.items.remedy
        file.recipes = file.recipes.filter(({ result }) => result.item !== 'remedy')
      },
      'raids.json': shippedText('raids.json').replaceAll('"remedy"', '"salve"'),
    }),
  )
  const { warden, trainers } = castOf(content).get('tundra')
  expect([warden.character.title, trainers.length]).toEqual(['Mountaineer', 2])
  const traded = auditOf(content).deals.map((deal) => goodsOf(deal).item)
  expect([traded.includes('snowball'), traded.includes('remedy')]).toEqual([true, false])

  const quests = questsIn(new Testbed(content).game).filter(({ zone }) => zone.id === 'tundra')
  expect(quests.map(({ plan }) => plan.id)).toEqual([
    'survey',
    'collection',
    'samples',
    'sparring',
    'outfit',
    'acclimatise',
  ])
  expect(quests.flatMap(({ reward }) => reward).filter(({ item }) => !content.items.has(item))).toEqual([])
})

test('mistakes in people.json are named', () => {
  const homes = { warden: { layers: [['#'], ['@'], ['#']] }, trainer: { layers: [['#?'], ['@']] } }
  expect(() => loadContent(configWith({ 'people.json': overlay({ homes }) }))).toThrow(
    /air over it.*"\?" stands for no/s,
  )
  const edits = { trader: { says: ['Welcome to {zome}'], sells: { orbb: { price: 1 } }, profession: 'baker' } }
  expect(() => loadContent(configWith({ 'people.json': overlay(edits) }))).toThrow(/"zome".*"orbb".*"baker"/s)
})
