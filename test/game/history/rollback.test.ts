import { applyInput } from '../../../src/engine/inputs'
import { give, post } from '../../../src/engine/items/mail'
import { changeUuid } from '../../../src/engine/presence'
import { propertyIn } from '../../../src/game/claims/property'
import { containersIn } from '../../../src/game/containers/containers'
import { newCreature } from '../../../src/game/creatures/team'
import { boxOf } from '../../../src/game/creatures/trainer'
import { ContentsMover } from '../../../src/game/history/contents'
import { historyIn } from '../../../src/game/history/history'
import { JOBS } from '../../../src/game/history/jobs'
import { shipped } from '../../support/testbed'
import { openWorld, Plot, point } from './support'

const WALL = [40, 64, 8]
const ABOVE = [40, 65, 8]
const CHEST = [42, 64, 6]
const STASH = [37, 64, 10]

afterEach(() => jest.restoreAllMocks())

/** Ada has had a chest of 64 diamonds for an hour. */
async function village(content?) {
  const plot = new Plot(content)
  const [ada, bob, cy] = await plot.join('Ada', 'Bob', 'Cy')
  plot.build(ada, 'chest', CHEST)
  plot.give(ada, 'diamond', 64)
  plot.move(ada, 'put', 'diamond', CHEST)
  plot.pass(60)
  return { plot, ada, bob, cy }
}

