import { attachment } from '../core/attachment'
import type { Account } from './accounts'
import type { Game } from './game'

/** Who plays on the rest of a network. Each answer comes between ticks, or is a `UserError` that says why it cannot. */
export interface OtherServers {
  /** Those that are up, by name. */
  listPlayers(): Promise<{ readonly server: string; readonly names: readonly string[] }[]>
  /** Whoever last played under this name, on any server. */
  findAccount(name: string): Promise<Account | undefined>
  /** Resolves with whom it reached, if they are online. No sender is the console. */
  whisper(to: { name: string; uuid?: string }, from: Account | undefined, words: string): Promise<Account | undefined>
}

/** A server on its own has none. */
export const networkIn = attachment((_: Game): { others?: OtherServers } => ({}))
