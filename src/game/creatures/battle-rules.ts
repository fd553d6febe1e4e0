import type { Content } from '../../content/content'
import type { Move } from '../../content/move-schema'
import type { Hit } from '../../engine/entities/living-entity'
import type { MobProfile } from '../../engine/entities/mob-profile'
import type { CreatureProfile } from './profile'

// Functions of profiles and content alone, so that a battle can be worked out with no world. A defender without a
// profile is a player.

/** The most damaging of these moves. */
export function strongestMove(
  moves: readonly Move[],
  attacker: CreatureProfile,
  defender: MobProfile | undefined,
  content: Content,
): Move | undefined {
  let best: Move | undefined
  let most = 0
  for (const move of moves) {
    const damage = damageOf(move, attacker, defender, content)
    if (damage > most) [best, most] = [move, damage]
  }
  return best
}

/** Before luck. A blow of no type has no bonus, and the type chart leaves it alone. */
export function damageOf(
  { type, power }: Hit,
  attacker: CreatureProfile,
  defender: MobProfile | undefined,
  content: Content,
): number {
  const { damage, own_type_bonus, damage_to_players } = content.rules.battle
  const bonus = type && attacker.types.includes(type) ? own_type_bonus : 1
  const raw = (damage.base + damage.per_level * attacker.level) * power * bonus
  if (!defender) return raw * damage_to_players
  return ((raw * attacker.attack) / defender.defense) * (type ? effectiveness(type, defender, content) : 1)
}

/** What the type chart multiplies a move of this type by. */
export function effectiveness(type: string, defender: Pick<MobProfile, 'types'>, content: Content): number {
  const { strong_multiplier, weak_multiplier } = content.rules.battle
  const { strong_against, weak_against } = content.types.get(type)!
  const against = (other: string) =>
    strong_against.includes(other) ? strong_multiplier : weak_against.includes(other) ? weak_multiplier : 1
  return defender.types.reduce((total, other) => total * against(other), 1)
}

/** In ticks. */
export function pauseBetweenMoves({ pace }: CreatureProfile, content: Content): number {
  return content.rules.battle.move_every / pace
}

export function catchChance({ line, maxHealth }: CreatureProfile, health: number, orbPower: number): number {
  const grip = (1 - (2 * health) / (3 * maxHealth)) * line.catch_rate * orbPower
  return Math.min(1, grip / 255) ** 0.75
}
