import type { Zone } from '../../content/zones-schema'
import { DAY_LENGTH } from '../../zones/daylight'
import { ensure, skipped } from '../findings'
import type { Tester } from '../harness/tester'
import type { Finding } from '../types'
import { Exposure } from './support/exposure'
import type { GameCheck, GameScene } from './support/game-scene'
import { lowlands, startZone, zonesWith } from './support/roles'

const SUNSET = DAY_LENGTH / 2

export const lowlandsAreMild: GameCheck = {
  name: 'lowlands_are_mild',
  async run(scene) {
    const { content } = scene
    const tester = await scene.join('survival')
    return [
      await spendNight(scene, tester, 'start zone', [startZone(content)]),
      await spendNight(scene, tester, 'harmless land right after the start', lowlands(content)),
      await seeDamageElsewhere(scene, tester),
    ]
  },
}

async function spendNight(scene: GameScene, tester: Tester, role: string, zones: Zone[]): Promise<Finding> {
  const zone = await scene.visitFirst(tester, zones)
  if (!zone) return skipped(`the world has no ${role}`)
  const exposure = new Exposure(tester, zone, scene.content)
  if (zone.hazard || exposure.predict('midnight') < Infinity) return skipped(`${zone.name} is set to be harsh`)

  await exposure.begin(SUNSET)
  await tester.command('/gamerule doDaylightCycle true', /^Gamerule/)
  const finding = await exposure.expectNone(DAY_LENGTH - SUNSET, 'from sunset to sunrise')
  await tester.command('/gamerule doDaylightCycle false', /^Gamerule/)
  const [, hour] = await tester.command('/time query daytime', /^The time is (\d+)/)
  ensure(hour === '0', `the night did not pass: the time is ${hour!}`)
  return finding
}

/** The control: the same player, watched in the same way, does come to harm. */
async function seeDamageElsewhere(scene: GameScene, tester: Tester): Promise<Finding> {
  const { content } = scene
  for (const zone of [...zonesWith('cold', content), ...zonesWith('heat', content)]) {
    const exposure = new Exposure(tester, zone, content)
    if ((await scene.visit(tester, zone)) && exposure.isHarmful) return `control: ${await exposure.expectDamage()}`
  }
  return skipped('heat and cold do no harm anywhere, so a mild night shows nothing')
}
