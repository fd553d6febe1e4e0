import { SECOND } from '../../core/time'
import { UserError } from '../../core/user-error'
import type { Player } from '../../engine/entities/player'
import { type ClientPacket, handlePacket } from './client-packets'
import type { HandlerContext } from './packet-handler'
import type { Serverbound } from './packet-types'

interface InboxContext extends HandlerContext {
  readonly isBehindWithDigs: boolean
  kick(reason: string): void
}

const packetNames = (...names: (keyof Serverbound)[]): ReadonlySet<string> => new Set(names)

/** A playing client sends a few a tick, so this is a flood, or many seconds of backlog. */
const MAX_WAITING = { packets: 2000, bytes: 256 * 1024 }
/** A client that is this far behind has timed out, so more waiting moves than that are no lag. */
const MAX_MOVES_WAITING = 35 * SECOND
/** So that no client can take much of a tick. The rest wait for the next. */
const MAX_PER_TICK = 16
/** These can cost the server milliseconds, and count as several. */
const HEAVY = {
  names: packetNames(
    'chat_command',
    'chat_command_signed',
    'client_command',
    'tab_complete',
    'block_dig',
    'block_place',
  ),
  weight: 4,
}
/** A click in a menu may draw all of its buttons anew, which for a trade between full boxes takes milliseconds. */
const MENU_CLICK_WEIGHT = 8
/** These would change the tool of a dig under way, or count on its hole. */
const NEEDS_HANDS = packetNames('block_dig', 'block_place', 'held_item_slot', 'pick_item', 'window_click')
const MOVES = packetNames('position', 'position_look')

/** A client's packets wait here until the start of the next tick. */
export class Inbox {
  private readonly waiting: ClientPacket[] = []
  private bytes = 0

  constructor(private readonly session: InboxContext) {}

  push(packet: ClientPacket): void {
    this.waiting.push(packet)
    this.bytes += packet.length
    if (this.waiting.length > MAX_WAITING.packets || this.bytes > MAX_WAITING.bytes)
      this.session.kick('You sent too many packets')
  }

  drain(): void {
    const { game, player } = this.session
    for (let room = MAX_PER_TICK; room > 0 && this.isNextDue();) {
      const packet = this.waiting.shift()!
      this.bytes -= packet.length
      room -= weightOf(packet, player)
      try {
        handlePacket(this.session, packet)
      } catch (error) {
        if (error instanceof UserError) this.session.kick(error.message)
        else game.logFault(`${player.name}'s packet ${packet.name}`, error)
      }
    }
  }

  private isNextDue(): boolean {
    const { player, moveLimit } = this.session
    const [next] = this.waiting
    // After a teleport, the rest waits for the new place to load, so that no rule meets unloaded land.
    if (!next || !player.isOnline || !player.world.columnAt(player)) return false
    if (NEEDS_HANDS.has(next.name)) return !this.session.isBehindWithDigs
    if (next.name === 'vehicle_move') return !moveLimit.isStrokeEarly
    if (!isMove(next) || !moveLimit.isEarly(next.params as Serverbound['position'])) return true
    return this.waiting.length > MAX_MOVES_WAITING && this.waiting.filter(isMove).length > MAX_MOVES_WAITING
  }
}

function weightOf({ name }: ClientPacket, { window }: Player): number {
  if (name === 'window_click' && window?.slots[0]?.group === 'menu') return MENU_CLICK_WEIGHT
  return HEAVY.names.has(name) ? HEAVY.weight : 1
}

const isMove = ({ name }: ClientPacket): boolean => MOVES.has(name)
