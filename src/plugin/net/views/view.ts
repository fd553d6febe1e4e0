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
