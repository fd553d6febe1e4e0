import { difficultiesOf } from '../../content/waves/schedule'
import type { Difficulty } from '../../content/waves/terms'
import type { WaveStage } from '../../content/waves/waves-schema'
import { UserError } from '../../core/user-error'
import type { Game } from '../../engine/game'
import type { InstanceRequest } from '../runs/encounter'
import { Arena } from './arena'
import { challengeOf } from './challenge'

/** It keeps the content that it was booked with, whatever a reload does. Locks are for the caller to check. */
export function requestStage(game: Game, stage: WaveStage, difficulty: Difficulty): InstanceRequest {
  const offered = difficultiesOf(stage)
  if (!stage.available) throw new UserError(`${stage.name} is switched off on this server`)
  if (!offered.includes(difficulty)) throw new UserError(`${stage.name} has only ${offered.join(', ')}`)
  const challenge = challengeOf(game.content, stage, difficulty)
  return {
    kind: 'stage',
    name: challenge.name,
    isStillOffered: () => true,
    next: () => undefined,
    async build(builder, world) {
      await builder.buildArena(world, stage.arena)
      return (party) => new Arena(game, world, challenge, party)
    },
  }
}
