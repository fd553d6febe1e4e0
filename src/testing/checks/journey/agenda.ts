import { MINUTE, formatDuration } from '../../../core/time'
import { ensure } from '../../findings'
import type { Newcomer } from './newcomer'

export interface Step {
  /** Completes "it had not ...". */
  readonly name: string
  isDone(): boolean
  /** By default it always can. */
  canTry?(): boolean
  attempt(): Promise<void>
}

/** Several times what the shipped content takes. */
const MAX_PLAY = 15 * MINUTE
/** One error may be bad luck, such as a creature in the way. This many at one step are a fault. */
const MAX_ERRORS = 5
const TRAPPED_AFTER = 3

/** Always tries the first step that is still to do, between meals and rests. Returns the tick at which each was done. */
export async function workThrough(newcomer: Newcomer, steps: readonly Step[]): Promise<Map<Step, number>> {
  const { navigator } = newcomer
  const needs: Step[] = [
    { name: 'eaten', isDone: () => !newcomer.canEat, attempt: () => newcomer.eat() },
    { name: 'rested', isDone: () => !newcomer.needsRest, attempt: () => newcomer.rest() },
    { name: 'got free', isDone: () => navigator.legsFailed < TRAPPED_AFTER, attempt: () => newcomer.returnToCamp() },
  ]
  const doneAt = new Map<Step, number>()
  const errors = new Map<Step, number>()
  const end = navigator.ticks + MAX_PLAY
  for (;;) {
    for (const step of steps) if (!doneAt.has(step) && step.isDone()) doneAt.set(step, navigator.ticks)
    const left = steps.filter((step) => !doneAt.has(step))
    if (left.length === 0) return doneAt
    const step = needs.find((need) => !need.isDone()) ?? left.find((each) => each.canTry?.() ?? true)
    ensure(step, `it had not ${left[0]!.name}, and had no way left to`)
    ensure(navigator.ticks < end, `after ${formatDuration(MAX_PLAY)} it had not ${step.name}`)
    try {
      await step.attempt()
      await navigator.wait(1)
    } catch (error) {
      errors.set(step, (errors.get(step) ?? 0) + 1)
      ensure(errors.get(step)! < MAX_ERRORS, `it had not ${step.name}: ${(error as Error).message}`)
      await newcomer.tester.closeMenu()
      await newcomer.wander()
    }
  }
}
