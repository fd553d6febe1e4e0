import { readFileSync } from 'node:fs'
import { distance, offset, scaled } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { OFF_HAND } from '../../../src/engine/items/inventory'
import { companionOf } from '../../../src/game/creatures/companions'
import { teamOf } from '../../../src/game/creatures/trainer'
import { MAX_MISSILES, missilesIn } from '../../../src/game/ranged/missile'
import { vanillaRecipes } from '../../../src/minecraft/recipes'
import { registry } from '../../../src/minecraft/registry'
import { fromWireSlot } from '../../../src/plugin/net/item-slots'
import { toughen } from '../../support/battling'
import { aimAt, armed, AWAY, dummy, letGo, lostBy, press, shoot } from '../../support/fighting'
import { carried, shipped } from '../../support/testbed'

const wall = (testbed, z, block = 'stone') => testbed.fill(block, [38, 64, z], [42, 68, z])

test('the longer the draw, the faster the arrow, and only a full one is critical', async () => {
  const { testbed, ada } = await armed('bow', 'arrow 5')
  const arrows = [2, 10, 20, 40].map((ticks) => {
    const arrow = shoot(testbed, ada, ticks)
    return arrow && [Math.round(arrow.speed * 4) / 4, arrow.isCritical]
  })
  expect(arrows).toEqual([undefined, [1.25, false], [3, true], [3, true]])
  expect(carried(ada)).toEqual({ bow: 1, arrow: 2 })
})

test('a bow works from either hand, takes from the hands first, and needs an arrow', async () => {
  const { testbed, ada } = await armed('bow', 'arrow')
  const { slots } = ada.player.inventory
  slots[OFF_HAND] = { item: 'arrow', count: 1 }
  shoot(testbed, ada)
  expect([slots[1]?.count, slots[OFF_HAND]]).toEqual([1, undefined])
  ada.player.inventory.swap(0, OFF_HAND)
  expect([shoot(testbed, ada, SECOND, 1)?.type, shoot(testbed, ada, SECOND, 1)]).toEqual(['arrow', undefined])
})

test('a change of slot lets the string down, even if it is back within the tick', async () => {
  const { testbed, game, ada } = await armed('bow', 'arrow')
  press(ada)
  testbed.tick(SECOND)
  for (const slotId of [1, 0]) ada.send('held_item_slot', { slotId })
  letGo(ada)
  testbed.tick()
  expect([missilesIn(game).size, carried(ada).arrow]).toEqual([0, 1])
})

test("a client that flies the arrow by vanilla's rules, from its spawn packet, keeps up with the server", async () => {
  const { testbed, ada } = await armed('bow', 'arrow')
  ada.player.pitch = -20
  const arrow = shoot(testbed, ada)
  testbed.tick()
  const spawn = ada.packets('spawn_entity').find(({ entityId }) => entityId === arrow.id)
  expect(spawn).toMatchObject({ type: registry.entitiesByName.arrow.id, objectData: ada.player.id })
  const shown = ada.packets('entity_metadata').find(({ entityId }) => entityId === arrow.id)
  expect(shown.metadata).toEqual([{ key: 8, type: 'byte', value: 1 }])
  let [at, velocity] = [spawn, scaled(spawn.velocity, 1 / 8000)]
  for (let tick = 0; tick < 10; tick++) {
    at = offset(at, velocity.x, velocity.y, velocity.z)
    velocity = offset(scaled(velocity, 0.99), 0, -0.05, 0)
  }
  testbed.tick(10)
  expect(distance(at, arrow)).toBeLessThan(0.01)
})

test('an arrow sticks even in a pane, falls when that goes, and is picked up', async () => {
  const { testbed, ada } = await armed('bow', 'arrow')
  wall(testbed, 6, 'glass_pane[east=true,west=true]')
  const arrow = shoot(testbed, ada)
  testbed.tick(SECOND)
  expect(arrow.z).toBeCloseTo(6 + 7 / 16 - 0.05)
  expect(arrow.y).toBeGreaterThan(65)
  wall(testbed, 6, 'air')
  testbed.tick(SECOND)
  expect(arrow.y).toBeCloseTo(64.05, 1)
  ada.player.moveTo(arrow)
  testbed.tick(SECOND)
  expect([carried(ada).arrow, arrow.isPresent, ada.packets('collect').length]).toEqual([1, false, 1])
})

