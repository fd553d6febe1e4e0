import { SECOND } from '../../core/time'
import type { Game } from '../../engine/game'
import { MAX_HEALTH, type Player } from '../../engine/entities/player'
import { heal, hurtPlayer } from '../../engine/combat/damage'
import { FULL } from './hunger'

// Vanilla's rules, at normal difficulty.
const HEALS_FROM = 18
const WELL_FED = { healsEvery: SECOND / 2, saturationPerPoint: 6 }
const STARVES_EVERY = 4 * SECOND

/** Food heals, and the lack of it hurts. */
export function liveOnFood(game: Game, player: Player): void {
  const { hunger } = player
  const isMending = game.gamerules.naturalRegeneration && player.health < MAX_HEALTH
  const isTimeToHeal = isMending && game.every(game.rules.trainers.heal_every, player)
  // A run is a test of arms, and not of the larder.
  if (!player.isVulnerable || player.world.isInstance) {
    if (isTimeToHeal) heal(player, 1)
    return hunger.rest()
  }
  hunger.exert('sickness', player.effectLevel('hunger'))
  hunger.digest()
  if (hunger.food === FULL && hunger.saturation > 0) {
    const points = Math.min(1, hunger.saturation / WELL_FED.saturationPerPoint)
    if (isMending && game.every(WELL_FED.healsEvery, player)) mend(player, points)
  } else if (hunger.food >= HEALS_FROM) {
    if (isTimeToHeal) mend(player, 1)
  } else if (hunger.food === 0 && game.every(STARVES_EVERY, player)) {
    // It stops at half a heart.
    hurtPlayer(game, player, { type: 'starve', amount: Math.min(1, player.health - 1) })
  }
}

function mend(player: Player, points: number): void {
  heal(player, points)
  player.hunger.exert('heal', points)
}
