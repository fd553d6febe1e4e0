/** One part of what a client sees. It compares the game's state with what it last sent, and sends the difference. */
export interface View {
  sync(): void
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
