import type { Span } from '../minecraft/text'
import type { Game } from './game'
import type { Stack } from './items/inventory'

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' })
const ALL = new Intl.ListFormat('en-GB')
/** Kinds of item in one line of chat. */
const MAX_LISTED = 12

export const anyOf = (names: readonly string[]): string => EITHER.format(names)

export const allOf = (names: readonly string[]): string => ALL.format(names)

export const percent = (share: number): string => `${Math.round(share * 100)}%`

/** A command that a click runs. */
export const commandLink = (command: string): Span => ({ text: command, color: 'aqua', click: command })

/** Such as `10 Orb, Stone Sword`. A long list ends with how many kinds it leaves out. */
export function listStacks(game: Game, stacks: readonly Stack[], maxKinds = MAX_LISTED): string {
  const totals = new Map<string, number>()
  for (const { item, count } of stacks) totals.set(item, (totals.get(item) ?? 0) + count)
  const listed = [...totals]
    .slice(0, maxKinds)
    .map(([item, count]) => `${count > 1 ? `${count} ` : ''}${game.content.items.get(item).name}`)
  return listed.join(', ') + (totals.size > maxKinds ? ` and ${totals.size - maxKinds} more` : '')
}
