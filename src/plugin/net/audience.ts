import type { Game } from '../../game/game'
import type { GroundItem } from '../../game/items/ground-item'
import type { Player } from '../../game/player'
import type { World } from '../../game/world'
import { Tracks } from './entity-tracks'
import { relayEvents } from './event-packets'
import { Roster } from './roster'
import type { Session } from './session'
import { relayEdits } from './world-edits'

/** Every connected client, and what is worked out once for all of them. */
export class Audience {
  readonly sessions = new Map<Player, Session>()
  readonly tracks = new Tracks()
  readonly roster = new Roster()
  private readonly knownItems = new WeakSet<GroundItem>()

  constructor(private readonly game: Game) {
    relayEvents(game, this.sessions)
  }

  /** Brings each client up to date, with one write. */
  show(): void {
    const { game, sessions } = this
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
