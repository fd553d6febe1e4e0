import { setImmediate } from 'node:timers/promises'
import { builderIn } from '../../src/game/sites/builder'
/** Switches building on, and ticks until every plot round the players is built or has no room. */
export async function buildSites(testbed) {
  testbed.game.gamerules.generateStructures = true
  while (!builderIn(testbed.game).isIdle) {
    testbed.tick()
    await setImmediate()
  }
  await testbed.settle()
}
