import { MINUTE } from '../core/time'

/** How long each part of a tick took, over the last minute's worth of ticks. */
export class TickTimings {
  private readonly parts = new Map<string, { samples: Float32Array; count: number }>()

  measure(part: string, work: () => void): void {
    const start = performance.now()
    work()
    this.record(part, performance.now() - start)
  }

  record(part: string, milliseconds: number): void {
    const record = this.parts.get(part) ?? { samples: new Float32Array(MINUTE), count: 0 }
    record.samples[record.count++ % MINUTE] = milliseconds
    this.parts.set(part, record)
  }

  reset(): void {
    this.parts.clear()
  }

  summary(): Map<string, { median: number; p99: number; max: number }> {
    const rows = [...this.parts].map(([part, { samples, count }]) => {
      const sorted = samples.slice(0, count).sort()
      const quantile = (share: number) => sorted[Math.floor(sorted.length * share)]!
      return [part, { median: quantile(0.5), p99: quantile(0.99), max: sorted.at(-1)! }] as const
    })
    return new Map(rows)
  }
}
