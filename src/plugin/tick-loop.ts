import type { TickControl } from '../commands/command'
import { MS_PER_TICK } from '../core/time'
import { TickTimings } from './tick-timings'

export interface TickWork {
  /** Takes in what clients sent. Runs even while the game is frozen. */
  receive(): void
  /** Moves the game on by one tick. */
  advance(): void
  /** Saves and sends. Runs even while the game is frozen. */
  publish(): void
  /** Takes the milliseconds from when a tick was due to when it ended. It hears of no freeze or sprint. */
  onTimed(delay: number): void
  onFailure(error: unknown): void
}

/** Further behind than this, the loop gives up catching up. */
const MAX_MS_BEHIND = 1000

/** Runs twenty times a second. The host's own timer drifts, and knows no freeze or sprint. */
export class TickLoop implements TickControl {
  readonly stopwatch = new TickTimings()
  isFrozen = false
  /** How many ticks are run in spite of a freeze, from this turn of the loop on. A sprint counts as one to a turn. */
  frozenSteps = 0
  private stepsLeft = 0
  private sprinting:
    { ticks: number; ran: number; startedAt: number; onDone: (ran: number, ms: number) => void } | undefined
  private timer: NodeJS.Timeout | undefined
  private dueAt = 0
  /** In the last turn. */
  private hasSprinted = false
  private isStopped = false

  constructor(private readonly work: TickWork) {}

  start(): void {
    this.dueAt = performance.now()
    if (!this.isStopped) this.schedule()
  }

  stop(): void {
    this.isStopped = true
    clearTimeout(this.timer)
  }

  step(ticks: number): void {
    this.stepsLeft = ticks
  }

  sprint(ticks: number, onDone: (ran: number, milliseconds: number) => void): boolean {
    if (this.sprinting) return false
    this.sprinting = { ticks, ran: 0, startedAt: performance.now(), onDone }
    // One that is asked for between two turns need not wait for the next.
    if (this.timer && !this.isStopped) {
      clearTimeout(this.timer)
      this.schedule()
    }
    return true
  }

  stopSprint(): void {
    if (this.sprinting) this.sprinting.ticks = this.sprinting.ran
  }

  timings() {
    return this.stopwatch.summary()
  }

  resetTimings(): void {
    this.stopwatch.reset()
  }

  /** One turn of the loop: a tick, or none in a freeze, or as many as fit in a sprint. */
  runOnce(): void {
    this.stopwatch.measure('whole', () => {
      this.stopwatch.measure('receiving', () => this.work.receive())
      if (this.isStopped) return
      this.runTicks()
      this.work.publish()
    })
  }

  private runTicks(): void {
    const { sprinting } = this
    if (!this.isFrozen) this.stepsLeft = 0
    this.hasSprinted = sprinting !== undefined
    this.frozenSteps = sprinting ? Number(this.isFrozen) : this.stepsLeft
    if (!sprinting) {
      if (!this.isFrozen || this.stepsLeft > 0) this.work.advance()
      this.stepsLeft = Math.max(0, this.stepsLeft - 1)
      return
    }
    const until = performance.now() + MS_PER_TICK
    for (; sprinting.ran < sprinting.ticks && performance.now() < until; sprinting.ran++) this.work.advance()
    if (sprinting.ran < sprinting.ticks) return
    this.sprinting = undefined
    // Its answer follows the state that it led to.
    this.work.publish()
    sprinting.onDone(sprinting.ran, performance.now() - sprinting.startedAt)
  }

  private schedule(): void {
    const now = performance.now()
    this.dueAt = this.sprinting || now - this.dueAt > MAX_MS_BEHIND ? now : this.dueAt + MS_PER_TICK
    this.timer = setTimeout(
      () => {
        this.timer = undefined
        try {
          this.runOnce()
          if (!this.isFrozen && !this.hasSprinted) this.work.onTimed(performance.now() - this.dueAt)
        } catch (error) {
          this.work.onFailure(error)
        }
        if (!this.isStopped) this.schedule()
      },
      Math.max(0, this.dueAt - now),
    )
  }
}
