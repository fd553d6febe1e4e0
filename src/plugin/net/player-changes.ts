import type { Player } from '../../engine/entities/player'

/** Tells every view at once when players have come, gone, died or jumped, so that none need watch all the others. */
export class PlayerChanges {
  revision = 0
  private summary = ''

  update(players: Iterable<Player>): void {
    let summary = ''
    for (const { id, teleports, mode, isAlive } of players) summary += `${id} ${teleports} ${mode} ${Number(isAlive)},`
    if (summary !== this.summary) this.revision++
    this.summary = summary
  }
}
