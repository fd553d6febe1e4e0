import { attachment } from '../../core/attachment'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'

export interface ServerLoad {
  readonly name: string
  readonly players: number
  readonly maxPlayers: number
  readonly isUp: boolean
}

export type Booking =
  | { readonly outcome: 'booked'; send(player: Player): void }
  | { readonly outcome: 'refused'; readonly reason: string }
  /** In the last case the network's database is away. */
  | { readonly outcome: 'full' | 'down' | 'cut off' }

/** The way to the other servers of a network. */
export interface HopLink {
  /** Of this server. */
  readonly name: string
  /** Whether the network's database answers. */
  readonly isReachable: boolean
  /** All of them, this one too, as they were last heard of. */
  listServers(): readonly ServerLoad[]
  /** Asks a server to keep a seat for each of a party, or else for none. */
  book(server: string, party: readonly Player[]): Promise<Booking>
}

/** A server on its own has no link. */
export const hopsIn = attachment((_: Game): { link?: HopLink } => ({}))

/** The emptiest other server that can seat so many. */
export function roomiest(link: HopLink, seats: number, except?: string): ServerLoad | undefined {
  return link
    .listServers()
    .filter(({ name, isUp }) => isUp && name !== link.name && name !== except)
    .filter(({ players, maxPlayers }) => players + seats <= maxPlayers)
    .sort((a, b) => a.players / a.maxPlayers - b.players / b.maxPlayers)[0]
}

export function describeLoad({ players, maxPlayers, isUp }: ServerLoad): string {
  return isUp ? `${players} of ${maxPlayers} players${players >= maxPlayers ? ', full' : ''}` : 'down'
}
