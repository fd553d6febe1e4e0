import { LRUCache } from 'lru-cache'
import { Allowance } from '../../core/allowance'
import { SECOND } from '../../core/time'
import type { Game } from '../../game/game'
import type { GroundItem } from '../../game/items/ground-item'
import type { Player } from '../../game/player'
import type { World } from '../../game/world'
import { Tracks } from './entity-tracks'
import { relayEvents } from './event-packets'
import { Roster } from './roster'
import type { Session } from './session'
import { relayEdits } from './world-edits'

/** How much one player may put into everyone's chat, in lines and ticks. */
const CHATTER = { most: 20, rate: 1 / SECOND }

/** Every connected client, and what is worked out once for all of them. */
export class Audience {
  readonly sessions = new Map<Player, Session>()
  readonly tracks = new Tracks()
  readonly roster = new Roster()
  private readonly knownItems = new WeakSet<GroundItem>()
  /** By UUID, so that logging in again renews nothing. */
  private readonly chatter = new LRUCache<string, Allowance>({ max: 1000 })
  private beats = 0

  constructor(private readonly game: Game) {
    relayEvents(game, this.sessions)
  }

  /** Whether it will hear one more line from or about this player. */
  putsUpWith({ uuid }: Player): boolean {
    const lines = this.chatter.get(uuid) ?? new Allowance(CHATTER, () => this.beats)
    this.chatter.set(uuid, lines)
    return lines.take(1)
  }

  /** Brings each client up to date, with one write. */
  show(): void {
    const { game, sessions } = this
    this.beats++
    this.roster.update(sessions.keys())
    this.tracks.broadcast((error) => game.events.emit('fault', { where: 'showing an entity', error }))
    for (const world of game.worlds) {
      game.contain('edits', () => relayEdits(world, sessions.values()))
      for (const newcomer of this.takeNewcomers(world))
        for (const { entities } of sessions.values()) entities.notice(newcomer)
    }
    // Showing someone a new world costs more than all else, so a party goes through one to a tick.
    const held = [...sessions.values()].filter(({ isChangingWorld }) => isChangingWorld).slice(1)
    for (const session of sessions.values()) {
      if (held.includes(session)) continue
      if (!game.contain(`${session.player.name}'s view`, () => session.sync()))
        session.kick('The server could not show you the world')
      else if (session.out.isStalled) session.kick('Your connection has stalled')
      else session.out.flush()
    }
  }

  private takeNewcomers({ actors, groundItems }: World) {
    const items = [...groundItems].filter((item) => !this.knownItems.has(item))
    for (const item of items) this.knownItems.add(item)
    return [...actors.takeNewcomers(), ...items]
  }
}