test('one that nobody fetches is gone after a minute, and one from creative mode gives nothing', async () => {
  const { testbed, ada } = await armed('bow')
  ada.player.gameMode = 'creative'
  ada.player.pitch = 90
  const arrow = shoot(testbed, ada)
  ada.player.gameMode = 'survival'
  expect(testbed.tickUntil(() => !arrow.isPresent, 2 * MINUTE)).toBe(MINUTE)
  expect(carried(ada)).toEqual({ bow: 1 })
})

test('a full draw takes 6 to 11, and a kill is credited as a blow is', async () => {
  const { testbed, ada } = await armed('bow', 'arrow 5')
  const cow = dummy(testbed, [40.5, 64, 5])
  await testbed.say(ada, '/cs creature @s tuftle 5')
  const [lead] = teamOf(ada.player)
  aimAt(ada, cow.middle)
  shoot(testbed, ada)
  companionOf(ada.player)?.remove()
  testbed.tick(3)
  expect(lostBy(cow)).toBeGreaterThanOrEqual(6)
  expect(lostBy(cow)).toBeLessThanOrEqual(11)
  expect(cow.contributions.get(ada.player.uuid).damage).toBe(lostBy(cow))
  const before = [lead.level, lead.xp]
  toughen(cow, 1)
  shoot(testbed, ada)
  testbed.tick(3)
  expect(cow.isAlive).toBe(false)
  expect([lead.level, lead.xp]).not.toEqual(before)
})

test('a crossbow takes 25 ticks to load, stays loaded over a restart, and shoots at a click', async () => {
  const { testbed, ada } = await armed('crossbow', 'arrow 2')
  shoot(testbed, ada, 24)
  expect(carried(ada).arrow).toBe(2)
  shoot(testbed, ada, 25)
  testbed.restart()
  const again = await testbed.join()
  const shown = again.packets('window_items').at(-1).items[36]
  expect(fromWireSlot(shown)).toEqual({ item: 'crossbow', count: 1, loaded: 'arrow' })
  expect(shoot(testbed, again, 0).speed).toBeCloseTo(3.15, 0)
  expect(again.player.inventory.slots.slice(0, 2)).toEqual([
    { item: 'crossbow', count: 1 },
    { item: 'arrow', count: 1 },
  ])
})

test('a snowball knocks a creature back and provokes it, and takes no health', async () => {
  const { testbed, ada } = await armed('snowball 2')
  const cow = dummy(testbed, [40.5, 64, 4])
  aimAt(ada, cow.middle)
  const snowball = shoot(testbed, ada, 0)
  testbed.tick(10)
  expect([lostBy(cow), cow.target, snowball.isPresent, carried(ada).snowball]).toEqual([0, ada.player, false, 1])
  expect(cow.z).toBeGreaterThan(4.2)
})

test('a flood of throws is slowed, and leaves only so many in the air', async () => {
  const { testbed, game, ada } = await armed(...Array(36).fill('snowball 16'))
  ada.player.teleport(offset(AWAY, 0, 250, 0), { yaw: 0, pitch: -90 })
  await testbed.settle()
  for (let tick = 0; tick < 100; tick++) {
    ada.player.inventory.slots[0] = { item: 'snowball', count: 16 }
    for (let click = 0; click < 16; click++) press(ada)
    testbed.tick()
    if (tick === 0) expect(missilesIn(game).size).toBe(4)
  }
  expect(missilesIn(game).size).toBe(MAX_MISSILES.ofOnePlayer)
})

test('every weapon can be made of what the island gives, or is won from a guardian', () => {
  const made = vanillaRecipes().map(({ result }) => result.item)
  expect(made).toEqual(expect.arrayContaining(['bow', 'arrow', 'crossbow', 'tripwire_hook', 'shield']))
  const drops = [...shipped.lines.values()].flatMap((line) => line.drops.map(({ item }) => item))
  expect(drops).toEqual(expect.arrayContaining(['string', 'feather', 'flint', 'snowball']))
  expect(readFileSync('world/zones.json', 'utf8')).toContain('"drops": [{ "item": "trident" }]')
})
