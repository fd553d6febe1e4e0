import type { LivingEntity } from '../../engine/entities/living-entity'
import { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { mayLaunch, Missile, takeMissile } from './missile'

const SPEED = 1.5

/** Or an egg, which flies and breaks alike. */
export function throwSnowball(game: Game, player: Player, slot: number): void {
  if (!mayLaunch(game, player)) return
  const { item } = player.inventory.slots[slot]!
  takeMissile(player, slot)
  new Snowball(game, player, item)
  game.playSound(player, `entity.${item}.throw`, 0.4)
}

/** It takes no health. It knocks a mob back and provokes it, and does nothing to a player. */
class Snowball extends Missile {
  readonly size = { width: 0.25, height: 0.25 }
  protected readonly physics = { gravity: 0.03, waterDrag: 0.8 }

  constructor(
    game: Game,
    shooter: Player,
    readonly type: string,
  ) {
    super(game, shooter, SPEED)
  }

  protected onHitBody(victim: LivingEntity): void {
    if (victim instanceof Mob && this.harm(victim, 0, 'thrown')) victim.reactToAttack(this.shooter)
    this.shatter()
  }

  protected onHitBlock(): void {
    this.shatter()
  }

  private shatter(): void {
    this.game.burst(this, 'item_snowball', 8)
    this.remove()
  }
}
