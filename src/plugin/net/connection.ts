import type { Writable } from 'node:stream'
import type { GameProfile, Serverbound } from './packet-types'

/** A client that has logged in, as the host hands it over. */
export interface Connection {
  readonly entityId: number
  readonly uuid: string
  readonly name: string
  /** The player's own IP address, even behind a proxy, as `canonicalAddress` spells it. */
  readonly address: string
  /** The signed properties of the account, from which other clients draw its skin. */
  readonly skin: GameProfile['properties']
  /** What it showed as its ticket, if another server sent it here. */
  readonly cookie?: Buffer
  readonly latency: number
  /** What the client last said of itself, even before it entered the game. */
  readonly settings: Serverbound['settings'] | undefined
  /** Takes framed packets. */
  readonly output: Writable
  /** Hangs up, once what was written has gone. */
  end(): void
}
