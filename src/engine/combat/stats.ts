import type { StagedStat } from '../../content/status-schema'
import { clamp } from '../../core/geometry'
import type { LivingEntity } from '../entities/living-entity'
import { Mob } from '../entities/mob'
import type { Game } from '../game'

/** What its stages and statuses multiply one of its stats by. A player has neither. */
export function statFactor(game: Game, entity: LivingEntity, stat: StagedStat): number {
  if (!entity.mayHaveEffects || !(entity instanceof Mob)) return 1
  let factor = stageFactor(game, entity.battleState.stageOf(stat))
  if (stat !== 'defense')
    for (const status of entity.battleState.statuses.keys()) factor *= game.rules.statuses[status][stat]
  return factor
}

/** What so many steps multiply a stat by. Steps down are negative. */
export function stageFactor({ rules }: Game, steps: number): number {
  return (1 + rules.tactics.stages.per_step * Math.abs(steps)) ** Math.sign(steps)
}

/** What the state of the two sides multiplies a blow by. */
export function blowFactor(game: Game, attacker: LivingEntity | undefined, victim: LivingEntity): number {
  const force = attacker ? statFactor(game, attacker, 'attack') : 1
  const stopped = isGuarding(victim) ? game.rules.tactics.guard.stops : 0
  return (force * (1 - stopped)) / statFactor(game, victim, 'defense')
}

export const isGuarding = (entity: LivingEntity): boolean => entity instanceof Mob && entity.battleState.isGuarding

/** Raises one of a mob's stats for a while, or with negative steps lowers it. */
export function shiftStage(game: Game, victim: Mob, stat: StagedStat, steps: number, attacker?: LivingEntity): void {
  if (!victim.isAlive || steps === 0 || game.events.ask('stage', { victim, stat, steps, attacker })) return
  const { battleState } = victim
  const { max, last } = game.rules.tactics.stages
  const total = clamp(battleState.stageOf(stat) + steps, -max, max)
  if (total === 0) battleState.stages.delete(stat)
  else battleState.stages.set(stat, { steps: total, ticksLeft: last })
  battleState.version++
  victim.mayHaveEffects = true
  game.burst(victim, steps > 0 ? 'happy_villager' : 'large_smoke', 12)
  game.playSound(victim, steps > 0 ? 'block.beacon.activate' : 'block.beacon.deactivate', 1.8)
}
