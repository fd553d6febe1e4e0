import type { Status } from '../../content/status-schema'
import { SECOND } from '../../core/time'
import type { Color } from '../../minecraft/text'
import type { LivingEntity } from '../entities/living-entity'
import { LAST_LEGS, Mob } from '../entities/mob'
import type { GameEvents } from '../events'
import type { Game } from '../game'
import { STUNS } from './battle-state'
import { damage } from './damage'
import type { DamageType } from './damage-types'
import { addEffect } from './effects'
import { statFactor } from './stats'

interface StatusLook {
  /** On a name tag. */
  readonly label: string
  readonly color: Color
  readonly particle: string
  readonly sound: string
  /** What its pulses count as, if it has any. By default magic. */
  readonly damageType?: DamageType
}

/** How each is seen and heard. Its numbers are in rules.json. */
export const STATUS_LOOKS: Readonly<Record<Status, StatusLook>> = {
  burn: { label: 'Burned', color: 'gold', particle: 'flame', sound: 'entity.blaze.shoot', damageType: 'on_fire' },
  poison: { label: 'Poisoned', color: 'dark_purple', particle: 'witch', sound: 'entity.puffer_fish.sting' },
  sleep: { label: 'Asleep', color: 'gray', particle: 'note', sound: 'entity.fox.sleep' },
  paralysis: { label: 'Paralysed', color: 'yellow', particle: 'electric_spark', sound: 'entity.bee.sting' },
  freeze: { label: 'Frozen', color: 'aqua', particle: 'snowflake', sound: 'entity.player.hurt_freeze' },
}

/** A sleep or a freeze breaks off the victim's cast. A player keeps control, and gets a short effect instead. */
export function inflict(game: Game, victim: LivingEntity, status: Status, attacker?: LivingEntity): void {
  if (!isProneTo(game, victim, status) || game.events.ask('status', { victim, status, attacker })) return
  const { effect, duration, level } = game.rules.statuses[status].on_players
  if (victim instanceof Mob) afflict(game, victim as Mob, status, attacker)
  else addEffect(game, victim, effect, duration, level - 1)
  game.burst(victim, STATUS_LOOKS[status].particle, 16)
  game.playSound(victim, STATUS_LOOKS[status].sound)
}

/** No status is renewed while it lasts. */
export function isProneTo({ content, rules }: Game, victim: LivingEntity, status: Status): boolean {
  if (!victim.isVulnerable) return false
  if (!(victim instanceof Mob)) return !victim.effects.has(rules.statuses[status].on_players.effect)
  const { battleState, profile } = victim as Mob
  if (battleState.statuses.has(status)) return false
  if (STUNS.includes(status) && (battleState.isStunned || battleState.alertTicks > 0)) return false
  return !profile.types.some((type) => content.types.get(type)?.immune_to.includes(status))
}

export function tickBattleState(game: Game, mob: Mob): void {
  const { battleState } = mob
  battleState.countDown()
  mob.mover.pace = mob.speedFactor * statFactor(game, mob, 'speed')
  if (battleState.isGuarding && game.every(SECOND / 4, mob)) game.burst(mob, 'wax_off', 8)
  if (!game.every(SECOND, mob)) return
  for (const [status, { attacker }] of battleState.statuses) {
    const { particle, damageType: type = 'magic' } = STATUS_LOOKS[status]
    game.burst(mob, particle, 5)
    const pulse = pulseOf(game, mob, status, attacker)
    if (pulse > 0 && mob.health > LAST_LEGS) damage(game, mob, pulse, { type, attacker, isLingering: true })
  }
}

/** A blow brings a sleeper nearer to waking. */
export function stir({ rules }: Game, { victim, source }: GameEvents['damaged']): void {
  if (!victim.mayHaveEffects || !(victim instanceof Mob) || source.isLingering) return
  for (const [status, affliction] of victim.battleState.statuses)
    affliction.ticksLeft -= rules.statuses[status].cut_by_blow
}

function afflict({ rules }: Game, mob: Mob, status: Status, attacker: LivingEntity | undefined): void {
  const { battleState } = mob
  let ticksLeft = rules.statuses[status].lasts
  if (STUNS.includes(status)) {
    const { bosses } = rules.tactics
    if (mob.isBoss) ticksLeft *= bosses.stun
    battleState.alertTicks = (mob.isBoss ? bosses : rules.tactics).alert_for
    mob.cast = undefined
    mob.mover.stop()
  }
  battleState.statuses.set(status, { ticksLeft, attacker })
  battleState.version++
  mob.mayHaveEffects = true
}

/** It goes by the attacker's strength, so that a weak creature cannot poison its way through a strong one. */
function pulseOf({ rules }: Game, victim: Mob, status: Status, attacker: LivingEntity | undefined): number {
  const { power } = rules.statuses[status]
  if (power === 0) return 0
  return attacker instanceof Mob
    ? attacker.damageTo(victim, { power })
    : victim.maxHealth * rules.tactics.uncaused_pulse
}
