import { SECOND } from '../../core/time'
import { damage } from '../../engine/combat/damage'
import { MAX_HEALTH, type Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { digest, exert, FULL, HUNGER } from './hunger'

// Vanilla's rules, at normal difficulty.
const HEALS_FROM = 18
const WELL_FED = { healsEvery: SECOND / 2, saturationPerPoint: 6 }
const STARVES_EVERY = 4 * SECOND

/** Food heals, and the lack of it hurts. */
export function liveOnFood(game: Game, player: Player): void {
  const hunger = HUNGER.of(player)
  const isMending = game.gamerules.naturalRegeneration && player.health < MAX_HEALTH
  const isTimeToHeal = isMending && game.every(game.rules.trainers.heal_every, player)
  if (!player.isVulnerable || !player.world.rules.hasHunger) {
    if (isTimeToHeal) player.heal(1)
    hunger.exhaustion = 0
    return
  }

  exert(player, 'sickness', player.effectLevel('hunger'))
  digest(player)
  if (hunger.food === FULL && hunger.saturation > 0) {
    const points = Math.min(1, hunger.saturation / WELL_FED.saturationPerPoint)
    if (isMending && game.every(WELL_FED.healsEvery, player)) mend(player, points)
  } else if (hunger.food >= HEALS_FROM) {
    if (isTimeToHeal) mend(player, 1)
  } else if (hunger.food === 0 && game.every(STARVES_EVERY, player)) {
    // It stops at half a heart.
    damage(game, player, Math.min(1, player.health - 1), { type: 'starve' })
  }
}

function mend(player: Player, points: number): void {
  player.heal(points)
  exert(player, 'heal', points)
}
