import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { Point } from '../../core/geometry'
import type { Game } from '../game'
import { savedPoint } from '../saving/saved-data'
import type { DataFormat } from '../saving/saved-record'
import { Prop } from './prop'
export type PropFormat<State> = DataFormat<{ readonly at: Point; readonly state: State }>

/** Names the table in which one type of prop is saved. */
export function propFormat<State>(name: string, state: z.ZodType<State>): PropFormat<State> {
  return { name, schema: z.object({ at: savedPoint, state }) }
}

/**
 * A prop that outlives the server, from its first `noteChange`. Each change is in the next commit, and so with the
 * inventory or the dropped item at the other end of it.
 */
export abstract class SavedProp<State> extends Prop {
  /** Of its row. */
  key: string = randomUUID()
  protected abstract readonly format: PropFormat<State>
  protected abstract readonly state: State

  override moveTo(to: Point): void {
    super.moveTo(to)
    this.save()
  }

  override noteChange(): void {
    super.noteChange()
    this.save()
  }

  override remove(): void {
    super.remove()
    this.game.saves.table(this.format).delete(this.key)
  }

  private save(): void {
    if (this.isPresent && this.world.rules.isSaved)
      this.game.saves.table(this.format).set(this.key, { at: this.position, state: this.state })
  }
}

/** Puts back those that were saved. Each lies still until its chunk is loaded. `make` must note no change. */
export function restoreProps<State>(
  game: Game,
  format: PropFormat<State>,
  make: (at: Point, state: State) => SavedProp<State>,
): void {
  for (const [key, { at, state }] of game.saves.table(format).rows) make(at, state).key = key
}
