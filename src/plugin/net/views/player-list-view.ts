import { SECOND } from '../../../core/time'
import type { Player } from '../../../game/player'
import { GAME_MODES, type GameMode } from '../../../game/saved'
import type { Session } from '../session'
import { LastSent, type View } from './view'

const LATENCY_EVERY = 10 * SECOND

/** The tab list. A client draws nobody who is missing from it, so it is synced before entities. */
export class PlayerListView implements View {
  private readonly last = new LastSent()
  private readonly listed = new Map<Session, GameMode>()

  constructor(
    private readonly session: Session,
    private readonly everyone: ReadonlyMap<Player, Session>,
  ) {}

  sync(): void {
    const { out, networkTicks, sessions } = this.session
    if (this.last.changed('players', sessions.playerChanges.revision)) this.syncEntries()
    // Each client is told in a tick of its own.
    if ((networkTicks + this.session.player.id) % LATENCY_EVERY === 0) {
      out.send('player_info', { action: { update_latency: true }, data: [...this.everyone.values()].map(entryOf) })
    }
  }

  private syncEntries(): void {
    const { out } = this.session
    for (const other of this.listed.keys()) {
      if (this.everyone.has(other.player)) continue
      this.listed.delete(other)
      out.send('player_remove', { players: [other.player.uuid] })
    }
    for (const other of this.everyone.values()) {
      const known = this.listed.get(other)
      if (known === other.player.mode) continue
      this.listed.set(other, other.player.mode)
      const action = { add_player: !known, update_listed: !known, update_game_mode: true }
      out.send('player_info', { action, data: [entryOf(other)] })
    }
  }
}

function entryOf({ player: { uuid, name, mode }, connection }: Session): object {
  return {
    uuid,
    player: { name, properties: connection.skin },
    gamemode: GAME_MODES.indexOf(mode),
    listed: 1,
    latency: connection.latency,
  }
}
