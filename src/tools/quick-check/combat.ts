import type { Line } from '../../content/creatures-schema'
import { SECOND } from '../../core/time'
import { ensure } from './check'
import type { Sighting } from './harness/observations'
import type { Tester } from './harness/tester'

const MOST_BLOWS = 200

/** Returns it once its name tag has come. */
export async function summon(tester: Tester, line: Line, level: number): Promise<Sighting> {
  const { sightings } = tester.seen
  const before = sightings.length
  await tester.command(`/cs summon ${line.id} ${level}`, /^Summoned /)
  return tester.until('the summoned creature', () => sightings.slice(before).find(({ tag }) => tag))
}

/** Hits a creature, with the greatest Strength, until it falls. No tick runs after the last blow. */
export async function beat(tester: Tester, foe: Sighting): Promise<void> {
  await tester.command('/effect give @s strength infinite 255', /^Applied /)
  for (let blows = 0; foe.isPresent; blows++) {
    ensure(blows < MOST_BLOWS, `${foe.tag?.name ?? foe.model} still stands after ${blows} blows`)
    if (blows > 0) await tester.sprint(SECOND)
    await tester.standOver(foe)
    await tester.attack(foe)
  }
}
