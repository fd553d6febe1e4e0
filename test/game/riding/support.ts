import { setImmediate } from 'node:timers/promises'
import { SECOND } from '../../../src/core/time'
import { companionOf } from '../../../src/game/creatures/companions'
import { noteWin } from '../../../src/game/guardians/waits'
import { Testbed } from '../../support/testbed'

export const [WALKER, SWIMMER, FLYER] = ['baabble 12', 'skimmet 14', 'shimmerkite 38']
export const START = { x: 40.5, y: 64, z: 0.5 }

/** A trainer in survival, clear of the camp and facing south, with this creature out. */
export async function trainerWith(creature, testbed = new Testbed()) {
  const ada = await testbed.join()
  await testbed.say(ada, `/tp @s ${START.x} ${START.y} ${START.z} 0 0`)
  await testbed.say(ada, `/cs creature @s ${creature}`)
  testbed.tick(SECOND / 2)
  const { player } = ada
  return {
    testbed,
    ada,
    player,
    get mount() {
      return companionOf(player)
    },
    rightClick() {
      ada.send('use_entity', { target: companionOf(player).id, mouse: 0, hand: 0 })
      return testbed.settle()
    },
    /** Sends what a seated client sends on each of its ticks. */
    async steer(ticks, { forward = 0.98, left = 0, jump = false, sneak = false, yaw = 0, pitch = 0 } = {}) {
      for (let tick = 0; tick < ticks && player.ride; tick++) {
        ada.send('look', { yaw, pitch, onGround: false })
        ada.send('steer_vehicle', { forward, sideways: left, jump: Number(jump) + 2 * Number(sneak) })
        testbed.tick()
        if (tick % 10 === 0) await setImmediate()
      }
    },
  }
}

export async function riding(creature = WALKER, testbed?) {
  const scene = await trainerWith(creature, testbed)
  await scene.rightClick()
  expect(scene.player.ride).toBeDefined()
  return scene
}

export function beatGuardian({ testbed: { game }, player }, zoneId) {
  noteWin(
    game,
    player.uuid,
    game.content.zones.find(({ id }) => id === zoneId),
  )
}

/** Some 20 blocks over the start. */
export async function flying() {
  const scene = await riding(FLYER)
  beatGuardian(scene, 'frostpeak')
  await scene.steer(1.5 * SECOND, { forward: 0, jump: true })
  await scene.steer(SECOND / 2, { forward: 0 })
  expect(scene.player.y).toBeGreaterThan(80)
  return scene
}
