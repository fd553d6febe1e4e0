import { SECOND } from '../../../src/core/time'
import { DEGREES } from '../../../src/engine/entities/entity'
import { companionOf } from '../../../src/game/creatures/companions'
import { Testbed } from '../../support/testbed'

export const KEY = { recall: 5, swap: 6, wheelUp: 7, hand: 8, wheelDown: 9 }

/** A trainer outside the camp, facing south, and a foe 12 blocks off that stands still and does not fall. */
export async function scene({ team = ['ripplet', 'cindercub'], before = [] } = {}) {
  const testbed = new Testbed()
  const ada = await testbed.join()
  for (const line of ['/tp 40.5 64 0.5', ...team.map((line) => `/cs creature @s ${line} 15`), ...before])
    await testbed.say(ada, line)
  testbed.tick(SECOND)

  const used = []
  testbed.game.events.during('moveUsed', ({ move }) => used.push(move))
  const dummy = (at) => {
    const mob = testbed.summon('baabble', 15, at)
    mob.think = () => {}
    mob.profile = { ...mob.profile, maxHealth: 10_000 }
    mob.health = mob.maxHealth
    return mob
  }
  const send = (name, params) => {
    ada.send(name, params)
    testbed.tick()
  }
  const pressF = () => send('block_dig', { status: 6, location: { x: 0, y: 0, z: 0 }, sequence: 0 })
  const select = (key) => send('held_item_slot', { slotId: key - 1 })
  /** A client answers each slot that the server selects for it by saying that it has selected it. */
  const press = (key) => {
    select(key)
    send('held_item_slot', { slotId: ada.packets('held_item_slot').at(-1).slot })
  }
  const lookAt = ({ middle: { x, y, z } }) => {
    const { eyes } = ada.player
    const yaw = Math.atan2(eyes.x - x, z - eyes.z) * DEGREES
    send('look', { yaw, pitch: Math.atan2(eyes.y - y, Math.hypot(x - eyes.x, z - eyes.z)) * DEGREES, onGround: true })
  }
  const out = () => companionOf(ada.player)
  /** Its attacks, from the quickest to the slowest, each with its key. */
  const attacks = () =>
    out()
      .profile.moves.map((move, slot) => ({ move, key: slot + 1 }))
      .filter(({ move }) => move.power > 0)
      .sort((a, b) => a.move.cooldown - b.move.cooldown)

  const foe = dummy([40.5, 64, 12.5])
  testbed.tick(SECOND)
  lookAt(foe)
  return { testbed, ada, foe, used, dummy, send, pressF, select, press, lookAt, out, attacks }
}
