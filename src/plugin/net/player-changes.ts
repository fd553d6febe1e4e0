import type { Player } from '../../engine/entities/player'
import type { GameMode } from '../../minecraft/game-modes'

/** Tells every view at once when players have come, gone or changed their mode, so that none need watch all the others. */
export class PlayerChanges {
  revision = 0
  /** One a tick. */
  updates = 0
  private readonly players: Player[] = []
  private readonly modes: GameMode[] = []

  update(everyone: Iterable<Player>): void {
    const { players, modes } = this
    this.updates++
    let count = 0
    for (const player of everyone) {
      if (players[count] !== player || modes[count] !== player.mode) this.revision++
      players[count] = player
      modes[count++] = player.mode
    }
    if (count !== players.length) this.revision++
    players.length = modes.length = count
  }
}
