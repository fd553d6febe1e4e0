import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto'
import type { Account } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { partiesIn } from '../../game/runs/parties'
import type { Connection } from '../net/connection'

/** Time enough for a client to connect, and to have its account checked. */
const KEPT_FOR_MS = 30_000
const NONCE_BYTES = 16

export type Arrival = Pick<Connection, 'uuid' | 'cookie'>

interface Seat {
  readonly nonce: Buffer
  readonly until: number
  /** Those who travel together, leader first, each with their player once they have come. */
  readonly party: Map<string, Player | undefined>
}

/**
 * The seats that this server keeps for players on their way from another. A ticket is the signed cookie that claims one.
 * It is good for one login of one account, and gives nothing but the seat and the party: every other check is made as usual.
 */
export class Seats {
  /** It never leaves this process, so no other can make a ticket, and a restart voids them all. */
  private readonly key = randomBytes(32)
  /** By UUID. */
  private readonly kept = new Map<string, Seat>()

  constructor(
    private readonly game: Game,
    private readonly maxPlayers: number,
    /** Velocity signs each login itself, so behind it a seat needs no ticket. */
    private readonly needsTickets: boolean,
  ) {}

  /** Whether all of these fit, beside those who play here and those who have a seat. */
  haveRoomFor(uuids: readonly string[]): boolean {
    this.dropLapsed()
    return new Set([...this.game.players.keys(), ...this.kept.keys(), ...uuids]).size <= this.maxPlayers
  }

  /** Returns a ticket for each. Any that they had before is void. */
  book(travellers: readonly Account[]): Buffer[] {
    const party = new Map(travellers.map(({ uuid }) => [uuid, undefined]))
    return travellers.map(({ uuid }) => {
      const seat = { nonce: randomBytes(NONCE_BYTES), until: this.game.wallClock() + KEPT_FOR_MS, party }
      this.kept.set(uuid, seat)
      return this.ticketFor(uuid, seat)
    })
  }

  /** They are going elsewhere. Otherwise one player could keep a seat on every server. */
  release(travellers: readonly Account[]): void {
    for (const { uuid } of travellers) this.kept.delete(uuid)
  }

  /** Without its ticket, a seat is taken even for the one whom it is kept for. */
  admits(arrival: Arrival): boolean {
    if (this.seatOf(arrival)) return true
    const { players } = this.game
    const others = [...players.keys()].filter((uuid) => uuid !== arrival.uuid)
    return others.length + [...this.kept.keys()].filter((uuid) => !players.has(uuid)).length < this.maxPlayers
  }

  /** Any login uses up the seat. */
  noteJoined(player: Player, arrival: Arrival): void {
    const party = this.seatOf(arrival)?.party
    this.kept.delete(player.uuid)
    if (!party || party.size < 2) return
    party.set(player.uuid, player)
    const arrived = [...party.values()].flatMap((member) => (member?.isOnline ? member : []))
    partiesIn(this.game).reunite(player, arrived)
  }

  private seatOf({ uuid, cookie }: Arrival): Seat | undefined {
    this.dropLapsed()
    const seat = this.kept.get(uuid)
    if (!seat || !this.needsTickets) return seat
    const ticket = this.ticketFor(uuid, seat)
    return cookie?.length === ticket.length && timingSafeEqual(cookie, ticket) ? seat : undefined
  }

  private ticketFor(uuid: string, { nonce }: Seat): Buffer {
    return Buffer.concat([nonce, createHmac('sha256', this.key).update(nonce).update(uuid).digest()])
  }

  private dropLapsed(): void {
    const now = this.game.wallClock()
    for (const [uuid, { until }] of this.kept) if (until <= now) this.kept.delete(uuid)
  }
}
