import type { StagedStat, Status } from '../../content/status-schema'

/** A status that a mob has. */
export interface Affliction<Attacker> {
  ticksLeft: number
  readonly attacker: Attacker | undefined
}

/** How many steps a stat is above its own value, or below it. */
export interface StatStage {
  readonly steps: number
  ticksLeft: number
}

/** With one of these, a mob does nothing at all. */
export const STUNS: readonly Status[] = ['sleep', 'freeze']

/**
 * What a fight has done to a mob, its health aside. Its clocks count down, and only while the mob is in a world, so that a
 * creature cannot wait anything out by being swapped.
 */
export class BattleState<Attacker> {
  readonly statuses = new Map<Status, Affliction<Attacker>>()
  readonly stages = new Map<StagedStat, StatStage>()
  guardTicks = 0
  /** While any are left, it cannot be stunned. */
  alertTicks = 0
  /** The share of its health that it has given itself back. See `healItself`. */
  healed = 0
  /** Goes up whenever there is something new to show. */
  version = 0

  get isStunned(): boolean {
    return STUNS.some((status) => this.statuses.has(status))
  }

  get isGuarding(): boolean {
    return this.guardTicks > 0
  }

  /** Whether a cure would do anything. */
  get isAiling(): boolean {
    return this.statuses.size > 0 || [...this.stages.values()].some(({ steps }) => steps < 0)
  }

  stageOf(stat: StagedStat): number {
    return this.stages.get(stat)?.steps ?? 0
  }

  guard(ticks: number): void {
    this.guardTicks = ticks
    this.version++
  }

  /** Ends its statuses, and restores its lowered stats. */
  cure(): void {
    this.statuses.clear()
    for (const [stat, { steps }] of this.stages) if (steps < 0) this.stages.delete(stat)
    this.version++
  }

  clear(): void {
    this.statuses.clear()
    this.stages.clear()
    this.guardTicks = this.alertTicks = this.healed = 0
    this.version++
  }

  countDown(): void {
    if (this.guardTicks > 0 && --this.guardTicks === 0) this.version++
    if (this.alertTicks > 0 && !this.isStunned) this.alertTicks--
    for (const timed of [this.statuses, this.stages] as Map<string, { ticksLeft: number }>[]) {
      for (const [name, entry] of timed) if (--entry.ticksLeft <= 0 && timed.delete(name)) this.version++
    }
  }
}
