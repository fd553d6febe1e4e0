import { attachment } from '../core/attachment'
import type { Text } from '../minecraft/text'
import type { Mob } from './entities/mob'
import type { Player } from './entities/player'
import type { Game } from './game'

export interface BossBar {
  readonly id: number
  readonly kind: 'foe' | 'timer'
  readonly title: Text
  /** From 0 to 1. */
  readonly fill: number
}

type BossBarSource = (game: Game, player: Player) => BossBar[]

const sourcesIn = attachment((_: Game): BossBarSource[] => [])

export function addBossBars(game: Game, source: BossBarSource): void {
  sourcesIn(game).push(source)
}

/** The bars that a player should see right now. */
export function bossBarsFor(game: Game, player: Player): BossBar[] {
  return player.isAlive ? sourcesIn(game).flatMap((source) => source(game, player)) : []
}

/** It moves in hundredths, so that it is not sent on every tick. */
export function timerBar(id: number, title: Text, shareLeft: number): BossBar {
  return { id, kind: 'timer', title, fill: Math.ceil(100 * shareLeft) / 100 }
}

export function healthBar({ id, health, maxHealth }: Mob, title: Text): BossBar {
  return { id, kind: 'foe', title, fill: health / maxHealth }
}
