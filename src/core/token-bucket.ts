/** Something that can be spent in a burst of `most`, and comes back at a steady `rate`, by whatever clock it is given. */
export class TokenBucket {
  /** The time at which all that has been spent is back. */
  private fullAt = -Infinity

  constructor(
    private readonly limit: { readonly most: number; readonly rate: number },
    private readonly clock: () => number,
  ) {}

  covers(amount: number): boolean {
    const { most, rate } = this.limit
    return amount <= most - Math.max(0, this.fullAt - this.clock()) * rate
  }

  /** Spends all of it or none, and returns which. */
  take(amount: number): boolean {
    if (!this.covers(amount)) return false
    this.fullAt = Math.max(this.fullAt, this.clock()) + amount / this.limit.rate
    return true
  }
}
