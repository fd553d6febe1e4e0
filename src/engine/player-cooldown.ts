import type { Game } from './game'
import type { Player } from './entities/player'

/** Keeps a player from filling everyone else's screen with the news of something that they do over and over. */
export class PlayerCooldown {
  private readonly admittedAt = new WeakMap<Player, number>()

  constructor(private readonly interval: number) {}

  /** True at most once in the interval, for each player. */
  admits({ now }: Game, player: Player): boolean {
    if (now - (this.admittedAt.get(player) ?? -Infinity) < this.interval) return false
    this.admittedAt.set(player, now)
    return true
  }
}