describe('blocks', () => {
  test('a house comes back as it was, though a tick puts back only one block, and an undo takes it down again', async () => {
    const { plot, ada, bob } = await village(openWorld({ undone_per_tick: 1 }))
    const house = { oak_planks: WALL, sand: ABOVE, torch: [40, 66, 8], oak_door: [38, 64, 8], red_bed: [38, 64, 5] }
    for (const [item, at] of Object.entries(house)) plot.build(ada, item, at)
    const [fences, chests] = [[40, 41].map((x) => [x, 64, 10]), [40, 41].map((x) => [x, 64, 12])]
    for (const at of fences) plot.build(ada, 'oak_fence', at)
    for (const at of chests) plot.build(ada, 'chest', at)
    const places = [...Object.values(house), [38, 65, 8], [38, 64, 6], ...fences, ...chests]
    const look = () => places.map((at) => plot.stateAt(at))
    const built = look()
    expect(built.join()).toMatch(/sand,torch,oak_door.*red_bed.*east=true.*west=true.*type=(left|right)/)

    for (const at of [WALL, [38, 65, 8], [38, 64, 6], fences[0], ...chests]) plot.dig(bob, at)
    plot.testbed.tick(12)
    const [ruin, drops] = [look(), plot.ground]
    expect(ruin.slice(0, 3)).toEqual(['sand', 'air', 'air'])
    const [, report] = await plot.run('cs rollback Bob 10m')
    expect(report).toBe(
      'Rollback 1, of Bob, is done: 11 block changes undone, 0 items moved back. To undo it: /cs undo 1',
    )
    expect([look(), plot.ground, plot.ownedBy(bob)]).toEqual([built, {}, {}])

    await plot.run('cs undo')
    expect([look(), plot.ownedBy(bob)]).toEqual([ruin, drops])
    await plot.run('cs rollback Bob 10m')
    expect([look(), plot.ownedBy(bob)]).toEqual([built, {}])
  })

  test("others' blocks stay, and so does one that another changed later, even to the same block", async () => {
    const { plot, ada, bob } = await village()
    plot.build(bob, 'dirt', WALL)
    plot.dig(ada, WALL)
    plot.build(ada, 'dirt', WALL)
    plot.build(bob, 'oak_door', [38, 64, 8])
    plot.use(ada, [38, 64, 8])
    const lines = await plot.run('cs rollback Bob 10m')
    expect([WALL, [38, 64, 8], [38, 65, 8]].map((at) => plot.nameAt(at))).toEqual(['dirt', 'air', 'air'])
    expect(plot.ownedBy(bob)).toEqual({ oak_door: 1 })
    expect(lines.at(-1)).toMatch(/^Left alone: 1 block /)
  })

  test('a block that a guard keeps is neither taken away nor paid for', async () => {
    const { plot, bob } = await village()
    plot.build(bob, 'dirt', WALL)
    plot.game.events.before('blockChange', ({ cancel }) => cancel())
    await plot.run('cs rollback Bob 10m')
    expect([plot.nameAt(WALL), plot.ownedBy(bob)]).toEqual(['dirt', {}])
  })

  test('it keeps to its time and its radius', async () => {
    const { plot, bob } = await village()
    const places = [[36, 64, 8], WALL, [42, 64, 8], [43, 64, 8]]
    plot.build(bob, 'dirt', places[1])
    plot.pass(11)
    for (const at of [places[0], ...places.slice(2)]) plot.build(bob, 'dirt', at)
    await plot.run('cs rollback Bob 10m 2 40 0 8')
    expect(places.map((at) => plot.nameAt(at))).toEqual(['dirt', 'dirt', 'air', 'dirt'])
  })

  test.each([
    ['kept', (plot, bob) => plot.collect(bob), { diamond: 1 }],
    ['let expire', (plot) => plot.letExpire(), { diamond: 1 }],
    ['left to a friend', (plot, _, cy) => plot.collect(cy), {}],
  ])('ore comes back, and is worth a diamond only if that was found: one that he %s', async (_, then, worth) => {
    const { plot, ada, bob, cy } = await village()
    plot.testbed.fill('diamond_ore', [40, 64, 20])
    plot.dig(bob, [40, 64, 20])
    then(plot, bob, cy)
    const lines = await plot.run('cs rollback Bob 10m')
    expect([plot.nameAt([40, 64, 20]), plot.ownedBy(bob)]).toEqual(['diamond_ore', {}])
    expect(lines.includes('Drops not found: Diamond. So 1 block that came back will drop nothing')).toBe(!worth.diamond)
    plot.testbed.restart({ how: 'crash' })
    plot.dig((await plot.join(ada.name))[0], [40, 64, 20])
    expect([plot.nameAt([40, 64, 20]), plot.ground]).toEqual(['air', worth])
  })

  test.each(['crash', 'stop'])('it loads the land, lets it go again, and goes on after a %s', async (how) => {
    const { plot, bob } = await village(openWorld({ undone_per_tick: 2 }))
    const places = [36, 37, 38, 39, 40, 41, 42].map((x) => [x, 64, 8])
    for (const at of places) plot.build(bob, 'dirt', at)
    plot.testbed.server.runConsoleLine('cs rollback Bob 10m')
    plot.testbed.tick(2)
    expect(places.filter((at) => plot.nameAt(at) === 'air')).toHaveLength(4)
    plot.testbed.restart({ how })
    expect(plot.game.island.columns.size).toBe(0)
    await plot.finish()
    expect(plot.testbed.log.at(-1)).toMatch(/is done: 7 block changes undone/)
    expect([plot.game.island.columns.size, plot.ownedBy(bob)]).toEqual([0, { dirt: 7 }])
    await plot.join('Ada')
    expect(places.map((at) => plot.nameAt(at))).toEqual(places.map(() => 'air'))
  })

  test('it runs in a freeze, and can be stopped', async () => {
    const { plot, bob } = await village(openWorld({ undone_per_tick: 1 }))
    for (const x of [36, 37, 38]) plot.build(bob, 'dirt', [x, 64, 8])
    for (const line of ['tick freeze', 'cs rollback Bob 10m']) plot.testbed.server.runConsoleLine(line)
    plot.testbed.tick()
    expect((await plot.run('cs rollbacks stop')).at(-1)).toMatch(/was stopped: 1 block change undone/)
    expect([36, 37, 38].map((x) => plot.nameAt([x, 64, 8]))).toEqual(['dirt', 'dirt', 'air'])
  })
})

