import type { ItemCount } from '../../../content/fields'
import { sumOf } from '../../../core/collections'
import type { Conversion } from './conversions'

// The proof gives every item a value, with money at 1, such that no conversion puts out more value than it takes in.
// Whatever a player then does, in any order and at any length, the value of all that they hold never rises. So they cannot
// end with the goods that they began with, and more money.
//
// The values start high, and each conversion that breaks the rule marks its outputs down. An item thus sinks to what it
// costs by the cheapest way. If money itself would have to be marked down, the steps that led there make a profit.

/** The first value of every item. It is finite, so that a loop that multiplies what cannot be bought is found too. */
const PRICELESS = 1e12
/** A gain of less than this share is an error of rounding. */
const TOLERANCE = 1e-9
/** An item that a loop multiplies for nothing would sink for ever, so below this it is worth nothing. */
const WORTHLESS = 1e-6

/** The steps of a loop that ends with more money than it began with, in order. Undefined if there can be none. */
export function findProfit(conversions: readonly Conversion[], currency: string): Conversion[] | undefined {
  const values = new Map([[currency, 1]])
  const cheapestWay = new Map<string, Conversion>()
  const valueOf = (item: string) => values.get(item) ?? PRICELESS
  const cheapestOf = (items: readonly string[]) => items.reduce((a, b) => (valueOf(b) < valueOf(a) ? b : a))
  const stepsTo = (last: Conversion, seen = new Set([last])): Conversion[] => [
    ...last.inputs.flatMap(({ anyOf }) => {
      const step = cheapestWay.get(cheapestOf(anyOf))
      return step && !seen.has(step) ? stepsTo(step, seen.add(step)) : []
    }),
    last,
  ]

  const usesOf = usesByItem(conversions)
  // A set is walked in order, and takes in what is added on the way.
  const unchecked = new Set(conversions)
  for (const conversion of unchecked) {
    unchecked.delete(conversion)
    const { inputs, outputs } = conversion
    const cost = sumOf(inputs, ({ anyOf, count }) => count * valueOf(cheapestOf(anyOf)))
    const worth = sumOf(outputs, ({ item, count }) => count * valueOf(item))
    if (worth <= cost * (1 + TOLERANCE)) continue
    const ceiling = ceilingOf(outputs, cost, valueOf)
    for (const { item } of outputs) {
      if (valueOf(item) <= ceiling) continue
      if (item === currency) return stepsTo(conversion)
      values.set(item, ceiling < WORTHLESS ? 0 : ceiling)
      cheapestWay.set(item, conversion)
      for (const use of usesOf.get(item) ?? []) unchecked.add(use)
    }
  }
  return undefined
}

/** The most that any one output may be worth, if together they are to be worth `cost`. Only the dearest lose value. */
function ceilingOf(outputs: readonly ItemCount[], cost: number, valueOf: (item: string) => number): number {
  let [left, sharers] = [cost, sumOf(outputs, ({ count }) => count)]
  for (const { item, count } of outputs.toSorted((a, b) => valueOf(a.item) - valueOf(b.item))) {
    if (valueOf(item) > left / sharers) break
    left -= count * valueOf(item)
    sharers -= count
  }
  return left / sharers
}

function usesByItem(conversions: readonly Conversion[]): Map<string, Set<Conversion>> {
  const uses = new Map<string, Set<Conversion>>()
  for (const conversion of conversions) {
    for (const { anyOf } of conversion.inputs)
      for (const item of anyOf) uses.set(item, (uses.get(item) ?? new Set<Conversion>()).add(conversion))
  }
  return uses
}
