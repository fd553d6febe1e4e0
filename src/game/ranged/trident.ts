import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Stack } from '../../engine/items/inventory'
import { startUsing } from '../../engine/items/item-in-use'
import { colored } from '../../minecraft/text'
import { Dart } from './dart'
import { mayLaunch, takeMissile } from './missile'

// Vanilla's numbers, in blocks and ticks.
const THROW = { windUp: 10, speed: 2.5 }

export function raiseTrident(game: Game, player: Player, slot: number): void {
  startUsing(game, player, slot, {
    release(ticks) {
      if (ticks >= THROW.windUp && mayLaunch(game, player)) new Trident(game, player, takeMissile(player, slot))
    },
  })
}

/** Only its thrower can pick it up, and if they do not, it comes back to them. */
class Trident extends Dart {
  readonly type = 'trident'
  protected readonly physics = { gravity: 0.05, waterDrag: 0.99 }
  protected readonly landingSound = 'item.trident.hit_ground'

  constructor(game: Game, shooter: Player, stack: Stack | undefined) {
    super(game, shooter, THROW.speed, stack)
    game.playSound(shooter, 'item.trident.throw')
  }

  override expire(): void {
    this.recall()
  }

  override recall(): void {
    const { game, shooter, stack } = this
    super.recall()
    if (!stack) return
    game.events.emit('cue', { to: shooter, name: 'item.trident.return' })
    game.actionBar(shooter, colored('gray', 'Your trident has come back to you'))
  }

  protected onHitBody(victim: LivingEntity): void {
    if (this.harm(victim, this.game.rules.fighting.trident_damage, 'trident'))
      this.game.playSound(this, 'item.trident.hit')
    this.rebound()
  }

  protected mayBeTakenBy(player: Player): boolean {
    return player === this.shooter
  }
}
