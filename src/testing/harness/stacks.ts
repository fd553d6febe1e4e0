import { type NBT, simplify } from 'prismarine-nbt'
import { readText } from './observations'

/** What the checks read of an item in a slot. */
export interface Stack {
  readonly name: string
  readonly count: number
  readonly components?: { type: string; data: NBT }[]
}

/** The library changes its own stacks as they move. */
export const copyOf = ({ name, count, components }: Stack): Stack => ({ name, count, components })

/** Of one of our items or a vanilla one. */
export const idOf = (stack: Stack): string => dataOf(stack).cobblesurvival ?? stack.name

/** What it is called in a menu. */
export function labelOf({ name, components }: Stack): string {
  const label = components?.find(({ type }) => type === 'item_name')?.data
  return label ? readText(label).text : name
}

/** Whether it is marked as found in a run. */
export const isFound = (stack: Stack): boolean => dataOf(stack).found !== undefined

/** How many there are of each item, by id. */
export function tally(stacks: readonly Stack[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const stack of stacks) counts.set(idOf(stack), (counts.get(idOf(stack)) ?? 0) + stack.count)
  return counts
}

/** Such as `2 diamond, 1 orb`. The same items give the same words, however they are stacked. */
export function listed(stacks: readonly Stack[]): string {
  const counts = [...tally(stacks)].sort(([a], [b]) => a.localeCompare(b))
  return counts.map(([item, count]) => `${count} ${item}`).join(', ') || 'nothing'
}

function dataOf({ components }: Stack): { cobblesurvival?: string; found?: number } {
  const data = components?.find(({ type }) => type === 'custom_data')?.data
  return data ? (simplify(data) as object) : {}
}
