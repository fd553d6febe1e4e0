import type { StoredRecord } from './saved-record'

/**
 * In a network of servers, only the one that holds a player may change what follows them. What another has of them is
 * the copy from their last visit. A server on its own holds everyone, and has no `Custody`.
 */
export interface Custody {
  holds(uuid: string): boolean
  /** Holds a player for as long as `work` takes. Rejects with a `UserError` that says why they cannot be had. */
  borrow<Result>(uuid: string, work: () => Result): Promise<Result>
  /** It leaves with the next commit, and is opened once, by whichever server then holds the player. */
  send(uuid: string, kind: string, contents: unknown): void
  /** What follows two accounts that are one person's, as one. Both must be held, and offline. */
  combine(uuid: string, other: string): StoredRecord
}
