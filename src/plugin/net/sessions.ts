import { LRUCache } from 'lru-cache'
import { SECOND } from '../../core/time'
import { TokenBucket } from '../../core/token-bucket'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { relayEvents } from './event-packets'
import { PlayerChanges } from './player-changes'
import type { Session } from './session'
import { EntityTracker } from './tracking/entity-tracker'
import { relayEdits } from './world-edits'

/** How much one player may put into everyone's chat, in lines and ticks. */
const CHAT_RATE_LIMIT = { most: 20, rate: 1 / SECOND }

/** Every connected client, and what is worked out once for all of them. */
export class Sessions {
  readonly byPlayer = new Map<Player, Session>()
  readonly tracker: EntityTracker
  readonly playerChanges = new PlayerChanges()
  /** By UUID, so that logging in again renews nothing. */
  private readonly chatRateLimits = new LRUCache<string, TokenBucket>({ max: 1000 })
  private networkTicks = 0

  constructor(private readonly game: Game) {
    this.tracker = new EntityTracker(game)
    relayEvents(game, this.byPlayer, this.tracker)
  }

  /** Whether the chat rate limit lets through one more line from or about this player. */
  takeChatToken({ uuid }: Player): boolean {
    const lines = this.chatRateLimits.get(uuid) ?? new TokenBucket(CHAT_RATE_LIMIT, () => this.networkTicks)
    this.chatRateLimits.set(uuid, lines)
    return lines.take(1)
  }

  /** Brings each client up to date, with one write. */
  sync(): void {
    const { game, byPlayer } = this
    this.networkTicks++
    this.playerChanges.update(byPlayer.keys())
    this.tracker.broadcast()
    for (const world of game.worlds) game.runSafely('edits', () => relayEdits(world, byPlayer.values()))
    // Showing someone a new world costs more than all else, so a party goes through one to a tick.
    const held = [...byPlayer.values()].filter(({ isChangingWorld }) => isChangingWorld).slice(1)
    for (const session of byPlayer.values()) {
      if (held.includes(session)) session.entities.clear()
      else if (!game.runSafely(`${session.player.name}'s view`, () => session.sync()))
        session.kick('The server could not show you the world')
      else if (session.out.isStalled) session.kick('Your connection has stalled')
      else session.out.flush()
    }
  }
}
