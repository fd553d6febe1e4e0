import { once } from 'node:events'
import { damage } from '../../src/engine/combat/damage'
import { Capture } from '../../src/game/creatures/capture'
import { addAsLead } from '../../src/game/creatures/team'
import { teamOf } from '../../src/game/creatures/trainer'
import { buildingSite } from '../support/building'
import { plug } from '../support/plugins'
import { build } from '../support/raiding'
import { carried, hit, Testbed } from '../support/testbed'

async function setUp() {
  const site = await buildingSite()
  const api = await plug(site.testbed)
  return { ...site, api, view: api.players.find('Ada') }
}

const firstLine = ({ game }) => [...game.content.lines.values()][0]

test('a bad value is refused at the door, with the method and the cause', async () => {
  const { api, view, player, testbed } = await setUp()
  const at = view.position
  for (const [attempt, problem] of [
    [() => view.teleport({ ...at, x: NaN }), /^teleport: x: .*NaN/],
    [() => view.teleport({ ...at, yaw: Infinity }), /^teleport: yaw: /],
    [() => view.damage(NaN), /^damage: /],
    [() => view.heal(-1), /^heal: /],
    [() => view.inflict('sleap'), /^inflict: .*"sleep".*\(got 'sleap'\)/],
    [() => view.addEffect('sped', '5s'), 'addEffect: unknown effect "sped" (did you mean "speed"?)'],
    [() => view.addEffect('speed', 'soon'), /a duration such as "30s" \(got 'soon'\)/],
    [() => view.tell(undefined), /^tell: expected a string/],
    [() => view.tell({ text: 'a', color: 'pink' }), /^tell: color: /],
    [() => api.broadcast('x'.repeat(20_000)), /^broadcast: a text may have/],
    [() => api.items.give(view, 'diamnd'), 'items.give: item: unknown item "diamnd" (did you mean "diamond"?)'],
    [() => api.items.take(view, 'diamond', -1), /^items.take: count: /],
    [() => api.items.give(undefined, 'diamond'), 'expected a player or a UUID (got undefined)'],
    [() => api.rewards.give(view, { items: [{ item: 'diamond' }, { item: 'air' }] }), /^rewards.give: items.1.item/],
    [() => api.blocks.set(at, 'oak_log[axis=w]'), /^blocks.set: .*axis/],
    [() => api.timers.every(NaN, () => {}), /^timers.every: /],
    [() => api.menus.show(view, { title: 'a', buttons: [{ slot: 27, icon: 'stick', name: 'a' }] }), /buttons.0.slot/],
    [() => api.events.on('playerJoind', () => {}), 'did you mean "playerJoined"?'],
    [() => api.events.before('toString', () => {}), 'unknown event "toString"'],
  ]) {
    expect(attempt).toThrow(problem)
  }
  testbed.server.save()
  expect([player.position, player.health, api.items.count(view, 'diamond')]).toEqual([at, 20, 0])
})

test('a teleport stays inside the world', async () => {
  const { view, player, testbed } = await setUp()
  const { border } = testbed.game
  const to = { x: 44.5, y: 64, z: 9.5 }
  expect(view.teleport({ ...to, yaw: 450, pitch: 200 })).toEqual({ ok: true })
  expect(view.teleport({ ...to, x: border.centre.x + border.radius + 1 }).reason).toContain('past the world border')
  expect(view.teleport({ ...to, y: -500 }).reason).toContain('above or below')
  view.damage(100)
  expect(view.teleport({ ...to, x: 50 }).reason).toBe('You are dead.')
  expect([player.position, player.yaw, player.pitch]).toEqual([to, 90, 90])
})

test("nothing carries a run's finds out: no teleport, and no trade", async () => {
  const testbed = new Testbed()
  await testbed.say(await testbed.join(), '/cs raid 0 2 7')
  await build(testbed)
  const api = await plug(testbed)
  const [view] = api.players.online()
  const player = testbed.game.players.get(view.uuid)
  player.inventory.slots[20] = { item: 'diamond', count: 5, found: true }
  player.inventory.slots[21] = { item: 'diamond', count: 1 }
  expect(view.teleport(testbed.game.island.spawn).reason).toContain('during a raid')
  expect([view.isOnIsland, view.zone, api.items.count(view, 'diamond')]).toEqual([false, undefined, 1])
  expect([api.items.take(view, 'diamond', 2), api.items.take(view, 'diamond')]).toEqual([false, true])
  expect(player.inventory.slots.slice(20, 22)).toEqual([{ item: 'diamond', count: 5, found: true }, undefined])
})

test('a reward is whole or not at all, and is saved by the time that it is heard of', async () => {
  const { api, view, ada, testbed } = await setUp()
  const reward = { items: [{ item: 'diamond', count: 3 }], xp: 2 }
  expect([api.rewards.give(view, reward), carried(ada).diamond]).toEqual([false, undefined])
  addAsLead(testbed.game, ada.player, firstLine(testbed), 5)
  await testbed.settle()
  ada.forget()
  expect([api.rewards.give(view, reward), ada.chat]).toEqual([true, []])
  testbed.tick()
  expect(ada.chat).toEqual(['You got 3 Diamond.', expect.stringContaining('gained 2 XP')])
  testbed.restart({ how: 'crash' })
  const back = await testbed.join()
  expect([carried(back).diamond, teamOf(back.player)[0].xp]).toEqual([3, 2])
})

