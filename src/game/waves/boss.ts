import type { BossMove } from '../../content/waves/waves-schema'
import { SECOND } from '../../core/time'
import { colored } from '../../minecraft/text'
import type { LivingEntity } from '../../engine/entities/mob'
import { type Performance, perform } from '../../engine/abilities/cast'
import { WaveEnemy } from './wave-enemy'

/** After a move it stands still, which is the time to hit it. */
const WINDED_FOR = 1.5 * SECOND

/** An enemy with moves besides its plain attack. It calls each one out, and gains more as it weakens. */
export class Boss extends WaveEnemy {
  /** The one under way. */
  move: BossMove | undefined

  protected override fight(foe: LivingEntity): boolean {
    const { game, readyAt: moveReadyAt } = this
    const health = this.vitals.health / this.profile.maxHealth
    const move = this.event.breed.moves?.findLast(
      ({ name, below, attack }) =>
        health <= below && game.now >= (moveReadyAt.get(name) ?? 0) && this.canAim(foe, attack),
    )
    if (!move || game.now < this.nextCastAt) return super.fight(foe)
    this.performance = this.performMove(foe, move)
    return true
  }

  private *performMove(foe: LivingEntity, move: BossMove): Performance {
    const { game } = this
    this.move = move
    for (const player of this.world.players) game.actionBar(player, colored('red', `${this.name}: ${move.name}!`))
    for (let left = move.times; left > 0 && this.canFight(foe); left--) yield* perform(game, this, foe, move.attack)
    this.move = undefined
    this.readyAt.set(move.name, game.now + move.attack.cooldown)
    for (let tick = 0; tick < WINDED_FOR; tick++) yield
  }
}
