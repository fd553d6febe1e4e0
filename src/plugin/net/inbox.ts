import { UserError } from '../../core/user-error'
import { type ClientPacket, handlePacket } from './client-packets'
import type { Session } from './session'

/** A playing client sends a few a tick, so this is a flood, or many seconds of backlog. */
const MOST_WAITING = 2000

/** A client's packets wait here until the start of the next tick. */
export class Inbox {
  private waiting: ClientPacket[] = []

  constructor(private readonly session: Session) {}

  push(packet: ClientPacket): void {
    if (this.waiting.push(packet) > MOST_WAITING) this.session.kick('You sent too many packets')
  }

  drain(): void {
    const { game, player } = this.session
    // After a teleport, the rest waits for the new place to load, so that no rule meets unloaded land.
    while (this.waiting.length > 0 && player.world.players.has(player) && player.world.columnAt(player)) {
      const packet = this.waiting.shift()!
      try {
        handlePacket(this.session, packet)
      } catch (error) {
        if (error instanceof UserError) this.session.kick(error.message)
        else game.events.emit('fault', { where: `${player.name}'s packet ${packet.name}`, error })
      }
    }
  }
}
