import { setImmediate } from 'node:timers/promises'
import { boatsIn } from '../../../src/game/boats/boat'
import { registry } from '../../../src/minecraft/registry'
import { Testbed } from '../../support/testbed'

/** The lake's surface. Its north bank runs along z 2, clear of the camp. */
export const WATER_LINE = 63 + 8 / 9
export const BANK = { x: 40.5, y: 64, z: 0.5 }

export function lakeside(content?) {
  const testbed = new Testbed(content)
  testbed.fill('water', [34, 61, 2], [46, 63, 45])
  return testbed
}

/** A player in survival on the bank, who looks at the water. */
export async function onBank(testbed, name = 'Ada', item?) {
  const client = await testbed.join(name)
  await testbed.say(client, `/tp @s ${BANK.x} ${BANK.y} ${BANK.z} 0 30`)
  client.player.inventory.slots.fill(undefined)
  client.player.inventory.slots[0] = item && { item, count: 1 }
  return client
}

export async function use(testbed, client, look = {}) {
  Object.assign(client.player, look)
  client.send('use_item', { hand: 0, sequence: 1 })
  await testbed.settle()
}

export const boatsOf = (testbed) => [...boatsIn(testbed.game)]

export async function click(testbed, client, entity, mouse = 0) {
  client.send('use_entity', { target: entity.id, mouse, hand: 0 })
  await testbed.settle()
}

export async function launched(testbed = lakeside(), item = 'oak_boat') {
  const ada = await onBank(testbed, 'Ada', item)
  await use(testbed, ada)
  testbed.tick(20)
  return { testbed, ada, boat: boatsOf(testbed)[0] }
}

export async function afloat(testbed?) {
  const scene = await launched(testbed)
  await click(scene.testbed, scene.ada, scene.boat)
  expect(scene.boat.passengers).toEqual([scene.ada.player])
  return scene
}

/** Sends what a driver's client sends, once a tick. `next` is given where the client has the boat. */
export async function drive({ testbed, ada, boat }, ticks, next) {
  let at = boat.position
  for (let tick = 0; tick < ticks; tick++) {
    at = { ...at, ...next(at, tick) }
    ada.send('vehicle_move', { ...at, yaw: 0, pitch: 0 })
    testbed.tick()
    if (tick % 10 === 0) await setImmediate()
  }
  return at
}

/** Southwards at full stroke, as a client works it out. */
export function rowing(speedKept: (at) => number = () => 0.9) {
  let speed = 0
  return (at) => ({ z: at.z + (speed = speed * speedKept(at) + 0.04) })
}

export function metadataOf(client, { id, type }) {
  const keys = registry.entitiesByName[type].metadataKeys
  const entries = client
    .packets('entity_metadata')
    .flatMap(({ entityId, metadata }) => (entityId === id ? metadata : []))
  return Object.fromEntries(entries.map(({ key, value }) => [keys[key], value]))
}

export const spawnOf = (client, { id }) => client.packets('spawn_entity').find(({ entityId }) => entityId === id)
