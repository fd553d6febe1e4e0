import { UserError } from '../core/user-error'
import type { Player } from '../engine/entities/player'
import type { Game } from '../engine/game'
import type { Text } from '../minecraft/text'
import type { ZoneMatch } from '../zones/layout'
import { type Access, accessIn, type Someone, type Who } from './access'

/** What commands need from whoever serves the game. */
export interface ServerControl {
  readonly access: Access
  readonly ticks: TickControl
  /** Says what the server has given up to keep its pace. */
  readonly shedder: { readonly summary: string }
  /** Resolves with what changed, or rejects with a `UserError` that lists what is wrong. */
  readonly reloader: { reload(onTagging: () => void): Promise<string[]> }
  /** Which content files are in use, and who owns things that they do not define. */
  reportContent(): Promise<{ files: string; warnings: string[] }>
  log(message: string): void
  kick(player: Player, reason: string): void
  /** Whether the chat rate limit lets through one more line from this player. */
  takeChatToken(player: Player): boolean
  save(): void
  stop(): void
}

export interface TickControl {
  isFrozen: boolean
  step(ticks: number): void
  /** Returns false if a sprint is already running. */
  sprint(ticks: number, onDone: (ran: number, milliseconds: number) => void): boolean
  stopSprint(): void
  /** Milliseconds a tick over the last minute, for each part of a tick and for the `whole`. */
  timings(): Map<string, { median: number; p99: number; max: number }>
  resetTimings(): void
}

export interface Context {
  readonly game: Game
  readonly server: ServerControl
  /** Undefined at the console. */
  readonly sender: Player | undefined
  /** For a console at the other end of a connection, which sends one answer to each line. */
  readonly remote?: { readonly name: string; waitFor(work: Promise<void>): void }
  readonly reply: (...text: Text[]) => void
}

export interface Argument<T> {
  /** How a client should check and highlight it. */
  readonly syntax: 'id' | 'word' | 'integer' | 'number' | 'players' | 'entities' | 'position' | 'text'
  readonly isOptional?: boolean
  /** Its command stays out of the log. */
  readonly isPrivate?: boolean
  parse(text: string, context: Context): T
  suggest?(context: Context): Iterable<string>
  /**
   * For one that names players. Unless its command is for everyone, this refuses or leaves out those who outrank the
   * sender, so that no command has to remember to.
   */
  limitToRank?(value: T, context: Context): T
}

export interface Command {
  /** The fixed words that it starts with. */
  readonly path: readonly string[]
  readonly who: Who
  readonly permission: string
  readonly help: string
  readonly args: readonly (readonly [name: string, argument: Argument<unknown>])[]
  run(context: Context, values: Record<string, unknown>): unknown
}

interface Declaration<Values> extends Pick<Command, 'help'> {
  /** Admins and operators only, unless stated. The roles file has the last word. */
  readonly who?: Who
  /** By default the path, as in `cs.party.invite`. Forms that differ in `who` cannot share one. */
  readonly permission?: string
  readonly args?: { [Name in keyof Values]: Argument<Values[Name]> }
  /** One that answers later returns a promise of that. */
  readonly run: (context: Context, values: Values) => unknown
}

/** Declares one form of a command. Parsing, permission, help and completion all come from this. */
export function command<Values>(path: string, declaration: Declaration<Values>): Command {
  const { who = 'operator', permission, help, args, run } = declaration
  return {
    path: path.split(' '),
    who,
    permission: (permission ?? path.replace(/^cobblesurvival\b/, 'cs').replaceAll(' ', '.')).toLowerCase(),
    help,
    args: Object.entries<Argument<unknown>>(args ?? {}),
    run: (context, values) => run(context, values as Values),
  }
}

export function senderOf({ sender }: Context): Player {
  if (!sender) throw new UserError('Only a player can do that, not the console')
  return sender
}

/** The log has every staff command that was tried, and this tells which changed a list. The console's reply is there anyway. */
export function confirm({ server, sender, reply }: Context, done: string): void {
  reply(done)
  if (sender) server.log(`[${sender.name}: ${done}]`)
}

/** Throws if any of these outranks the sender. */
export function ensureNotOutranked({ game, sender }: Context, targets: readonly Someone[]): void {
  const higher = targets.find((target) => accessIn(game).outranks(target, sender))
  if (higher) throw new UserError(`You cannot do that to ${higher.name}, who has a higher role`)
}

/** The zone of a sender who is on the island. */
export function locateSender(context: Context): ZoneMatch {
  const tag = context.game.locatePlayer(senderOf(context))
  if (!tag) throw new UserError('That works only on the island. /cs leave takes you back')
  return tag
}
