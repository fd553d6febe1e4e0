import { difficultiesOf } from '../../content/waves/schedule'
import type { Difficulty } from '../../content/waves/terms'
import type { Waves, WaveStage } from '../../content/waves/waves-schema'
import { formatCountdown } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import { type Challenge, challengeName } from './challenge'
import { savedResult, STAGE_GATES, STAGE_RESULTS, type StageResult } from './saved-results'

// What is unlocked follows from a player's saved wins, and the gates that they have found.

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
  if (STAGE_GATES.of(player).includes(stage.id)) return undefined
  const winnable = [...waves.stages.values()].filter(
    (each) => each.id === stage.id || (each.available && !each.endless),
  )
  const former = winnable[winnable.findIndex(({ id }) => id === stage.id) - 1]
  if (!former) return 'Find its gate'
  return difficultiesOf(former).some((each) => hasWon(former, each))
    ? undefined
    : `Win ${former.name}, or find its gate`
}

/** That opens its easiest difficulty. Returns whether the gate is new to them. */
export function noteStageGate(player: Player, stage: WaveStage): boolean {
  if (STAGE_GATES.of(player).includes(stage.id)) return false
  STAGE_GATES.update(player, (found) => found.push(stage.id))
  return true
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
