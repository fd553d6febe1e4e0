import type { Zone } from '../../content/zones-schema'
import { MINUTE, SECOND, formatDuration } from '../../core/time'
import { ensure, skipped } from '../findings'
import type { Tester } from '../harness/tester'
import type { Finding } from '../types'
import type { GameCheck, GameScene } from './support/game-scene'
import { outfitFor, zonesWith } from './support/roles'

/** Longer than the game takes to notice where a player stands. */
const MOMENT = SECOND / 2
/** Long enough for vanilla's Poison to strike. */
const POISON_PULSE = 2 * SECOND

/** The poison with the gear merely carried is the control for its absence with the gear worn. */
export const mirePoisonsWithoutWaders: GameCheck = {
  name: 'mire_poisons_without_waders',
  async run(scene) {
    const tester = await scene.join('survival')
    const zone = await scene.visitFirst(tester, zonesWith('poison', scene.content))
    if (!zone) return [skipped('the world has no poisonous zone')]
    const { warning } = scene.content.rules.hazards.poison
    return [
      await expectPoison(tester, zone, warning, 'without gear'),
      await expectPoisonToReturn(tester),
      ...(await expectOnlyWornGearToProtect(scene, zone)),
    ]
  },
}

async function expectPoison(tester: Tester, zone: Zone, warning: number, how: string): Promise<string> {
  const watch = watchForPoison(tester)
  await tester.sprint(MOMENT)
  ensure(watch.wasWarned(), `no green warning in ${zone.name} ${how}`)
  ensure(warning <= MOMENT || !watch.wasPoisoned(), `the poison came at once, not ${formatDuration(warning)} later`)
  await tester.sprint(warning + POISON_PULSE)
  ensure(tester.hasEffect('poison') && watch.wasHurt(), `no poison in ${zone.name} ${how}`)
  return `a green warning, then poison in ${zone.name} ${how}`
}

async function expectPoisonToReturn(tester: Tester): Promise<string> {
  await tester.command('/effect clear @s poison', /^Removed /)
  await tester.settle()
  ensure(!tester.hasEffect('poison'), 'the poison could not be cured')
  await tester.sprint(SECOND)
  ensure(tester.hasEffect('poison'), 'the poison did not come back within 1 s of a cure')

  const { damage } = tester.seen
  const before = damage.length
  await tester.sprint(MINUTE)
  const { health } = tester.bot
  // Other harm, such as from a cold night, may take what poison leaves.
  const isPoisonAlone = damage.slice(before).every((type) => type === 'magic')
  ensure(health === 1 || !isPoisonAlone, `a minute of poison left ${health} health, not half a heart`)
  return `back within 1 s of a cure, and ${health} health left after a minute`
}

async function expectOnlyWornGearToProtect(scene: GameScene, zone: Zone): Promise<Finding[]> {
  const outfit = outfitFor(zone.hazard!, scene.content)
  if (outfit.length === 0 || outfit.length < zone.hazard!.gear.length) {
    return [skipped(`${zone.name} names no gear that can be worn all at once`)]
  }
  const names = outfit.map(({ id }) => id).join(', ')
  const { warning } = scene.content.rules.hazards.poison
  const tester = await scene.join('survival')
  for (const { id, slot } of outfit) {
    await tester.give(id)
    await tester.wear(id, slot)
  }
  await scene.visit(tester, zone)
  const watch = watchForPoison(tester)
  const span = warning + MINUTE
  await tester.sprint(span)
  ensure(!watch.wasWarned() && !watch.wasPoisoned(), `${zone.name} warns or poisons a player wearing ${names}`)

  await tester.undress()
  await tester.hold(outfit[0]!.id)
  return [
    `nothing for ${formatDuration(span)} wearing ${names}`,
    await expectPoison(tester, zone, warning, `carrying ${names}`),
  ]
}

function watchForPoison(tester: Tester) {
  const { messages, damage } = tester.seen
  const [messagesBefore, damageBefore] = [messages.length, damage.length]
  const wasHurt = () => damage.slice(damageBefore).includes('magic')
  return {
    wasHurt,
    wasPoisoned: () => wasHurt() || tester.hasEffect('poison'),
    wasWarned: () => messages.slice(messagesBefore).some(({ color, text }) => color === 'green' && /poison/.test(text)),
  }
}
