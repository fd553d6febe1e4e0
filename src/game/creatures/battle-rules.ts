import type { Content } from '../../content/content'
import type { Move } from '../../content/creatures-schema'
import type { MobProfile } from '../../engine/entities/mob-profile'
import type { CreatureProfile } from './profile'

// Functions of profiles and content alone, so that a battle can be worked out with no world. A defender without a
// profile is a player.

export type Blow = Pick<Move, 'type' | 'power'>

/** The most damaging of the attacker's moves that it can use. */
export function chooseMove(
  attacker: CreatureProfile,
  defender: MobProfile | undefined,
  content: Content,
  isUsable: (move: Move) => boolean,
): Move | undefined {
  let best: Move | undefined
  let most = 0
  for (const move of attacker.moves) {
    const damage = isUsable(move) ? damageOf(move, attacker, defender, content) : 0
    if (damage > most) [best, most] = [move, damage]
  }
  return best
}

/** Before luck. */
export function damageOf(
  { type, power }: Blow,
  attacker: CreatureProfile,
  defender: MobProfile | undefined,
  content: Content,
): number {
  const { damage, own_type_bonus, damage_to_players } = content.rules.battle
  const bonus = attacker.types.includes(type) ? own_type_bonus : 1
  const raw = (damage.base + damage.per_level * attacker.level) * power * bonus
  if (!defender) return raw * damage_to_players
  return ((raw * attacker.attack) / defender.defense) * effectiveness(type, defender, content)
}

/** What the type chart multiplies a move of this type by. */
export function effectiveness(type: string, defender: MobProfile, content: Content): number {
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
