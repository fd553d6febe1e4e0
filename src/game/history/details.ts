import { attachment } from '../../core/attachment'
import type { Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import type { BlockCause } from '../../engine/world/block-cause'
import type { Counts } from './counts'
import type { Detail, DetailChange } from './entry'
import { historyIn } from './history'
import { countEntry } from './pacing'

/** How history tells of one kind of detail, and puts it back. Its values are plain JSON. */
export interface DetailKind<Value> {
  readonly name: string
  /** What its actor did, such as `wrote "Hello" on a sign`. */
  describe(game: Game, change: DetailChange<Value>, action: string): string
  /** Whether `before` is what is there now. */
  canApply(game: Game, at: Point, change: DetailChange<Value>): boolean
  /** Makes it `after`. It moves no item, and records nothing. */
  apply(game: Game, at: Point, change: DetailChange<Value>): void
}

export interface DetailAct<Value> extends DetailChange<Value> {
  readonly at: Point
  readonly cause: BlockCause
  /** What it cost. What came out of it counts as less than 0. */
  readonly items?: Counts
}

const kindsIn = attachment((_: Game) => new Map<string, DetailKind<unknown>>())

export function addDetailKind<Value>(game: Game, kind: DetailKind<Value>): void {
  kindsIn(game).set(kind.name, kind)
}

export const kindOfDetail = (game: Game, { kind }: Detail): DetailKind<unknown> => kindsIn(game).get(kind)!

/** Makes a change on the island, and records it. */
export function changeDetail<Value>(game: Game, kind: DetailKind<Value>, act: DetailAct<Value>): void {
  const { at, before, after, cause, items } = act
  kind.apply(game, at, { before, after })
  const detail = { kind: kind.name, before, after }
  historyIn(game).log.add({ time: game.wallClock(), at, actor: cause.by, action: cause.action, detail, items })
  countEntry(game, cause.by)
}
