import type { Content } from '../../content/content'
import type { Line } from '../../content/creatures-schema'
import { STATS } from '../../content/perks-schema'
import { attachment } from '../../core/attachment'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { capitalized } from '../../minecraft/text'
import { iconOf } from './cards'
import { formOf, statOf } from './profile'
import { boxOf, type Creature } from './trainer'
import { ivTotal, PLAIN } from './traits'

// A full box is sorted and filtered on every click, so nothing here works out a whole profile.

/** A creature in a box, whose line is defined. */
interface Boxed {
  readonly creature: Creature
  readonly line: Line
}

export interface BoxOrder {
  readonly name: string
  /** Numbers go from the highest down, and words by the alphabet. */
  readonly keyOf: (boxed: Boxed, content: Content) => number | string
}

export interface BoxFilter {
  readonly name: string
  readonly icon: string
  readonly admits: (boxed: Boxed) => boolean
}

export const BOX_ORDERS: readonly BoxOrder[] = [
  { name: 'As stored', keyOf: () => 0 },
  { name: 'Level', keyOf: ({ creature }) => creature.level },
  { name: 'Name', keyOf: ({ creature, line }) => creature.nickname ?? formOf(line, creature.level, creature).name },
  { name: 'Line', keyOf: ({ line }) => line.id },
  { name: 'Individual values', keyOf: ({ creature }) => ivTotal(creature.traits ?? PLAIN) },
  ...STATS.map((stat): BoxOrder => ({
    name: capitalized(stat),
    keyOf: ({ creature, line }, content) => statOf(stat, line, creature.level, content, creature),
  })),
]

/** How a trainer is looking at their box. The box itself stays as it is stored. */
export const boxViewOf = attachment((_: Player): { order: BoxOrder; filter?: BoxFilter } => ({ order: BOX_ORDERS[0]! }))

const ALPHABET = new Intl.Collator('en')

/** Those of a line that is not defined come last, and pass no filter. */
export function shownBox({ content }: Game, player: Player): Creature[] {
  const { order, filter } = boxViewOf(player)
  const unknown = filter ? [] : boxOf(player).filter(({ line }) => !content.lines.has(line))
  const known = boxedOf(player, content)
    .filter((boxed) => filter?.admits(boxed) ?? true)
    .map((boxed) => ({ creature: boxed.creature, key: order.keyOf(boxed, content) }))
    .sort(({ key: a }, { key: b }) => (typeof a === 'number' ? Number(b) - a : ALPHABET.compare(a, String(b))))
  return [...known.map(({ creature }) => creature), ...unknown]
}

/** Each that would leave something to show. */
export function boxFilters({ content }: Game, player: Player): BoxFilter[] {
  const box = boxedOf(player, content)
  const marks: BoxFilter[] = [
    { name: 'Shiny', icon: 'glowstone_dust', admits: ({ creature }) => creature.traits?.isShiny === true },
    { name: 'Holding an item', icon: 'item_frame', admits: ({ creature }) => creature.held !== undefined },
  ]
  const byType = [...content.types.values()].map(({ id, name, icon }): BoxFilter => ({
    name,
    icon,
    admits: ({ line }) => line.types.includes(id),
  }))
  const byLine = [...new Set(box.map(({ line }) => line))]
    .map(lineFilter)
    .sort((a, b) => ALPHABET.compare(a.name, b.name))
  return [...[...marks, ...byType].filter(({ admits }) => box.some(admits)), ...byLine]
}

function lineFilter({ id, forms }: Line): BoxFilter {
  const { name, model } = forms[0]!
  return { name: `${name} line`, icon: iconOf(model), admits: ({ line }) => line.id === id }
}

function boxedOf(player: Player, { lines }: Content): Boxed[] {
  return boxOf(player)
    .map((creature) => ({ creature, line: lines.get(creature.line) }))
    .filter((boxed): boxed is Boxed => boxed.line !== undefined)
}
