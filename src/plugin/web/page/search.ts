import { type Subject, link } from './address.js'
import { element, tinted } from './dom.js'
import type { Facts } from './feed.js'
import { swatch, whereabouts } from './parts.js'
import { zoneOf } from './scene.js'

/** Something that can be searched for. */
export interface Entry {
  readonly subject: Subject
  readonly name: string
  readonly note: string
  /** It is found by these too, after all that are found by name. */
  readonly keywords?: string
  icon(): HTMLElement
}

const MAX_RESULTS = 60

/** Names that are the query come first, then those that start with it, and then those that have each of its words. */
export function searchResults(facts: Facts, query: string): HTMLElement[] {
  const wanted = folded(query)
  const words = wanted.split(' ')
  const hasAll = (text: string) => words.every((word) => text.includes(word))
  const found = [formEntries, zoneEntries, playerEntries, itemEntries, guardianEntries]
    .flatMap((entriesOf) => entriesOf(facts))
    .map((entry) => {
      const name = folded(entry.name)
      const tests = [
        name === wanted,
        name.startsWith(wanted),
        hasAll(name),
        hasAll(`${name} ${folded(entry.keywords)}`),
      ]
      return { entry, rank: tests.indexOf(true) }
    })
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
  const rows = found.slice(0, MAX_RESULTS).map(({ entry }) => rowOf(entry))
  if (found.length === 0) return [element('p', 'faint', 'No creature, zone, item or player has that name.')]
  return found.length > rows.length ? [...rows, element('p', 'faint', `And ${found.length - rows.length} more.`)] : rows
}

export function rowOf(entry: Entry): HTMLElement {
  const { subject, name, note } = entry
  return link(subject, 'row', entry.icon(), element('span', 'name', name), element('span', 'faint zone', note))
}

export function formEntries(facts: Facts): Entry[] {
  return facts.guide.lines.flatMap(({ id, forms, types, haunt, isStarter }) =>
    forms.map(({ name }) => ({
      subject: { kind: 'line', id },
      name,
      note: zoneOf(facts, haunt?.zone)?.name ?? 'legendary',
      keywords: [...types.map((type) => type.name), isStarter ? 'starters' : ''].join(' '),
      icon: () => tinted(element('i', 'swatch creature'), types[0]!.color),
    })),
  )
}

export function itemEntries({ guide }: Facts): Entry[] {
  const icon = () => element('i', 'swatch item')
  return guide.items.map(({ id, name }) => ({ subject: { kind: 'item', id }, name, note: 'item', icon }))
}

function zoneEntries({ info }: Facts): Entry[] {
  return info.zones.map((zone) => ({
    subject: { kind: 'zone', id: zone.id },
    name: zone.name,
    note: zone.band,
    keywords: zone.hazard?.kind,
    icon: () => swatch(zone),
  }))
}

function guardianEntries({ info }: Facts): Entry[] {
  const icon = () => element('i', 'gem')
  return info.zones.flatMap(({ id, name, guardian }) =>
    guardian ? { subject: { kind: 'zone', id }, name: guardian.name, note: name, keywords: 'guardians', icon } : [],
  )
}

/** Those who are online, and the owners of claims. */
function playerEntries(facts: Facts): Entry[] {
  const notes = new Map([
    ...facts.claims.map(({ owner }) => [owner, 'has a claim'] as const),
    ...facts.live.players.map((player) => [player.name, whereabouts(facts, player)] as const),
  ])
  const icon = () => element('i', 'dot')
  return [...notes].map(([name, note]) => ({ subject: { kind: 'player', id: name }, name, note, icon }))
}

/** Letter case, accents and full stops make no difference. */
function folded(text = ''): string {
  return text
    .normalize('NFD')
    .replace(/[\p{M}.]/gu, '')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim()
}
