import type { Player } from '../../engine/entities/player'

declare module '../../engine/events' {
  interface GameEvents {
    runEnded: { run: number }
    /** A player's finds are about to become their own, or be lost. Whatever else they had at stake fares alike. */
    findsSettling: { player: Player; areKept: boolean }
  }
}
