import { isPromise } from 'node:util/types'
import { z } from 'zod'
import type { Access } from '../commands/access'
import { TokenBucket } from '../core/token-bucket'
import type { Game } from '../engine/game'
import { checked } from './checks'

/** What the API needs from whoever serves the game. */
export interface PluginHost {
  readonly game: Game
  readonly access: Access
  readonly store: { hasPlayer(uuid: string): boolean }
  log(message: string): void
}

/** What `call` returns for a callback that threw. */
export const FAILED = Symbol('failed')

/** A listener that sets itself off, as by dealing damage whenever damage is dealt, is stopped at this depth. */
const MAX_DEPTH = 8
/** For each place in a plugin: a few in a row, and then one a minute. The rate is by the millisecond. */
const FAULT_REPORTS = { most: 3, rate: 1 / 60_000 }

/** All of one plugin's code is run through this, so that its bugs and its time are put down to it. */
export class PluginScope {
  private milliseconds = 0
  private depth = 0
  /** It has reached `MAX_DEPTH`. Nothing more of it runs until its outermost call ends, or each branch would go as deep. */
  private isRunaway = false
  private readonly faults = new Map<string, { readonly reports: TokenBucket; unreported: number }>()

  constructor(
    readonly name: string,
    readonly host: PluginHost,
  ) {}

  /** Logs a throw or a rejection, and lets neither out. `where` is such as `a timer`, and holds nothing that was typed. */
  call(where: string, callback: () => unknown, onFault?: () => void): unknown {
    const fail = (error: unknown) => {
      this.logFault(where, error)
      if (onFault) this.host.game.runSafely(where, onFault)
    }
    const startedAt = performance.now()
    this.depth++
    try {
      this.isRunaway ||= this.depth > MAX_DEPTH
      if (this.isRunaway) throw new Error(`Its callbacks have set each other off ${MAX_DEPTH} deep`)
      const result = callback()
      return isPromise(result) ? result.catch(fail) : result
    } catch (error) {
      fail(error)
      return FAILED
    } finally {
      if (--this.depth === 0) {
        this.milliseconds += performance.now() - startedAt
        this.isRunaway = false
      }
    }
  }

  /** Like `call`, for a callback whose answer is needed at once. A bad answer is a fault too, and gives undefined. */
  ask<Value>(where: string, what: string, schema: z.ZodType<Value>, callback: () => unknown): Value | undefined {
    const given = this.call(where, callback)
    const answer = given === FAILED ? given : this.call(where, () => checked(what, schema, given))
    return answer === FAILED ? undefined : (answer as Value)
  }

  logFault(where: string, error: unknown): void {
    const { game } = this.host
    const fault = this.faults.get(where) ?? {
      reports: new TokenBucket(FAULT_REPORTS, () => performance.now()),
      unreported: 0,
    }
    this.faults.set(where, fault)
    if (fault.reports.take(1)) {
      const repeats = fault.unreported > 0 ? `, which failed ${fault.unreported} more times since the last report` : ''
      fault.unreported = 0
      game.logFault(`the plugin "${this.name}" (${where}${repeats})`, error)
    } else {
      fault.unreported++
      game.faultCount++
    }
  }

  /** The milliseconds that its callbacks have taken since this was last asked. */
  takeTime(): number {
    const { milliseconds } = this
    this.milliseconds = 0
    return milliseconds
  }
}
