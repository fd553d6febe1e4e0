import type { EventEmitter } from 'node:events'
import type { Socket } from 'node:net'
import type { Transform } from 'node:stream'
import type { Point } from '../../core/geometry'
import type { GameProfile, Nbt } from '../net/packet-types'
import type { ForwardedPlayer } from './velocity-forwarding'

// The parts of flying-squid 1.12.0 and minecraft-protocol 1.68.0 that we rely on, private ones included.

export interface HostClient extends EventEmitter {
  state: string
  /** Gets all that the client sends, once it is deciphered. */
  readonly splitter: Transform
  readonly decompressor: object | null
  readonly deserializer: Deserializer
  /** Set once the server has begun to hang up. */
  readonly closeTimer: object | null
  username: string
  uuid: string
  /** Our own field: the player's IP address. A trusted proxy's word replaces the socket's. */
  address: string
  /** Our own field, set once Velocity's signature has been checked. */
  forwarded?: ForwardedPlayer
  /** Our own field: what a client that was transferred here showed as its ticket. */
  cookie?: Buffer
  /** The address that the player typed, as their handshake gives it. */
  readonly serverHost: string
  /** Our own field: the UUIDs under which a network knows its name. */
  namesakes?: readonly string[]
  readonly latency: number
  readonly ended: boolean
  readonly profile?: { readonly properties: GameProfile['properties'] }
  readonly socket: Socket
  /** Present once the connection is encrypted. It feeds the socket. */
  readonly cipher: Transform | null
  setEncryption(secret: Buffer): void
  write(name: string, params: object): void
  /** Sends a disconnect packet first. */
  end(reason: string, nbtReason?: Nbt): void
  /** Only hangs up. */
  _end(): void
}

/** Its `data` event makes the client emit the packet. */
export interface Deserializer extends EventEmitter {
  /** The compiled readers of each type, which call one another through this table. */
  readonly proto: { readonly readCtx: Record<string, ((...place: unknown[]) => { size: number }) | undefined> }
  parsePacketBuffer(packet: Buffer): object
}

export interface HostPlayer extends EventEmitter {
  readonly id: number
  readonly _client: HostClient
  username: string
  uuid: string
  readonly position: Point
  readonly yaw: number
  readonly pitch: number
  readonly onGround: boolean
  disconnected?: boolean
  login(): void
  save(): void
  chat(message: string): void
  kick(reason?: string): void
  /** Emits NAME_cancel, NAME and NAME_done, and before the last calls `onAllowed`, unless a listener has cancelled. */
  behavior(name: string, event: object, onAllowed: () => void): Promise<unknown>
}

export interface HostPlugin {
  readonly server?: unknown
  readonly settings?: unknown
  player?: (...args: unknown[]) => unknown
  entity?: (...args: unknown[]) => unknown
}

export interface HostCommands {
  /** By name and by alias. */
  readonly hash: Record<string, { readonly params: HostCommandParams }>
  readonly uniqueHash: HostCommands['hash']
  add(params: HostCommandParams): unknown
  /** Resolves with the answer, if there is one. */
  use(line: string, context: { player?: HostPlayer }, isOperator: boolean): Promise<string | undefined>
}

export interface HostCommandParams {
  readonly base: string
  readonly info?: string
  readonly usage?: string
  readonly op?: boolean
  readonly onlyConsole?: boolean
  readonly action: () => unknown
}

export interface HostServer extends EventEmitter {
  readonly _server: EventEmitter & {
    maxPlayers: number
    motd: string
    favicon?: string
    readonly serverKey: { exportKey(format: string): string }
    close(): void
  }
  readonly registry: { readonly version: { readonly version: number } }
  readonly plugins: Record<string, HostPlugin>
  readonly entities: Record<number, unknown>
  readonly commands: HostCommands
  readonly listeningPort: number
  players: HostPlayer[]
  entityMaxId: number
  doDaylightCycle: boolean
  debug?: (...parts: unknown[]) => void
  log(message: string): void
  info(message: string): void
  warn(message: string): void
  err(message: string): void
  broadcast(message: string, to?: { whitelist?: HostPlayer | HostPlayer[]; blacklist?: HostPlayer[] }): void
  handleCommand(line: string): void
  stopTickInterval(): void
  quit(reason?: string): Promise<void>
  destroy(): Promise<void>
}

export interface HostConfig {
  version?: string
  host?: string
  port?: number
  worldFolder?: string
  'online-mode'?: boolean
  /** Called once a client has its UUID, and before it is told. */
  beforeLogin?: (client: HostClient) => void
  'view-distance'?: number
  'player-list-text'?: object
  validateChannelProtocol?: boolean
}
