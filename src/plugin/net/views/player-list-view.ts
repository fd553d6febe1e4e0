import { attachment } from '../../../core/attachment'
import { SECOND } from '../../../core/time'
import type { Player } from '../../../engine/entities/player'
import { GAME_MODES, type GameMode } from '../../../minecraft/game-modes'
import type { Connection } from '../connection'
import { encode } from '../encode'
import type { Clientbound } from '../packet-types'
import type { PlayerChanges } from '../player-changes'
import { LastSent, LastValues, type View, type ViewContext } from './view'

interface Listed {
  readonly player: Player
  readonly connection: Pick<Connection, 'skin' | 'latency'>
}

type PlayerInfo = Clientbound['player_info']

const LATENCY_EVERY = 10 * SECOND

const latenciesOf = attachment((_: PlayerChanges): { key: LastValues; frame: Buffer } => ({
  key: new LastValues(),
  frame: Buffer.alloc(0),
}))

/** The tab list. A client draws nobody who is missing from it, so it is synced before entities. */
export class PlayerListView implements View {
  private readonly last = new LastSent()
  private readonly listed = new Map<Listed, GameMode>()

  constructor(
    private readonly context: Omit<ViewContext, 'game'>,
    private readonly everyone: ReadonlyMap<Player, Listed>,
    private readonly playerChanges: PlayerChanges,
  ) {}

  sync(): void {
    const { player, out, networkTicks } = this.context
    if (this.last.changed('players', this.playerChanges.revision)) this.syncEntries()
    // Each client is told in a tick of its own.
    if ((networkTicks + player.id) % LATENCY_EVERY === 0) out.sendFrame(this.latencies())
  }

  /** One serves all clients for a second. */
  private latencies(): Buffer {
    const { everyone, playerChanges } = this
    const shared = latenciesOf(playerChanges)
    if (shared.key.changed(playerChanges.revision, Math.floor(playerChanges.updates / SECOND)))
      shared.frame = encode('player_info', {
        action: { update_latency: true },
        data: [...everyone.values()].map(entryOf),
      })
    return shared.frame
  }

  private syncEntries(): void {
    const { out } = this.context
    for (const other of this.listed.keys()) {
      if (this.everyone.has(other.player)) continue
      this.listed.delete(other)
      out.send('player_remove', { players: [other.player.uuid] })
    }
    for (const other of this.everyone.values()) {
      const known = this.listed.get(other)
      if (known === other.player.mode) continue
      this.listed.set(other, other.player.mode)
      const action: PlayerInfo['action'] = { add_player: !known, update_listed: !known, update_game_mode: true }
      out.send('player_info', { action, data: [entryOf(other)] })
    }
  }
}

function entryOf({ player: { uuid, name, mode }, connection }: Listed): PlayerInfo['data'][number] {
  return {
    uuid,
    player: { name, properties: connection.skin },
    gamemode: GAME_MODES.indexOf(mode),
    listed: 1,
    latency: connection.latency,
  }
}
