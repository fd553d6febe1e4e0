import type { Point } from '../../core/geometry'
import type { LivingEntity } from '../../engine/entities/living-entity'
import { Player } from '../../engine/entities/player'
import type { PropMetadata } from '../../engine/entities/prop'
import { landKeptFrom } from '../claims/rights'
import { Dart } from './dart'

const FLAG_CRITICAL = 1

export class Arrow extends Dart {
  readonly type = 'arrow'
  /** From a full draw. It trails sparks, and hits harder by a random amount. */
  isCritical = false
  protected readonly physics = { gravity: 0.05, waterDrag: 0.6 }
  protected readonly landingSound = 'entity.arrow.hit'

  override get metadata(): PropMetadata {
    return { flags: this.isCritical ? FLAG_CRITICAL : 0 }
  }

  protected onHitBody(victim: LivingEntity): void {
    const { game, shooter } = this
    const plain = Math.ceil(this.speed * game.rules.fighting.arrow_damage)
    const bonus = this.isCritical ? game.random.int(0, Math.floor(plain / 2) + 1) : 0
    if (!this.harm(victim, plain + bonus, 'arrow')) return this.rebound()
    game.playSound(this, this.landingSound, 1.2)
    if (victim instanceof Player) game.events.emit('cue', { to: shooter, name: 'entity.arrow.hit_player' })
    this.remove()
  }

  protected override onHitBlock(block: Point, heading: Point): void {
    this.isCritical = false
    super.onHitBlock(block, heading)
  }

  protected mayBeTakenBy(player: Player): boolean {
    return player === this.shooter || landKeptFrom(this.game, player.uuid, this.world, this) === undefined
  }
}
