import { LRUCache } from 'lru-cache'
import { SECOND } from '../../core/time'
import { TokenBucket } from '../../core/token-bucket'
import type { Player } from '../../engine/entities/player'
import { propsIn } from '../../engine/entities/prop'
import type { Game } from '../../engine/game'
import { type GroundItem, groundItemsIn } from '../../engine/items/ground-item'
import type { World } from '../../engine/world/world'
import { EntityTracker } from './entity-tracker'
import { relayEvents } from './event-packets'
import { PlayerChanges } from './player-changes'
import type { Session } from './session'
import { relayEdits } from './world-edits'

/** How much one player may put into everyone's chat, in lines and ticks. */
const CHAT_RATE_LIMIT = { most: 20, rate: 1 / SECOND }

/** Every connected client, and what is worked out once for all of them. */
export class Sessions {
  readonly byPlayer = new Map<Player, Session>()
  readonly tracker = new EntityTracker()
  readonly playerChanges = new PlayerChanges()
  private readonly knownItems = new WeakSet<GroundItem>()
  /** By UUID, so that logging in again renews nothing. */
  private readonly chatRateLimits = new LRUCache<string, TokenBucket>({ max: 1000 })
  private networkTicks = 0

  constructor(private readonly game: Game) {
    relayEvents(game, this.byPlayer)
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
    this.tracker.broadcast((error) => game.logFault('showing an entity', error))
    for (const world of game.worlds) {
      game.runSafely('edits', () => relayEdits(world, byPlayer.values()))
      for (const entity of this.takeNewEntities(world))
        for (const { entities } of byPlayer.values()) entities.queueSpawn(entity)
    }
    // Showing someone a new world costs more than all else, so a party goes through one to a tick.
    const held = [...byPlayer.values()].filter(({ isChangingWorld }) => isChangingWorld).slice(1)
    for (const session of byPlayer.values()) {
      if (held.includes(session)) continue
      if (!game.runSafely(`${session.player.name}'s view`, () => session.sync()))
        session.kick('The server could not show you the world')
      else if (session.out.isStalled) session.kick('Your connection has stalled')
      else session.out.flush()
    }
  }

  private takeNewEntities(world: World) {
    const [{ mobs }, groundItems] = [world, groundItemsIn(world)]
    const items = [...groundItems].filter((item) => !this.knownItems.has(item))
    for (const item of items) this.knownItems.add(item)
    return [...mobs.takeNewcomers(), ...propsIn(world).takeNewcomers(), ...items]
  }
}
