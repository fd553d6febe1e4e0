import { z } from 'zod'
import type { Player } from '../../engine/entities/player'
import { type Booking, type HopLink, roomiest, type ServerLoad } from '../../game/hops/link'
import type { GameServer } from '../game-server'
import { askProxyToConnect, transfer } from '../net/hop-packets'
import { THIS_MACHINE } from '../settings'
import { splitAddress } from './address'
import { DatabaseFailure } from './database'
import type { Network } from './network'
import { exchange, NoAnswer } from './requests'
import { type Arrival, Seats } from './seats'

/** How a server tells who a player is. Between two that differ, they would arrive as someone else, or not at all. */
export type Entrance = 'velocity' | 'online' | 'offline'

const ENTRANCES: Record<Entrance, string> = {
  velocity: 'is behind Velocity',
  online: 'checks accounts',
  offline: 'does not check accounts',
}

const question = z.object({
  entrance: z.string(),
  party: z.array(z.object({ uuid: z.string(), name: z.string(), address: z.string() })),
})

const answer = z.union([
  z.object({ outcome: z.literal('booked'), tickets: z.array(z.base64()) }),
  z.object({ outcome: z.literal('refused'), reason: z.string() }),
  z.object({ outcome: z.literal('full') }),
])

/** Sends players to the other servers, and keeps seats for those whom they send. A hop is then a logout and a login. */
export class NetworkHopLink implements HopLink {
  readonly name: string
  private readonly seats: Seats
  private readonly ask

  constructor(
    private readonly network: Network,
    private readonly server: GameServer,
    private readonly entrance: Entrance,
    private readonly maxPlayers: number,
  ) {
    const { game, sessions } = server
    this.name = network.name
    this.seats = new Seats(game, maxPlayers, entrance !== 'velocity')
    this.ask = exchange(
      network,
      { name: 'booking', question, answer },
      (asked) => this.answer(asked),
      ({ party }) => this.seats.release(party),
    )
    game.events.during('playerJoined', ({ player }) =>
      this.seats.noteJoined(player, sessions.byPlayer.get(player)!.connection),
    )
  }

  get isReachable(): boolean {
    return this.network.isReachable
  }

  /** A server that started in an outage has only the names from its last run. */
  listServers(): ServerLoad[] {
    const { name, maxPlayers } = this
    const { servers, registration } = this.network
    const unheard = (peer: string) => ({ name: peer, players: 0, maxPlayers: 0, isUp: false })
    const others = registration.membership.peers.map(
      (peer) => servers.find((each) => each.name === peer.name) ?? unheard(peer.name),
    )
    const own = { name, maxPlayers, players: this.server.game.players.size, isUp: true }
    return [own, ...others].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
  }

  /** For a login, if there is no seat for it. */
  whyFull(arrival: Arrival): string | undefined {
    if (this.seats.admits(arrival)) return undefined
    const other = roomiest(this, 1)?.name
    if (other === undefined) return 'The server is full, and no other has room'
    const where = this.entrance === 'velocity' ? `: /server ${other}` : `, at ${this.addressOf(other)}`
    return `The server is full. There is room on ${other}${where}`
  }

  async book(destination: string, party: readonly Player[]): Promise<Booking> {
    const { network, entrance, server } = this
    const isReporting = network.servers.some(({ mustReport }) => mustReport)
    if (!network.isReachable || isReporting) return { outcome: 'cut off' }
    if (!network.servers.some(({ name, isUp }) => name === destination && isUp)) return { outcome: 'down' }
    const sessionOf = (player: Player) => server.sessions.byPlayer.get(player)!
    const travellers = party.map((each) => ({
      uuid: each.uuid,
      name: each.name,
      address: sessionOf(each).connection.address,
    }))
    const { host, port } = splitAddress(this.addressOf(destination))
    if (entrance !== 'velocity' && !travellers.every(({ address }) => canReach(address, host))) {
      network.warnOfChange(
        `address of ${destination}`,
        `Players cannot reach "${destination}" at ${host}. Set its network.public_address`,
      )
      return { outcome: 'refused', reason: `The server ${destination} has no address at which you can reach it` }
    }
    try {
      const booking = await this.ask(destination, { entrance, party: travellers })
      if (booking.outcome !== 'booked') return booking
      const send = (player: Player): void => {
        server.log(`${player.name} moves to ${destination}`)
        if (entrance === 'velocity') return askProxyToConnect(sessionOf(player), destination)
        transfer(sessionOf(player), host, port, Buffer.from(booking.tickets[party.indexOf(player)]!, 'base64'))
        // They leave the game now, whatever their client then does.
        server.kick(player)
      }
      return { outcome: 'booked', send }
    } catch (error) {
      if (error instanceof NoAnswer) return { outcome: this.network.isReachable ? 'down' : 'cut off' }
      if (error instanceof DatabaseFailure) return { outcome: 'cut off' }
      throw error
    }
  }

  private answer({ entrance, party }: z.output<typeof question>): z.output<typeof answer> {
    const { access } = this.server
    const refused = (reason: string) => ({ outcome: 'refused', reason }) as const
    if (entrance !== this.entrance)
      return refused(`The server ${this.name} ${ENTRANCES[this.entrance]}, unlike this one`)
    for (const member of party) {
      const refusal = access.refusalOf(member)
      if (refusal) return refused(`The server ${this.name} tells ${member.name}: ${refusal}`)
    }
    const mayExceed = party.every((member) => access.isOperator(member))
    if (!mayExceed && !this.seats.haveRoomFor(party.map(({ uuid }) => uuid))) return { outcome: 'full' }
    return { outcome: 'booked', tickets: this.seats.book(party).map((ticket) => ticket.toString('base64')) }
  }

  private addressOf(server: string): string {
    return this.network.servers.find(({ name }) => name === server)?.address ?? ''
  }
}

/** An address that a server merely listens on leads a client to its own machine. */
function canReach(client: string, host: string): boolean {
  const isLocal = (address: string) =>
    [...THIS_MACHINE, '0.0.0.0', '::'].includes(address) || /^127\.[\d.]+$/.test(address)
  return !isLocal(host) || isLocal(client)
}
