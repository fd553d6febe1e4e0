import { sumOf } from '../../core/collections'
import { type Stack, withCount } from '../../engine/items/inventory'

/** Somewhere that holds one stack, and from which it can be taken. */
export interface Pocket {
  readonly stack: Stack | undefined
  /** Is given what is left. */
  readonly put: (left: Stack | undefined) => void
}

/** A find of a run that is under way is not yet anyone's. */
const countIn = ({ stack }: Pocket, item: string): number => (stack?.item === item && !stack.found ? stack.count : 0)

export const heldIn = (pockets: readonly Pocket[], item: string): number =>
  sumOf(pockets, (pocket) => countIn(pocket, item))

/** Empties the first pockets first. Returns how many it took. */
export function takeFrom(pockets: readonly Pocket[], item: string, most: number): number {
  let left = most
  for (const pocket of pockets) {
    const count = Math.min(left, countIn(pocket, item))
    if (count <= 0) continue
    left -= count
    pocket.put(withCount(pocket.stack!, pocket.stack!.count - count))
  }
  return most - left
}

export function pocketsOver(stacks: (Stack | undefined)[]): Pocket[] {
  return stacks.map((stack, index) => ({ stack, put: (left) => (stacks[index] = left) }))
}
