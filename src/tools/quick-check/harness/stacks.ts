import type { Bot } from 'mineflayer'
import { type NBT, simplify } from 'prismarine-nbt'

/** The library's declarations leave components out. */
export type Item = ReturnType<Bot['inventory']['items']>[number] & { components?: { type: string; data: NBT }[] }

/** Of one of our items or a vanilla one. */
export const idOf = (stack: Item): string => dataOf(stack).cobblesurvival ?? stack.name

/** Whether it is marked as found in a run. */
export const isFound = (stack: Item): boolean => dataOf(stack).found !== undefined

/** How many there are of each item, by id. */
export function tally(stacks: readonly Item[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const stack of stacks) counts.set(idOf(stack), (counts.get(idOf(stack)) ?? 0) + stack.count)
  return counts
}

/** Such as `2 diamond, 1 orb`. The same items give the same words, however they are stacked. */
export function listed(stacks: readonly Item[]): string {
  const counts = [...tally(stacks)].sort(([a], [b]) => a.localeCompare(b))
  return counts.map(([item, count]) => `${count} ${item}`).join(', ') || 'nothing'
}

function dataOf({ components }: Item): { cobblesurvival?: string; found?: number } {
  const data = components?.find(({ type }) => type === 'custom_data')?.data
  return data ? (simplify(data) as object) : {}
}
