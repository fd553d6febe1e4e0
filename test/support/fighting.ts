import { flatDistance, offset } from '../../src/core/geometry'
import { SECOND } from '../../src/core/time'
import { DEGREES } from '../../src/engine/entities/entity'
import { missilesIn } from '../../src/game/ranged/missile'
import { toughen } from './battling'
import { Testbed } from './testbed'

export const AWAY = { x: 40.5, y: 64, z: 0.5 }

/** Ada stands outside the camp, facing south, and carries only these. */
export async function armed(...items) {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await place(testbed, ada, AWAY)
  equip(ada, ...items)
  return { testbed, game: testbed.game, ada }
}

/** Bob stands so many blocks south of Ada, and faces her. */
export async function rival(testbed, apart, { pvp = true } = {}) {
  const bob = await testbed.join('Bob')
  testbed.game.gamerules.pvp = pvp
  await place(testbed, bob, offset(AWAY, 0, 0, apart), 180)
  return bob
}

export async function place(testbed, client, at, yaw = 0) {
  client.player.teleport(at, { yaw, pitch: 0 })
  await testbed.settle()
  client.send('flying', { onGround: true })
  await testbed.settle()
}

/** Each is such as `arrow 5`, and they fill the slots from the first. */
export function equip({ player }, ...items) {
  const stacks = items.map((words) => words.split(' ')).map(([item, count = 1]) => ({ item, count: Number(count) }))
  Object.assign(player.inventory.slots.fill(undefined), stacks)
}

export function aimAt({ player }, at) {
  player.face(at)
  player.pitch = Math.atan2(player.eyes.y - at.y, flatDistance(player, at)) * DEGREES
}

export const press = (client, hand = 0) => client.send('use_item', { hand, sequence: 1 })
export const letGo = (client) => client.send('block_dig', { status: 5, location: { x: 0, y: 0, z: 0 }, sequence: 0 })

/** Holds a right click, lets go, and returns what flew, which has not yet moved. */
export function shoot(testbed, client, ticks = SECOND, hand = 0) {
  const before = new Set(missilesIn(testbed.game))
  press(client, hand)
  testbed.tick(ticks)
  letGo(client)
  client.session.inbox.drain()
  return [...missilesIn(testbed.game)].find((missile) => !before.has(missile))
}

/** A wild creature that stays where it is, and outlasts the test. */
export function dummy(testbed, [x, y, z], line = 'moolet', level = 5) {
  const mob = testbed.summon(line, level, [x, y, z])
  mob.think = () => {}
  toughen(mob)
  return mob
}

export const lostBy = ({ health, maxHealth }) => maxHealth - health