describe('stolen items', () => {
  const stash = (plot, bob) => {
    plot.build(bob, 'barrel', STASH)
    plot.move(bob, 'put', 'diamond', STASH)
  }
  const takeOut = (bob) => bob.inventory.slots.splice(bob.inventory.slots.findIndex(Boolean), 1, undefined)[0]
  const hidingPlaces = {
    'his inventory': () => undefined,
    'his cursor': (_, bob) => (bob.inventory.cursor = takeOut(bob)),
    'his mailbox': (plot, bob) => post(bob, [takeOut(bob)]),
    'his inventory, offline': (plot, bob) => plot.leave(bob),
    'a barrel outside the radius': stash,
    'the ground': (plot, bob) => plot.throw(bob, 'diamond'),
    'what he let expire': (plot, bob) => [plot.throw(bob, 'diamond'), plot.letExpire()],
  }

  test.each(Object.entries(hidingPlaces))('come back from %s, once', async (_, hide) => {
    const { plot, bob } = await village()
    plot.move(bob, 'take', 'diamond', CHEST)
    hide(plot, bob)
    await plot.run('cs rollback Bob 10m 1 42 64 6')
    const everywhere = () => [plot.contentsOf(CHEST), plot.contentsOf(STASH), plot.ownedBy(bob), plot.ground]
    expect(everywhere()).toEqual([{ diamond: 64 }, {}, {}, {}])
    plot.testbed.restart({ how: 'crash' })
    give(plot.game, bob.uuid, [{ item: 'diamond', count: 5 }])
    await plot.run('cs rollback Bob 10m')
    expect([plot.contentsOf(CHEST), plot.ownedBy(bob).diamond]).toEqual([{ diamond: 64 }, 5])
  })

  test('one that his creature holds comes back too', async () => {
    const { plot, bob } = await village()
    plot.move(bob, 'take', 'diamond', CHEST)
    const creature = { ...newCreature(shipped.lines.get('tuftle'), 5, shipped), held: 'diamond' }
    boxOf(bob).push(creature)
    bob.inventory.useOne(bob.inventory.slotOfOwn('diamond'))
    await plot.run('cs rollback Bob 10m')
    expect([plot.contentsOf(CHEST), creature.held]).toEqual([{ diamond: 64 }, undefined])
  })

  test('what he gave away is named, is left with its holder, and is found by a later rollback', async () => {
    const { plot, bob, cy } = await village()
    plot.move(bob, 'take', 'diamond', CHEST)
    stash(plot, bob)
    plot.move(bob, 'take', 'diamond', STASH)
    plot.throw(bob, 'diamond')
    plot.collect(cy)
    plot.give(bob, 'diamond', 4)
    expect(await plot.run('cs rollback Bob 10m')).toContain('Not found: 60 Diamond')
    expect([plot.contentsOf(CHEST), plot.ownedBy(cy)]).toEqual([{ diamond: 4 }, { diamond: 64 }])
    plot.give(bob, 'diamond', 64)
    await plot.run('cs rollback Bob 10m')
    expect([plot.contentsOf(CHEST), plot.ownedBy(bob).diamond]).toEqual([{ diamond: 64 }, 4])
  })

  test('of a broken chest, each answers for what they picked up', async () => {
    const { plot, ada, bob, cy } = await village()
    plot.give(ada, 'coal', 5)
    plot.move(ada, 'put', 'coal', CHEST)
    plot.dig(bob, CHEST)
    plot.collect(cy, 1)
    plot.collect(bob)
    plot.give(bob, 'diamond', 9)
    await plot.run('cs rollback Bob 10m')
    expect([plot.contentsOf(CHEST), plot.ownedBy(bob)]).toEqual([{ coal: 5 }, { diamond: 9 }])
    await plot.run('cs rollback Cy 10m')
    expect([plot.contentsOf(CHEST), plot.ownedBy(cy)]).toEqual([{ coal: 5, diamond: 64 }, {}])
  })

  test('they stay with him while the chest is full', async () => {
    const { plot, ada, bob } = await village()
    plot.move(bob, 'take', 'diamond', CHEST)
    plot.give(ada, 'dirt', 27 * 64)
    plot.move(ada, 'put', 'dirt', CHEST)
    expect(await plot.run('cs rollback Bob 10m')).toContain(
      "Not moved, since the container is full, gone or another's now: 64 Diamond",
    )
    expect(plot.ownedBy(bob)).toEqual({ diamond: 64 })
    plot.move(ada, 'take', 'dirt', CHEST)
    await plot.run('cs rollback Bob 10m')
    expect([plot.contentsOf(CHEST), plot.ownedBy(bob)]).toEqual([{ diamond: 64 }, {}])
  })

  test('a barrel that he placed stays, with what others put in it', async () => {
    const { plot, bob, cy } = await village()
    plot.move(bob, 'take', 'diamond', CHEST)
    stash(plot, bob)
    plot.give(cy, 'diamond', 3)
    plot.move(cy, 'put', 'diamond', STASH)
    await plot.run('cs rollback Bob 10m')
    expect([plot.nameAt(STASH), plot.contentsOf(STASH)]).toEqual(['barrel', { diamond: 3 }])
    expect(plot.contentsOf(CHEST)).toEqual({ diamond: 64 })
  })

  test("he is paid nothing out of another's chest for what he put in and took out again", async () => {
    const { plot, bob } = await village()
    plot.move(bob, 'take', 'diamond', CHEST)
    await plot.run('cs rollback Bob 10m')
    plot.give(bob, 'diamond', 10)
    plot.move(bob, 'put', 'diamond', CHEST)
    plot.testbed.server.save()
    plot.use(bob, CHEST, () => applyInput(plot.game, bob, { type: 'click', click: { kind: 'shift', slot: 1 } }))
    bob.inventory.slots.fill(undefined)
    expect(await plot.run('cs rollback Bob 10m')).toHaveLength(2)
    expect([plot.contentsOf(CHEST), plot.ownedBy(bob)]).toEqual([{ diamond: 64 }, {}])
  })

  test('a furnace gets each item back in its slot', async () => {
    const { plot, ada, bob } = await village()
    plot.build(ada, 'furnace', WALL)
    plot.use(ada, WALL)
    const slots = ['raw_iron', 'coal', 'gold_ingot'].map((item) => ({ item, count: 3 }))
    Object.assign(containersIn(plot.game.island).at(point(WALL)).slots, slots)
    plot.dig(bob, WALL)
    await plot.run('tick freeze')
    await plot.run('cs rollback Bob 10m')
    expect(containersIn(plot.game.island).at(point(WALL)).slots).toEqual(slots)
  })

  test('an undo hands back only what is still in the chest', async () => {
    const { plot, ada, bob } = await village()
    plot.move(bob, 'take', 'diamond', CHEST)
    await plot.run('cs rollback Bob 10m')
    await plot.run('cs undo 1')
    await plot.run('cs undo 1')
    expect([plot.contentsOf(CHEST), plot.ownedBy(bob)]).toEqual([{}, { diamond: 64 }])
    await plot.run('cs rollback Bob 10m')
    plot.move(ada, 'take', 'diamond', CHEST)
    await plot.run('cs undo')
    expect([plot.ownedBy(ada), plot.ownedBy(bob)]).toEqual([{ diamond: 64 }, {}])
  })

  test('his history and what he stored follow him to a new UUID', async () => {
    const { plot, bob } = await village()
    plot.move(bob, 'take', 'diamond', CHEST)
    stash(plot, bob)
    plot.leave(bob)
    const uuid = '0f0f0f0f-0f0f-4f0f-8f0f-0f0f0f0f0f0f'
    changeUuid(plot.game, bob.uuid, uuid)
    plot.testbed.restart()
    await plot.run('cs rollback Bob 10m 1 42 64 6')
    expect([plot.contentsOf(CHEST), JOBS.of(plot.game)[0].target]).toEqual([{ diamond: 64 }, uuid])
  })
})

