import { MS_PER_TICK, parseDuration } from '../core/time'
import type { CheckedSettings } from './settings'

export type SheddingSettings = CheckedSettings['shedding']

/** What the server gives its players under some load. */
export interface Service {
  /** Of the caps on wild creatures. */
  readonly wildShare: number
  readonly viewDistance: number
}

/** What one step takes off the caps, and leaves of the view. */
const STEP = { wildShare: 0.25, viewKept: 0.8 }
/** A step back that overloads the server again doubles the wait for the next, up to so many times its length. */
const MAX_BACKOFF = 16

/** Gives up wild creatures and then view distance, a step at a time, while ticks end late. It takes them back slowly. */
export class LoadShedder {
  /** Those that were judged too slow, whether or not anything was left to shed. */
  overloadedTicks = 0
  private readonly steps: readonly Service[]
  private step = 0
  private delays: number[] = []
  private lastDelay = 0
  /** Among the `delays`: those that would have ended late even if they had begun on time. */
  private slowTicks = 0
  private easyTicks = 0
  private ticksSinceStepBack = Infinity
  private backoff = 1

  constructor(
    private readonly settings: SheddingSettings,
    viewDistance: number,
    private readonly onChange: (service: Service) => void,
  ) {
    this.steps = stepsDownFrom(viewDistance, settings)
  }

  get service(): Service {
    return this.steps[this.step]!
  }

  /** For an operator. */
  get summary(): string {
    if (!this.settings.enabled) return 'Shedding is switched off'
    if (this.step === 0) return 'Shedding nothing'
    const { wildShare, viewDistance } = this.service
    const view = `view distance ${viewDistance} of ${this.steps[0]!.viewDistance}`
    return `Shedding load: wild creatures at ${Math.round(100 * wildShare)}% of their caps, ${view}`
  }

  /** Takes the milliseconds from when a tick was due to when it ended, which also count what ran between two ticks. */
  note(delay: number): void {
    const { settings, delays } = this
    const inherited = Math.max(0, this.lastDelay - MS_PER_TICK)
    this.lastDelay = delay
    if (delay - inherited > settings.above_ms) this.slowTicks++
    if (delays.push(delay) < parseDuration(settings.step_every)!) return
    // One long tick says nothing of capacity, though it leaves many late while the loop catches up.
    const isOneStall = this.slowTicks <= 1 && this.slowTicks < delays.length
    this.delays = []
    this.slowTicks = 0
    this.ticksSinceStepBack += delays.length
    const median = delays.sort((a, b) => a - b)[delays.length >> 1]!
    const wait = this.backoff * parseDuration(settings.recover_after)!
    this.easyTicks = median < settings.recover_below * settings.above_ms ? this.easyTicks + delays.length : 0
    if (median > settings.above_ms && !isOneStall) {
      this.overloadedTicks += delays.length
      if (this.ticksSinceStepBack <= wait) this.backoff = Math.min(MAX_BACKOFF, 2 * this.backoff)
      this.ticksSinceStepBack = Infinity
      this.moveTo(Math.min(this.steps.length - 1, this.step + 1))
    } else if (this.easyTicks >= wait) {
      // The last step back has held, so the load has really eased.
      if (this.ticksSinceStepBack < Infinity) this.backoff = 1
      this.easyTicks = 0
      this.ticksSinceStepBack = this.step > 0 ? 0 : Infinity
      this.moveTo(Math.max(0, this.step - 1))
    }
  }

  private moveTo(step: number): void {
    if (step === this.step) return
    this.step = step
    this.onChange(this.service)
  }
}

function stepsDownFrom(viewDistance: number, settings: SheddingSettings): Service[] {
  let wildShare = 1
  const steps = [{ wildShare, viewDistance }]
  if (!settings.enabled) return steps
  while (wildShare > settings.min_wild_share) {
    wildShare = Math.max(settings.min_wild_share, wildShare - STEP.wildShare)
    steps.push({ wildShare, viewDistance })
  }
  while (viewDistance > settings.min_view_distance) {
    viewDistance = Math.max(settings.min_view_distance, Math.floor(viewDistance * STEP.viewKept))
    steps.push({ wildShare, viewDistance })
  }
  return steps
}
