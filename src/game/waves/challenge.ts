import type { Content } from '../../content/content'
import type { Raids } from '../../content/raids/raids-schema'
import { type Schedule, scheduleOf } from '../../content/waves/schedule'
import type { Difficulty } from '../../content/waves/terms'
import type { WaveStage, Waves } from '../../content/waves/waves-schema'
import { capitalized } from '../../minecraft/text'

/** A stage on one difficulty, with all the content that a run of it needs, as it was when the run was asked for. */
export interface Challenge {
  readonly name: string
  readonly stage: WaveStage
  readonly difficulty: Difficulty
  readonly level: Waves['difficulties'][Difficulty]
  readonly schedule: Schedule
  readonly rules: Waves['rules']
  readonly raids: Raids
}

export function challengeOf({ waves, raids }: Content, stage: WaveStage, difficulty: Difficulty): Challenge {
  return {
    name: challengeName(stage, difficulty),
    stage,
    difficulty,
    level: waves.difficulties[difficulty],
    schedule: scheduleOf(waves, raids.enemies, stage, difficulty),
    rules: waves.rules,
    raids,
  }
}

/** Such as `Meadow (Easy)`. */
export const challengeName = ({ name }: WaveStage, difficulty: Difficulty): string =>
  `${name} (${capitalized(difficulty)})`
