import { z } from 'zod'
import { STAGED_STATS, type Status, STATUSES } from '../../content/status-schema'
import { battleStateOf } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { playerData } from '../../engine/saving/saved-data'
import { cooldownsOf } from './companions'
import { teamOf } from './trainer'

const ticks = z.number()

/** What a fight had done to each of a trainer's team when they logged out of it, by the creature's id. */
export const PAUSED_FIGHT = playerData({
  name: 'paused_fight',
  schema: z
    .array(
      z.object({
        id: z.string(),
        statuses: z.array(z.tuple([z.enum(STATUSES), ticks])),
        stages: z.array(z.tuple([z.enum(STAGED_STATS), z.object({ steps: z.int(), ticksLeft: ticks })])),
        healed: z.number(),
        cooldowns: z.array(z.tuple([z.string(), ticks])),
      }),
    )
    .default([]),
})

/** Its clocks stand still while they are away, so logging out cures nothing, and readies no move. */
export function pauseFight({ now }: Game, trainer: Player): void {
  if (!trainer.isInFight) return
  const team = teamOf(trainer).map((creature) => {
    const { statuses, stages, healed } = battleStateOf(creature)
    return {
      id: creature.id,
      statuses: [...statuses].map(([status, { ticksLeft }]): [Status, number] => [status, ticksLeft]),
      stages: [...stages],
      healed,
      cooldowns: [...cooldownsOf(creature)].map(([move, readyAt]): [string, number] => [move, readyAt - now]),
    }
  })
  PAUSED_FIGHT.set(trainer, team)
}

export function resumeFight({ now }: Game, trainer: Player): void {
  const paused = PAUSED_FIGHT.of(trainer)
  if (paused.length === 0) return
  PAUSED_FIGHT.set(trainer, [])
  for (const { id, statuses, stages, healed, cooldowns } of paused) {
    const creature = teamOf(trainer).find((member) => member.id === id)
    if (!creature) continue
    const state = battleStateOf(creature)
    for (const [status, ticksLeft] of statuses) state.statuses.set(status, { ticksLeft, attacker: undefined })
    for (const [stat, stage] of stages) state.stages.set(stat, stage)
    state.healed = healed
    state.version++
    for (const [move, ticksLeft] of cooldowns) cooldownsOf(creature).set(move, now + ticksLeft)
  }
}
