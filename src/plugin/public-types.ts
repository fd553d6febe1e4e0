/// <reference types="node" preserve="true" />
import type { EventEmitter } from 'node:events'
import type { Plugin } from '../api/types'

// These are written by hand, so that the package's types reach no internals.

/** What goes under `plugins.cobblesurvival` in the host's config. A settings file has the same keys. */
export interface Settings {
  $schema?: string
  /** The text under the name in the list of servers. */
  motd?: string
  /** A PNG of 64 by 64 pixels, for the list of servers. */
  icon?: string
  /** What is left out here is up to the host, which `serverOptions` sets up. */
  network?: {
    host?: string
    port?: number
    accounts?: 'online' | 'offline'
    view_distance?: number
    max_players?: number
    /** Velocity's forwarding.secret. Players can then join only through Velocity. */
    velocity_secret_file?: string
    /** The proxies that send a PROXY protocol header, as IP addresses or ranges. */
    proxy_protocol_from?: string[]
    /** The PostgreSQL database of a network of servers. It is never logged. */
    url?: string
    /** This server's name in the network, and in Velocity's list. */
    server_name?: string
    /** Where other servers of the network send players. By default its own host and port. */
    public_address?: string
  }
  /** The web map and /metrics. Without a port there are none. */
  web?: { port?: number; host?: string; metrics_token?: string }
  /** The zone editor, on this machine only. Without a port there is none. */
  editor?: { port?: number }
  backups?: { enabled?: boolean; folder?: string; every?: string; keep?: number; keep_days?: number }
  logs?: { enabled?: boolean; folder?: string; keep_days?: number; max_megabytes?: number }
  /** Without a password, RCON is off. */
  rcon?: { password?: string; host?: string; port?: number }
  /** What an overloaded server gives up, and when. */
  shedding?: {
    enabled?: boolean
    above_ms?: number
    recover_below?: number
    step_every?: string
    recover_after?: string
    min_wild_share?: number
    min_view_distance?: number
  }
  /** Where the world is saved. By default the host's `worldFolder`, or else saves/island. */
  world?: string
  /** A folder of content files. By default the one that the world was last served with. */
  config?: string
  /** Reload the content whenever one of its files is saved. */
  watch?: boolean
  /** Of a new world. */
  seed?: number
  operators?: string[]
  /** Files or packages, which are looked for from the current folder, or modules that export a `name`. */
  plugins?: (string | Plugin)[]
  /**
   * For a host whose `online-mode` is off only because it listens on loopback. Logins through a tunnel are refused, and a
   * world that was last served with accounts checked stays so.
   */
  localOnly?: boolean
  /** The host's own switch for any plugin. */
  disabled?: boolean
}

/** What flying-squid's `createMCServer` returns. */
export interface FlyingSquidServer extends EventEmitter {
  readonly listeningPort: number
  readonly players: readonly FlyingSquidPlayer[]
  log(message: string): void
  info(message: string): void
  warn(message: string): void
  err(message: string): void
  broadcast(message: string): void
  /** Runs a line as the console. */
  handleCommand(line: string): void
  /** Saves, and stops the server. */
  quit(reason?: string): Promise<void>
  destroy(): Promise<void>
}

export interface FlyingSquidPlayer extends EventEmitter {
  readonly id: number
  readonly username: string
  readonly uuid: string
  readonly position: { readonly x: number; readonly y: number; readonly z: number }
  /** In 256ths of a turn, as flying-squid has them. */
  readonly yaw: number
  readonly pitch: number
  readonly onGround: boolean
  chat(message: string): void
  kick(reason?: string): void
}
