import type { DamageType } from '../../engine/combat/damage-types'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { handleInput } from '../../engine/inputs'
import { attack, swingThrough } from './melee'

declare module '../../engine/events' {
  interface GameActs {
    /** A player's own blow, which is within reach, or their shot, which has hit. `share` multiplies its damage, and starts at 1. */
    attack: { readonly player: Player; readonly victim: LivingEntity; share: number }
  }

  interface GameEvents {
    /** The blow is about to land. */
    attacked: { player: Player; victim: LivingEntity; type: DamageType }
  }
}

/** A player's own blows. */
export function install(game: Game): void {
  handleInput(game, 'attack', (player, { entityId }) => attack(game, player, entityId))
  handleInput(game, 'swing', (player) => {
    if (!player.window && game.now - player.lastUsedHandAt > 1) swingThrough(game, player)
    game.events.emit('swing', { entity: player })
  })
}
