import type { Game } from '../../../engine/game'
import type { Player } from '../../../engine/entities/player'
import type { Outbox } from '../outbox'

/** One part of what a client sees. It compares the game's state with what it last sent, and sends the difference. */
export interface View {
  sync(): void
}

/** What most views read. Each picks from it, or adds to it, and reads it afresh at every sync. */
export interface ViewContext {
  readonly game: Game
  readonly player: Player
  readonly out: Outbox
  /** Ticks as the client counts them, which a freeze does not stop nor a sprint hurry. */
  readonly networkTicks: number
}

/** Remembers one value for each topic, to tell when it has changed. */
export class LastSent {
  private readonly values = new Map<string, string | number | boolean>()

  /** Takes note of `value`, and returns whether it is news. */
  changed(topic: string, value: string | number | boolean): boolean {
    if (this.values.get(topic) === value) return false
    this.values.set(topic, value)
    return true
  }
}

/** Remembers up to four values, to tell when any has changed. It makes no garbage, so it suits what is asked on every tick. */
export class LastValues {
  private first: unknown
  private second: unknown
  private third: unknown
  private fourth: unknown

  /** Takes note of them, and returns whether they are news. */
  changed(first: unknown, second: unknown, third?: unknown, fourth?: unknown): boolean {
    if (first === this.first && second === this.second && third === this.third && fourth === this.fourth) return false
    this.first = first
    this.second = second
    this.third = third
    this.fourth = fourth
    return true
  }
}
