// What `cobblesurvival/testing` promises. It imports nothing of ours, so that no internal type can leak through it.
import type { Bot } from 'mineflayer'

/** A plugin exports a list of these as `checks`, for `quick_check --plugin`. */
export interface Check {
  /** Letters, digits, `_` and `-`. */
  readonly name: string
  /** It needs minutes of real play, so it runs only by name or with `--all`. */
  readonly isLong?: boolean
  /** May return what it measured. Whatever it throws fails it. */
  run(scene: Scene): Promise<Finding | readonly Finding[]> | Promise<void>
}

/** A measurement, or why one cannot be made. A check with any of the latter is a SKIP. */
export type Finding = string | { readonly skipped: string }

/**
 * A real server to play on. The game is frozen at noon, with spawning and healing off, so nothing happens but what the
 * players do and the ticks that are sprinted. A wait that fails says what it was for, and what was last heard.
 */
export interface Scene {
  /** A new player, who is an operator and has closed the starter menu. */
  join(mode?: 'survival' | 'creative'): Promise<Tester>
  /** A new player, in survival, who is no operator. */
  joinAsGuest(): Promise<Tester>
  /** The same player, on a new connection. */
  relog(tester: Tester): Promise<Tester>
  /** Sends everyone away, stops the server and starts it again on the same world, and brings this player back. */
  restartWith(tester: Tester): Promise<Tester>
  /** Types a line at the console, and waits for a line of the log that matches and for the players to see the result. */
  command(line: string, reply: RegExp): Promise<RegExpExecArray>
  /** Runs so many ticks, at 20 to a second of the game, as fast as it can. */
  sprint(ticks: number): Promise<void>
  /** Runs one tick at a time until `isDone`, or fails with `otherwise`. */
  tickUntil(isDone: () => unknown, otherwise: string): Promise<void>
  /** All that the server has printed in this scene. */
  readonly log: readonly string[]
}

export interface TestServerOptions {
  /** Files or packages, as for `serve --plugin`. */
  readonly plugins?: readonly string[]
  /** Of the island. By default 1. */
  readonly seed?: number
  /** A folder of content files. By default the shipped ones. */
  readonly config?: string
}

export interface TestServer extends Scene {
  /** On 127.0.0.1. It changes with each restart. */
  readonly port: number
  /** The errors that it has logged, and the times that it died. */
  readonly errors: readonly string[]
  /** Ends the bots and the server, and removes the world. */
  close(): Promise<void>
}

/** A bot that plays, and notes what it sees. It stays exactly where it is put, until `bot.physicsEnabled` is set. */
export interface Tester {
  readonly name: string
  /** For all that has no method here, such as digging. */
  readonly bot: Bot
  readonly seen: Seen

  /** Sends a line such as `/cs zone`, and waits for a message that matches. An unknown or refused command fails at once. */
  command(line: string, reply: RegExp): Promise<RegExpExecArray>
  /** Sends a command or a line of chat, and returns all that was said up to the end of its answer. */
  ask(line: string): Promise<string[]>
  /** Waits for a message that matches. By default one that came earlier counts; `from` is an index in `seen.messages`. */
  waitForChat(pattern: RegExp, from?: number): Promise<RegExpExecArray>
  /** Resolves with the first truthy result of `probe`, which runs after each packet. `what` completes "waiting for ...". */
  until<T>(what: string, probe: () => T | undefined | null | false): Promise<T>
  /** Waits until the server has taken in all that was sent, and has shown what came of it. */
  settle(): Promise<void>

  /** For operators. Waits for the ground there. */
  teleport(to: Position): Promise<void>
  /** For operators. An item is named by its id, ours or vanilla's. */
  give(item: string): Promise<void>
  /** What is worn does not count. */
  count(item: string): number
  hold(item: string): Promise<void>
  wear(item: string, slot: 'head' | 'chest' | 'legs' | 'feet'): Promise<void>
  /** A right click with it. */
  use(item: string): Promise<void>
  hasEffect(effect: string): boolean
  /** Waits for its chunk. */
  blockAt(at: Position): Promise<NonNullable<ReturnType<Bot['blockAt']>>>
  closeMenu(): Promise<void>
  leave(): Promise<void>
}

/** What a client has been told, oldest first. To see what an act leads to, note a list's length before it. */
export interface Seen {
  /** Chat, without the action bar. `color` is that of the first words. */
  readonly messages: readonly { readonly text: string; readonly color: string | undefined }[]
  /** The type of each damage that the player took, such as `freeze`. */
  readonly damage: readonly string[]
  /** Where the server has put the player. */
  readonly teleports: readonly Position[]
  /** The name of the world that the player is in. */
  readonly world: string
  readonly sidebarTitle: string
  /** Its rows, from the top. */
  readonly sidebar: readonly string[]
}

export interface Position {
  readonly x: number
  readonly y: number
  readonly z: number
}
