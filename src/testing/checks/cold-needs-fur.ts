import { MINUTE } from '../../core/time'
import { skipped } from '../findings'
import { Exposure } from './support/exposure'
import type { GameCheck } from './support/game-scene'
import { zonesWith } from './support/roles'

const FIRST_DAMAGE_SECONDS = [45, 90] as const
const SAFE_IN_GEAR = 8 * MINUTE

/** The harm without gear is the control for its absence in gear. */
export const coldNeedsFur: GameCheck = {
  name: 'cold_needs_fur',
  async run(scene) {
    const tester = await scene.join('survival')
    const zone = await scene.visitFirst(tester, zonesWith('cold', scene.content))
    if (!zone) return [skipped('the world has no cold zone')]
    const exposure = new Exposure(tester, zone, scene.content)
    if (!exposure.isHarmful) return [skipped(`the cold of ${zone.name} is set to do no harm at noon`)]
    return [await exposure.expectDamage(FIRST_DAMAGE_SECONDS), await exposure.expectGearToProtect(SAFE_IN_GEAR)]
  },
}
