import type { Line } from '../../../content/creatures-schema'
import { SECOND } from '../../../core/time'
import { ensure } from '../../findings'
import type { SeenEntity } from '../../harness/observations'
import type { Tester } from '../../harness/tester'

const MAX_BLOWS = 200

/** Returns it once its name tag has come. */
export async function summon(tester: Tester, line: Line, level: number): Promise<SeenEntity> {
  const { entities } = tester.seen
  const before = entities.length
  await tester.command(`/cs summon ${line.id} ${level}`, /^Summoned /)
  return tester.until('the summoned creature', () => entities.slice(before).find(({ tag }) => tag))
}

/** Hits a creature, with the greatest Strength, until it falls. No tick runs after the last blow. */
export async function beat(tester: Tester, enemy: SeenEntity): Promise<void> {
  await tester.command('/effect give @s strength infinite 255', /^Applied /)
  for (let blows = 0; enemy.isPresent; blows++) {
    ensure(blows < MAX_BLOWS, `${enemy.tag?.name ?? enemy.model} still stands after ${blows} blows`)
    if (blows > 0) await tester.sprint(SECOND)
    await tester.standOver(enemy)
    await tester.attack(enemy)
  }
}
