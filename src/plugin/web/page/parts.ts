// Pieces that cards, lists and marks share.
import { link } from './address.js'
import type { Area, LivePlayer, Spot, ZoneInfo } from './api.js'
import { type Child, element, tinted } from './dom.js'
import type { Facts } from './feed.js'
import type { LineInfo, TypeInfo } from './guide-api.js'
import { zoneOf } from './scene.js'

export interface Card {
  readonly title: string
  readonly color?: string
  readonly summary: readonly Child[]
  readonly sections: readonly Child[]
  /** It is highlighted, and a link to the card goes to its layer. */
  readonly zone?: ZoneInfo
  /** What a link to the card brings into view, in place of the whole zone. */
  readonly spot?: Spot
}

/** Nothing, if it has nothing in it. */
export function section(title: string, ...children: Child[]): Child {
  return children.some(Boolean) && element('section', '', element('h3', '', title), ...children)
}

export function list(entries: readonly Child[]): Child {
  return entries.some(Boolean) && element('ul', '', ...entries)
}

/** A line of a list, with a figure to its right and a faint note under it. */
export function entry(name: readonly Child[], figure?: Child, ...note: Child[]): HTMLElement {
  return element(
    'li',
    '',
    element('p', 'spread', element('span', '', ...name), figure && element('span', 'figure', figure)),
    note.some(Boolean) && element('p', 'faint', ...note),
  )
}

export function joined(children: readonly Child[], separator = ', '): Child[] {
  return children.filter(Boolean).flatMap((child, index) => [index > 0 && separator, child])
}

export const swatch = ({ isCave, color }: ZoneInfo): HTMLElement =>
  tinted(element('i', isCave ? 'swatch cave' : 'swatch'), color)

export const typeTag = ({ name, color }: TypeInfo): HTMLElement => tinted(element('span', 'type', name), color)

/** Nothing, if the content lacks the move. */
export function moveEntry({ guide }: Facts, id: string | undefined, figure?: Child): Child {
  const move = id === undefined ? undefined : guide.moves[id]
  return move && entry([`${move.name} `, typeTag(move.type)], figure, move.description)
}

export const zoneLink = (facts: Facts, id: string): HTMLElement =>
  link({ kind: 'zone', id }, '', zoneOf(facts, id)?.name ?? id)

export const lineLink = ({ id, forms }: LineInfo): HTMLElement => link({ kind: 'line', id }, '', forms[0]!.name)

export const itemLink = ({ guide }: Facts, id: string): HTMLElement =>
  link({ kind: 'item', id }, '', guide.items.find((item) => item.id === id)?.name ?? id)

/** The game's own words, in which the names of some items become links. The longest go first, as one may hold another. */
export function withItemLinks(facts: Facts, text: string, ids: readonly string[]): Child[] {
  const named = facts.guide.items.filter(({ id }) => ids.includes(id)).sort((a, b) => b.name.length - a.name.length)
  let parts: Child[] = [text]
  for (const { id, name } of named) {
    const linked = (words: string) =>
      words.split(name).flatMap((rest, index) => [index > 0 && itemLink(facts, id), rest])
    parts = parts.flatMap<Child>((part) => (typeof part === 'string' ? linked(part) : part))
  }
  return parts
}

export const playerLink = (name: string): HTMLElement => link({ kind: 'player', id: name }, '', name)

export const times = (count: number): Child => count > 1 && `${count} `

export function percent(chance: number): string {
  if (chance === 0) return 'never'
  return `${Number((100 * chance).toPrecision(chance < 0.01 ? 2 : 3))}%`
}

export const capitalized = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)

export const whereabouts = (facts: Facts, { at, zone }: LivePlayer): string =>
  at ? (zoneOf(facts, zone)?.name ?? '') : 'on a run'

export const centreOf = ({ minX, minZ, maxX, maxZ }: Area): Spot => ({
  x: Math.floor((minX + maxX) / 2),
  z: Math.floor((minZ + maxZ) / 2),
})

export const sizeOf = ({ minX, minZ, maxX, maxZ }: Area): string => `${maxX - minX} by ${maxZ - minZ}`

export function timerOf({ live }: Facts, { id }: ZoneInfo): HTMLElement {
  const guardian = live.guardians.find(({ zone }) => zone === id)
  const timer = element('span', 'timer', guardian?.backIn ?? guardian?.state)
  Object.assign(timer.dataset, { zone: id, state: guardian?.state ?? '' })
  return timer
}
