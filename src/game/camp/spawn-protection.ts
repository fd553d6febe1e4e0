import { distance } from '../../core/geometry'
import type { Mob, LivingEntity } from '../../engine/entities/mob'
import type { DamageSource } from '../../engine/events'
import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'

// Nothing harms a player in the camp, whatever the land and the content put there. The one exception is a creature with
// which they have picked a fight, or the camp would be a place from which to win it unhurt.

export function isInCamp({ island, rules }: Game, player: Player): boolean {
  return player.world === island && distance(player, island.spawn) <= rules.trainers.camp_radius
}

export function hasSpawnProtection(game: Game, player: Player, { attacker }: DamageSource): boolean {
  return attacker ? isKeptApart(game, player, attacker) : isInCamp(game, player)
}

/** Whether spawn protection forbids a fight between these two. A companion shares its trainer's, and so fights nothing. */
export function isKeptApart(game: Game, one: LivingEntity, other: LivingEntity): boolean {
  const sides = sidesOf(one, other)
  return sides !== undefined && isInCamp(game, sides.trainer) && !hasProvoked(game, sides.trainer, sides.creature)
}

/** By a blow or an orb. It lasts until that fight has died down, or the player has died. */
export function provoke(game: Game, player: Player, creature: Mob): void {
  player.provoked.set(creature, game.now)
}

/** Only a player's own blow picks a fight, since a companion defends them unasked. Any blow keeps it going. */
export function noteBlow(game: Game, attacker: LivingEntity, victim: LivingEntity): void {
  const sides = sidesOf(attacker, victim)
  if (sides && (attacker === sides.trainer || hasProvoked(game, sides.trainer, sides.creature)))
    provoke(game, sides.trainer, sides.creature)
}

function hasProvoked({ now, rules }: Game, { provoked }: Player, creature: Mob): boolean {
  return now - (provoked.get(creature) ?? -Infinity) <= rules.battle.calm_after
}

function sidesOf(one: LivingEntity, other: LivingEntity): { trainer: Player; creature: Mob } | undefined {
  const [ally, creature] = one.kind === 'mob' && !one.owner ? [other, one] : [one, other]
  const trainer = ally.kind === 'player' ? ally : ally.owner
  return trainer && creature.kind === 'mob' ? { trainer, creature } : undefined
}
