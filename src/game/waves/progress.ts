import { difficultiesOf } from '../../content/waves/schedule'
import type { Difficulty } from '../../content/waves/terms'
import type { Waves, WaveStage } from '../../content/waves/waves-schema'
import { formatCountdown } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import { type Challenge, challengeName } from './challenge'
import { savedResult, STAGE_RESULTS, type StageResult } from './saved-results'

// What is unlocked follows from a player's saved wins.

export function resultOf(player: Player, stage: WaveStage, difficulty: Difficulty): StageResult | undefined {
  return STAGE_RESULTS.of(player)[keyOf(stage, difficulty)]
}

/** The result to write a run's bests in. */
export function openResult(player: Player, { stage, difficulty }: Challenge): StageResult {
  return (STAGE_RESULTS.of(player)[keyOf(stage, difficulty)] ??= savedResult.parse({}))
}

/** What a player must do to unlock this. Undefined if it is open to them. */
export function lockOn(waves: Waves, player: Player, stage: WaveStage, difficulty: Difficulty): string | undefined {
  if (stage.open.includes(difficulty)) return undefined
  const hasWon = (won: WaveStage, on: Difficulty) => (resultOf(player, won, on)?.wins ?? 0) > 0
  const easier = before(difficultiesOf(stage), difficulty)
  if (easier) return hasWon(stage, easier) ? undefined : `Win ${challengeName(stage, easier)}`
  const winnable = [...waves.stages.values()].filter(
    (each) => each.id === stage.id || (each.available && !each.endless),
  )
  const former = winnable[winnable.findIndex(({ id }) => id === stage.id) - 1]
  if (!former) return 'Ask an operator to take you there'
  return difficultiesOf(former).some((each) => hasWon(former, each)) ? undefined : `Win ${former.name}`
}

/** The names of all that a player can enter. */
export function openTo(waves: Waves, player: Player): string[] {
  return [...waves.stages.values()].flatMap((stage) =>
    difficultiesOf(stage)
      .filter((difficulty) => stage.available && !lockOn(waves, player, stage, difficulty))
      .map((difficulty) => challengeName(stage, difficulty)),
  )
}

export function describeResult({ wins, survived, beaten, fastest }: StageResult): string[] {
  return [
    fastest === undefined
      ? `Best: survived ${formatCountdown(survived)}`
      : `Won ${wins === 1 ? 'once' : `${wins} times`}, at best in ${formatCountdown(fastest)}`,
    `Most enemies beaten: ${beaten}`,
  ]
}

const keyOf = ({ id }: WaveStage, difficulty: Difficulty): string => `${id}/${difficulty}`

const before = <T>(list: readonly T[], item: T): T | undefined => list[list.indexOf(item) - 1]
