import { attachment } from '../../core/attachment'
import { distance } from '../../core/geometry'
import { type Volume, volumeContains } from '../../core/volume'
import type { LivingEntity } from '../../engine/entities/living-entity'
import { Mob } from '../../engine/entities/mob'
import { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'

/** What was built for the camp, which may have found room only beyond its radius. */
export const campAnnexesIn = attachment((_: Game) => new Set<Volume>())

/** For each player, the mobs with which they have picked a fight, and the tick of the last blow in each. */
const fightsOf = attachment((_: Player) => ({ provoked: new WeakMap<Mob, number>() }))

/**
 * Nothing harms a player in the camp, whatever the land and the content put there. The one exception is a mob with which
 * they have picked a fight, or the camp would be a place from which to win it unhurt.
 */
export function protectPlayers(game: Game): void {
  game.addHarmRule((attacker, victim) =>
    attacker instanceof Mob && isKeptApart(game, attacker, victim) ? false : undefined,
  )
  game.events.before('damage', ({ victim, source, cancel }) => {
    if (!source.attacker && victim instanceof Player && isInCamp(game, victim)) cancel()
  })
  game.events.during('damaged', ({ victim, source }) => source.attacker && noteBlow(game, source.attacker, victim))
  game.events.during('playerSpawned', ({ player }) => (fightsOf(player).provoked = new WeakMap()))
}

export function isInCamp(game: Game, player: Player): boolean {
  const { island, rules } = game
  if (player.world !== island) return false
  for (const annex of campAnnexesIn(game)) if (volumeContains(annex, player)) return true
  return distance(player, island.spawn) <= rules.trainers.camp_radius
}

/** By a blow or an orb. It lasts until that fight has died down, or the player has died. */
export function provoke(game: Game, player: Player, mob: Mob): void {
  fightsOf(player).provoked.set(mob, game.now)
}

/** A companion shares its trainer's protection, and so fights nothing. */
function isKeptApart(game: Game, one: LivingEntity, other: LivingEntity): boolean {
  const sides = sidesOf(one, other)
  return sides !== undefined && isInCamp(game, sides.player) && !hasProvoked(game, sides.player, sides.mob)
}

/** Only a player's own blow picks a fight, since a companion defends them unasked. Any blow keeps it going. */
function noteBlow(game: Game, attacker: LivingEntity, victim: LivingEntity): void {
  const sides = sidesOf(attacker, victim)
  if (sides && (attacker === sides.player || hasProvoked(game, sides.player, sides.mob)))
    provoke(game, sides.player, sides.mob)
}

function hasProvoked({ now, rules }: Game, player: Player, mob: Mob): boolean {
  return now - (fightsOf(player).provoked.get(mob) ?? -Infinity) <= rules.battle.calm_after
}

function sidesOf(one: LivingEntity, other: LivingEntity): { player: Player; mob: Mob } | undefined {
  const [{ playerBehind: player }, mob] = one.playerBehind ? [one, other] : [other, one]
  return player && mob instanceof Mob ? { player, mob: mob as Mob } : undefined
}
