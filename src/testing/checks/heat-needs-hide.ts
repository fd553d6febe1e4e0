import type { Content } from '../../content/content'
import type { Zone } from '../../content/zones-schema'
import { MINUTE } from '../../core/time'
import { ensure, skipped } from '../findings'
import type { Tester } from '../harness/tester'
import type { Finding } from '../types'
import { Exposure } from './support/exposure'
import type { GameCheck } from './support/game-scene'
import { findItem, zonesWith } from './support/roles'

const FIRST_DAMAGE_SECONDS = [90, 150] as const
const SAFE_FOR = 10 * MINUTE

/** The harm at noon without gear is the control for its absence in the three other cases. */
export const heatNeedsHide: GameCheck = {
  name: 'heat_needs_hide',
  async run(scene) {
    const { content } = scene
    const tester = await scene.join('survival')
    const underTheSun = zonesWith('heat', content).filter(({ cave }) => !cave)
    const zone = await scene.visitFirst(tester, underTheSun)
    if (!zone) return [skipped('the world has no hot zone on its surface')]
    const exposure = new Exposure(tester, zone, content)
    if (!exposure.isHarmful) return [skipped(`the heat of ${zone.name} is set to do no harm at noon`)]

    const bare = await exposure.expectDamage(FIRST_DAMAGE_SECONDS)
    await exposure.begin('midnight')
    const atNight = await exposure.expectRelief(SAFE_FOR, exposure.predict('midnight'), 'at midnight')
    const inGear = await exposure.expectGearToProtect(SAFE_FOR)
    await tester.undress()
    return [bare, atNight, inGear, await expectPotionToProtect(tester, exposure, zone, content)]
  },
}

async function expectPotionToProtect(
  tester: Tester,
  exposure: Exposure,
  zone: Zone,
  content: Content,
): Promise<Finding> {
  const item = findItem(content, ({ potion }) => potion && potion.effect === zone.hazard?.effect)
  if (!item?.potion) return skipped(`no potion protects from ${zone.name}`)
  const { effect, duration } = item.potion
  if (duration <= exposure.predict('noon')) return skipped(`${item.name} wears off before the heat does any harm`)
  await tester.give(item.id)
  await tester.drink(item.id)
  ensure(tester.hasEffect(effect), `drinking ${item.name} did not give ${effect}`)
  await exposure.begin('noon')
  return exposure.expectRelief(duration, duration + exposure.predict('noon'), `after drinking ${item.name}`)
}