test("a chest that a trusted friend broke is its owner's again, inside a claim", async () => {
  const { plot, ada, bob } = await village(shipped)
  const ownerOfChest = () => propertyIn(plot.game).blockAt(point(CHEST))?.owner
  await plot.testbed.say(plot.clients.Ada, '/cs trust Bob')
  plot.dig(bob, CHEST)
  await plot.testbed.say(plot.clients.Ada, '/cs untrust Bob')
  expect([plot.nameAt(CHEST), ownerOfChest()]).toEqual(['air', undefined])
  await plot.run('cs rollback Bob 10m')
  expect([plot.contentsOf(CHEST), ownerOfChest()]).toEqual([{ diamond: 64 }, ada.uuid])
})

test.each([
  ['Bob', {}],
  ['Cy', {}],
  ['Ada', { diamond: 64 }],
])("what was stolen goes into a chest that %s put in its place only if that is its owner's", async (name, returned) => {
  const { plot, ada, bob, cy } = await village(shipped)
  const builder = plot.clients[name].player
  for (const line of ['/cs trust Bob', '/cs trust Cy']) await plot.testbed.say(plot.clients.Ada, line)
  plot.dig(bob, CHEST)
  plot.collect(bob)
  plot.build(builder, 'chest', CHEST)
  // With this in it, the rollback leaves even Bob's chest standing.
  await plot.testbed.say(plot.clients[name], `/cs trust ${builder === cy ? ada.name : cy.name}`)
  plot.give(cy, 'dirt')
  plot.move(cy, 'put', 'dirt', CHEST)
  plot.testbed.server.save()
  await plot.run('cs rollback Bob 10m')
  expect(plot.contentsOf(CHEST)).toEqual({ dirt: 1, ...returned })
})

