import { z } from 'zod'
import type { Stack } from '../../engine/items/inventory'

/** So many of each item, by its id. None is listed with 0. */
export const counts = z.record(z.string(), z.int())

export type Counts = Readonly<z.output<typeof counts>>

export const countOf = (all: Counts | undefined, item: string): number =>
  all && Object.hasOwn(all, item) ? all[item]! : 0

export const isNone = (all: Counts): boolean => Object.keys(all).length === 0

export function plus(a: Counts, b: Counts, factor = 1): Counts {
  const sum = new Map(Object.entries(a))
  for (const [item, count] of Object.entries(b)) sum.set(item, (sum.get(item) ?? 0) + factor * count)
  return Object.fromEntries([...sum].filter(([, count]) => count !== 0))
}

export const minus = (a: Counts, b: Counts): Counts => plus(a, b, -1)

export const negated = (all: Counts): Counts => minus({}, all)

export function countsOf(stacks: readonly (Stack | undefined)[]): Counts {
  const sum = new Map<string, number>()
  for (const stack of stacks) if (stack) sum.set(stack.item, (sum.get(stack.item) ?? 0) + stack.count)
  return Object.fromEntries(sum)
}

/** Those above 0, each as one stack, however large. */
export function stacksOf(all: Counts): Stack[] {
  return Object.entries(all).flatMap(([item, count]) => (count > 0 ? { item, count } : []))
}
