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

export const playerData = <Value>(format: DataFormat<Value>): SavedData<'player', Value> => savedData(format)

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