test('nor does what an accomplice picked up go into the chest that the thief has put there', async () => {
  const { plot, bob, cy } = await village(shipped)
  for (const line of ['/cs trust Bob', '/cs trust Cy']) await plot.testbed.say(plot.clients.Ada, line)
  plot.dig(bob, CHEST)
  plot.build(bob, 'chest', CHEST)
  plot.collect(cy)
  await plot.run('cs rollback Cy 10m')
  expect([plot.contentsOf(CHEST), plot.ownedBy(cy).diamond]).toEqual([{}, 64])
  for (const name of ['Bob', 'Cy']) await plot.run(`cs rollback ${name} 10m`)
  expect(plot.contentsOf(CHEST)).toEqual({ diamond: 64 })
})

test('a rollback looks into no more of his containers than it needs', async () => {
  const { plot, bob } = await village()
  plot.move(bob, 'take', 'diamond', CHEST)
  for (const x of [34, 35, 36, 37, 38]) {
    plot.build(bob, 'barrel', [x, 64, 10])
    plot.move(bob, 'put', 'diamond', [x, 64, 10])
    if (x < 38) plot.give(bob, 'diamond', 64)
  }
  const looks = jest.spyOn(ContentsMover.prototype, 'takeable')
  await plot.run('cs rollback Bob 10m 1 42 64 6')
  expect([plot.contentsOf(CHEST), looks.mock.calls.length]).toEqual([{ diamond: 64 }, 1])
})

test('a player who floods the history has to wait, even after a new login, and nobody else does', async () => {
  const { plot, ada, bob } = await village(openWorld({ entries_per_player: { burst: 10, per_second: 1 } }))
  const entriesMadeBy = (player) => {
    const before = historyIn(plot.game).log.lastId
    for (let turn = 0; turn < 20; turn++) plot.use(player, WALL)
    return historyIn(plot.game).log.lastId - before
  }
  plot.build(ada, 'oak_trapdoor', WALL)
  expect(entriesMadeBy(bob)).toBe(10)
  plot.leave(bob)
  const [again] = await plot.join('Bob')
  expect([entriesMadeBy(again), entriesMadeBy(ada)]).toEqual([0, 9])
  plot.pass(1)
  expect(entriesMadeBy(again)).toBe(10)
})

test('a moderator can roll back neither a higher role nor its rollback, and a member nobody', async () => {
  const { plot } = await village()
  const { testbed, clients } = plot
  testbed.server.access.roles.add({ name: 'Ada', role: 'admin' })
  testbed.server.access.roles.add({ name: 'Bob', role: 'moderator' })
  expect(await testbed.say(clients.Cy, '/cs rollback Bob 2h')).toEqual([
    'You do not have permission to use this command',
  ])
  const refusal = ['You cannot do that to Ada, who has a higher role']
  expect(await testbed.say(clients.Bob, '/cs rollback Ada 2h')).toEqual(refusal)
  expect((await testbed.say(clients.Ada, '/cs rollback Cy 2h')).at(-1)).toMatch(/^Rollback 1, of Cy, is done/)
  expect(await testbed.say(clients.Bob, '/cs undo 1')).toEqual(refusal)
  expect(plot.contentsOf(CHEST)).toEqual({ diamond: 64 })
})