test('a usable item is used up once, and not by a player who has since left', async () => {
  const { api, ada, testbed, hold, player } = await setUp()
  let last
  api.items.onUse('stick', (use) => {
    last = use
    if (use.consume()) use.player.addEffect('speed', '10s', 2)
  })
  hold('stick', 3)
  ada.send('use_item', { hand: 0, sequence: 1 })
  await testbed.settle()
  expect([carried(ada).stick, player.effects.get('speed')]).toEqual([
    2,
    { amplifier: 1, until: testbed.game.now + 200 },
  ])
  const { slots, heldSlot } = player.inventory
  slots[heldSlot] = { item: 'stick', count: 2, found: true }
  ada.send('use_item', { hand: 0, sequence: 2 })
  await testbed.settle()
  expect([carried(ada).stick, ada.chat.at(-1)]).toEqual([2, expect.stringContaining('until it is yours to keep')])
  hold('stick', 2)
  api.events.before('itemUse', ({ item, cancel }) => item === 'stick' && cancel())
  ada.send('use_item', { hand: 0, sequence: 2 })
  await testbed.settle()
  testbed.leave(ada)
  expect([last.consume(), carried(ada).stick]).toEqual([false, 2])
})

test('blocks are set with a cause, behave, and can be guarded', async () => {
  const { api, view, testbed, use, hold, nameAt } = await setUp()
  const at = { x: 41, y: 64, z: 8 }
  api.blocks.addBehaviour({
    blocks: ['redstone_lamp'],
    use({ block, player }) {
      api.blocks.set(block.position, 'redstone_lamp[lit=true]', { action: 'light', by: player })
      api.blocks.scheduleTick(block.position, '1s')
    },
    scheduledTick: ({ block }) => api.blocks.set(block.position, 'redstone_lamp'),
  })
  api.blocks.set({ x: 41.7, y: 64.2, z: 8.5 }, 'redstone_lamp')
  await testbed.settle()
  const changed = once(api.events, 'blockChanged')
  use([41, 64, 8])
  await testbed.settle()
  expect((await changed)[0]).toMatchObject({
    before: { state: 'redstone_lamp[lit=false]' },
    after: { position: at, properties: { lit: 'true' } },
    cause: { action: 'tester:light', by: view.uuid },
  })
  testbed.tick(21)
  api.events.before('blockUse', ({ cancel }) => cancel())
  api.events.before('blockPlace', ({ block, cancel }) => block.name === 'stone' && cancel())
  use([41, 64, 8])
  for (const [item, x] of [
    ['stone', 39],
    ['dirt', 38],
  ]) {
    hold(item)
    use([x, 63, 8])
    await testbed.settle()
  }
  expect([api.blocks.at(at).properties.lit, nameAt([39, 64, 8]), nameAt([38, 64, 8])]).toEqual(['false', 'air', 'dirt'])

  const far = { x: 40, y: 64, z: 900 }
  expect([api.blocks.set(far, 'stone'), api.blocks.at(far), api.zones.at(far)]).toEqual([false, undefined, undefined])
  expect([view.zone.id, api.zones.all()]).toEqual([
    testbed.game.locate(at).zone.id,
    expect.arrayContaining([api.zones.at(at)]),
  ])
})

test('a fight can be heard, changed and stopped, and a catch can be marked', async () => {
  const { api, ada, testbed, player } = await setUp()
  const mob = testbed.summon(firstLine(testbed).id, 5, [40.5, 64, 10])
  const heard = []
  api.events.on('damaged', ({ victim, attacker, amount }) => heard.push([victim.level, attacker.name, amount]))
  api.events.before('damage', (event) => (event.amount = 2))
  const truce = api.events.before('attack', ({ cancel }) => cancel())
  hit(ada, mob)
  await testbed.settle()
  truce()
  testbed.tick(5)
  hit(ada, mob)
  await testbed.settle()
  expect(heard).toEqual([[5, 'Ada', 2]])

  const caughtBy = api.creatureData('caught_by', () => '')
  api.events.on('creatureCaught', ({ player, creature }) => caughtBy.set(creature, player.name))
  addAsLead(testbed.game, player, firstLine(testbed), 5)
  const orb = { ...testbed.game.content.items.all().find((item) => item.orb), orb: 1000 }
  new Capture(testbed.game, player, orb, mob)
  testbed.tick(200)
  expect(api.creatures.teamOf(player.uuid).map(caughtBy.get)).toEqual(['', 'Ada'])
})

test('on, once and off are those of an emitter, and a change at the stop is saved', async () => {
  const { api, testbed } = await setUp()
  const heard = []
  const note =
    (how) =>
    ({ player }) =>
      heard.push(`${how} ${player.name}`)
  const always = note('on')
  api.events.on('playerJoined', always).once('playerJoined', note('once')).on('playerLeft', note('left'))
  testbed.leave(await testbed.join('Bob'))
  await testbed.settle()
  api.events.off('playerJoined', always)
  await testbed.join('Cy')
  expect(heard).toEqual(['on Bob', 'once Bob', 'left Bob'])

  const stops = api.worldData('stops', () => 0)
  api.events.on('stopping', () => stops.set(1))
  testbed.restart()
  expect((await plug(testbed)).worldData('stops', () => 0).get()).toBe(1)
})

test('a plugin can cause a status, and see it', async () => {
  const { api, testbed } = await setUp()
  const mob = testbed.summon('moolet', 30, [40, 64, 0])
  const seen = []
  api.events.before('damage', ({ victim }) => {
    victim.inflict('paralysis')
    seen.push(...victim.statuses)
  })
  damage(testbed.game, mob, 1, { type: 'magic' })
  expect(seen).toEqual(['paralysis'])
})
