import { SECOND } from '../../../src/core/time'
import { reviewAdvancements } from '../../../src/game/advancements/earning'
import { addAdvancements } from '../../../src/game/advancements/registry'
import { countStatistic } from '../../../src/game/advancements/statistics'
import { noteCaught } from '../../../src/game/creatures/record'
import { spawnPoolsOf } from '../../../src/game/creatures/spawner'
import { noteWin } from '../../../src/game/guardians/waits'
import { loadContent } from '../../../src/game/load-content'
import { registry } from '../../../src/minecraft/registry'
import { serialize } from '../../../src/plugin/net/encode'
import { wordsIn } from '../../support/fake-client'
import { configWith } from '../../support/folders'
import { slay } from '../../support/raiding'
import { carried, shipped, Testbed } from '../../support/testbed'

/** What a client makes of the packets: its tree, what is done, and the toasts that it shows. */
function screen(client) {
  const [tree, done, toasts] = [new Map(), new Set(), []]
  for (const { reset, advancementMapping, progressMapping } of client.packets('advancements')) {
    if (reset) [tree, done].forEach((each) => each.clear())
    for (const { key, value } of advancementMapping) tree.set(key, value)
    for (const { key, value } of progressMapping) {
      const { requirements, displayData } = tree.get(key)
      const met = value.map(({ criterionIdentifier }) => criterionIdentifier)
      if (!requirements.every(([criterion]) => met.includes(criterion))) continue
      done.add(wordsIn(displayData.title))
      if (!reset && displayData.flags.show_toast) toasts.push(wordsIn(displayData.title))
    }
  }
  return { tree, done: [...done], toasts }
}

test("the tree is whole, and has an operator's fifteenth zone", async () => {
  const addZone = ({ zones }) =>
    zones.push({
      ...zones[2],
      id: 'far_downs',
      name: 'Far Downs',
      levels: [60, 70],
      after: ['deep_dark'],
      guardian: { species: 'baabble' },
    })
  const testbed = new Testbed(loadContent(configWith({ 'zones.json': addZone })))
  const odd = { id: 'Öd d!', parent: 'island', title: 'Odd', description: '', icon: 'gone', progress: () => 0 }
  addAdvancements(testbed.game, () => [odd, { ...odd, id: 'orphan', parent: 'nothing' }])
  const { tree } = screen(await testbed.join())

  expect(tree.get('cobblesurvival:reach/far_downs').parentId).toBe('cobblesurvival:reach/deep_dark')
  expect(tree.get('cobblesurvival:champion').parentId).toBe('cobblesurvival:guardian/far_downs')
  expect(tree.has('cobblesurvival:orphan')).toBe(false)
  const rootOf = (key) => (tree.get(key).parentId ? rootOf(tree.get(key).parentId) : key)
  const places = [...tree].map(([key, { displayData }]) => [rootOf(key), displayData.xCord, displayData.yCord].join())
  expect(new Set(places).size).toBe(tree.size)
  for (const [key, { parentId, displayData, requirements }] of tree) {
    expect(key).toMatch(/^cobblesurvival:[a-z0-9/._-]+$/)
    expect(displayData.icon.itemId).toBeGreaterThan(0)
    expect(requirements.length).toBeGreaterThan(0)
    expect(displayData.backgroundTexture === undefined).toBe(parentId !== undefined)
  }
})

test('the library writes an advancement in the order in which a client reads it', async () => {
  const ada = await new Testbed().join()
  const [{ value }] = ada.packets('advancements')[0].advancementMapping
  const word = { type: 'string', value: 'w' }
  const displayData = {
    ...value.displayData,
    title: word,
    description: word,
    icon: { ...value.displayData.icon, itemId: 1 },
    frameType: 2,
    flags: { ...value.displayData.flags, show_toast: 1 },
    backgroundTexture: 'b',
    xCord: 1,
    yCord: 2,
  }
  const bytes = serialize('advancements', {
    reset: true,
    advancementMapping: [{ key: 'k', value: { ...value, displayData } }],
    identifiers: [],
    progressMapping: [{ key: 'k', value: [{ criterionIdentifier: '0', criterionProgress: 5n }] }],
  })
  const expected = [
    '74 01', // the id, and a reset
    '01 016b 00 01', // one advancement, with no parent and a display
    '08000177 08000177', // its title and description
    '01 01 00 00', // its icon: a count, an item, and no components added or removed
    '02 00000003 0162 3f800000 40000000', // its frame, its flags as an int, its background, x and y
    '01 01 0130 00', // its requirements, and no telemetry
    '00', // nothing is removed
    '01 016b 01 0130 01 0000000000000005', // one criterion, with its date
  ]
  expect(bytes.toString('hex')).toBe(expected.join('').replaceAll(' ', ''))
})

test('what is earned in play shows one toast, and what was earned before shows none', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const [first, second] = shipped.zones
  noteWin(testbed.game, ada.uuid, first)
  testbed.tick(4 * SECOND)
  expect(screen(ada).toasts.sort()).toEqual(['Alpha Baaron', first.name])

  testbed.leave(ada)
  noteWin(testbed.game, ada.uuid, second)
  const back = await testbed.join()
  testbed.game.reload(shipped, testbed.strips.layout)
  testbed.tick(4 * SECOND)
  expect(back.packets('advancements').filter(({ reset }) => reset)).toHaveLength(2)
  expect(screen(back)).toMatchObject({ toasts: [], done: expect.arrayContaining([first.name, second.name]) })
  expect(await testbed.say(back, '/cs stats')).toContain('Guardians beaten: 2 of 14')
})

test('the record pays once, through a crash and a rename', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const [last, ...others] = spawnPoolsOf(shipped).get('frostpeak')
  for (const { id } of others) noteCaught(ada.player, id)
  reviewAdvancements(testbed.game, ada.player)
  expect(carried(ada).ultra_orb).toBeUndefined()
  noteCaught(ada.player, last.id)
  testbed.tick(2 * SECOND)
  const paid = carried(ada)
  expect(paid).toMatchObject({ ultra_orb: 3, great_salve: 2 })

  const renamed = JSON.stringify({ extends: 'shipped', zones: [{ id: 'summit', was: 'frostpeak' }] })
  testbed.restart({ how: 'crash', content: loadContent(configWith({ 'zones.json': renamed })) })
  const back = await testbed.join()
  testbed.tick(2 * SECOND)
  expect(carried(back)).toEqual(paid)
})

test("the statistics screen gets a client's own ids, and nothing that it has no row for", async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const foe = testbed.summon('mossling', 2, [40.5, 64, 0.5])
  slay(foe, ada)
  countStatistic(ada.player, 'crafted:orb')
  countStatistic(ada.player, 'walk_one_cm', 2 ** 40)
  ada.send('client_command', { actionId: 'request_stats' })
  await testbed.settle()
  const rows = ada.packets('statistics')[0].entries.map(Object.values)
  expect(rows).toEqual(
    expect.arrayContaining([
      [8, 1, ada.player.playtime],
      [8, 6, 2 ** 31 - 1],
      [8, 31, 1],
      [6, registry.entitiesByName[foe.profile.model].id, 1],
    ]),
  )
  expect(rows.filter(([type]) => type === 1)).toEqual([])
})
