import type { z } from 'zod'
import { formatCountdown } from '../../core/time'
import { difficultiesOf, eventsOn, lengthOf } from './schedule'
import type { Waves } from './waves-schema'

/** What can be wrong with a stage whose every key is right by itself. */
export function checkStages(waves: Waves, context: z.RefinementCtx): void {
  for (const stage of waves.stages.values()) {
    const complain = (message: string, ...path: PropertyKey[]) =>
      context.addIssue({ code: 'custom', message, path: ['stages', stage.id, ...path] })

    stage.locked.forEach((difficulty, index) => {
      if (stage.open.includes(difficulty)) complain(`${difficulty} is also listed as open`, 'locked', index)
    })

    const offered = difficultiesOf(stage)
    if (offered.length === 0) complain('a stage needs a difficulty in "open" or "locked"')
    if (stage.endless && stage.locked.some((locked) => locked !== offered[0]))
      complain('an endless stage cannot be won, so this could never be unlocked', 'locked')
    const bossless = offered.filter(
      (difficulty) =>
        !eventsOn(stage.specials, difficulty, lengthOf(waves, stage, difficulty)).some(({ as }) => as === 'boss'),
    )
    if (stage.available && bossless.length > 0)
      complain(`an available stage needs a boss, and none comes on ${bossless.join(', ')}`, 'specials')
  }
}

/** It is checked by itself, so that a slip elsewhere in the file does not hide it. */
export function checkWindow({ start, end }: { start: number; end: number }, context: z.RefinementCtx): void {
  if (end >= start) return
  const opening = start === Infinity ? 'the end' : formatCountdown(start)
  const message = `the window ends at ${formatCountdown(end)}, before it starts at ${opening}`
  context.addIssue({ code: 'custom', message, path: ['end'] })
}
