import { z } from 'zod'
import type { DataFormat, SavedRecord } from './saved-record'

/** A player, online or not, or the game. */
export interface DataOwner<Scope extends 'player' | 'world'> {
  readonly saved: SavedRecord<Scope>
}

/** One namespace of saved data. Declaring it is all that it takes. */
export interface SavedData<Scope extends 'player' | 'world', Value> extends DataFormat<Value> {
  /**
   * The live value. A change made straight to it is saved within seconds, which suits what drifts, such as hunger. On a
   * player it is also in any commit that holds something else of theirs.
   */
  of(owner: DataOwner<Scope>): Value
  /** Replaces the value. It is in the next commit. */
  set(owner: DataOwner<Scope>, value: Value): void
  /** Back to its first value. */
  reset(owner: DataOwner<Scope>): void
  /** For a change that a crash must not take back, such as a reward. It is committed before any player hears of it. */
  update<Result>(owner: DataOwner<Scope>, change: (value: Value) => Result): Result
}

/** In a network of servers, a player's data follows them, and so does any that this server does not know. */
export interface PlayerFormat<Value> extends DataFormat<Value> {
  /** For what means something only in one world: a place, a structure, or a time on that world's clock. */
  readonly staysOnIsland?: true
  /** For a player who was in two worlds that have joined a network. Without it, `other` is set aside unread. */
  merge?(kept: Value, other: Value, owner: DataOwner<'player'>): Value
}

export const PLAYER_FORMATS = new Map<string, PlayerFormat<unknown>>()

export function playerData<Value>(format: PlayerFormat<Value>): SavedData<'player', Value> {
  PLAYER_FORMATS.set(format.name, format)
  return savedData(format)
}

export const playerFormatOf = (name: string): PlayerFormat<unknown> | undefined => PLAYER_FORMATS.get(name)

export const followsPlayer = (name: string): boolean => !playerFormatOf(name)?.staysOnIsland

export const worldData = <Value>(format: DataFormat<Value>): SavedData<'world', Value> => savedData(format)

export const savedPoint = z.object({ x: z.number(), y: z.number(), z: z.number() })

function savedData<Scope extends 'player' | 'world', Value>(format: DataFormat<Value>): SavedData<Scope, Value> {
  return {
    ...format,
    of: ({ saved }) => saved.get(format),
    set: ({ saved }, value) => saved.set(format, value),
    reset: ({ saved }) => saved.set(format, format.schema.parse(undefined)),
    update({ saved }, change) {
      const value = saved.get(format)
      saved.set(format, value)
      saved.commitSoon()
      return change(value)
    },
  }
}
