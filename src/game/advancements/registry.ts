import type { ItemCount } from '../../content/fields'
import type { Zone } from '../../content/zones-schema'
import { attachment } from '../../core/attachment'
import { groupBy } from '../../core/collections'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { ZoneLayout } from '../../zones/layout'

/** The root of the first tab. The others are `creatures` and `challenges`. */
export const ISLAND_TAB = 'island'

export interface Advancement {
  /** Saved once it is earned, so never change one. An id such as `word:ZONE_ID` follows a zone's rename. */
  readonly id: string
  /** With none it is the root of a tab. If there is no such advancement, this one is left out. */
  readonly parent?: string
  readonly title: string
  readonly description: string
  /** An item's id. */
  readonly icon: string
  readonly frame?: 'task' | 'goal' | 'challenge'
  /** A root's: the block whose texture fills its tab. */
  readonly background?: string
  /** How many things it takes. By default 1. */
  readonly steps?: number
  /** Paid once. */
  readonly reward?: readonly ItemCount[]
  /** How many of its steps they have taken. It goes by saved data, so what was done before it existed counts. */
  progress(player: Player): number | boolean
}

/** One with its place on the screen, in columns and rows. */
export interface PlacedAdvancement extends Advancement {
  readonly steps: number
  readonly x: number
  readonly y: number
}

/** Each comes after its parent. */
export type AdvancementTree = readonly PlacedAdvancement[]

const sourcesIn = attachment((_: Game): ((game: Game) => Advancement[])[] => [])
const trees = new WeakMap<ZoneLayout, AdvancementTree>()

/** The id of the advancement for coming to a zone. What is done there hangs from it. */
export const reachedId = ({ id }: Pick<Zone, 'id'>): string => `reach:${id}`

/** `source` is asked again after each reload. */
export function addAdvancements(game: Game, source: (game: Game) => Advancement[]): void {
  sourcesIn(game).push(source)
  trees.delete(game.layout)
}

/** Hangs each from the one before, and the first from `parent`. */
export function chained(parent: string, advancements: readonly Advancement[]): Advancement[] {
  return advancements.map((each, place) => ({ ...each, parent: advancements[place - 1]?.id ?? parent }))
}

/** The same object, until a reload. */
export function advancementTree(game: Game): AdvancementTree {
  const tree = trees.get(game.layout) ?? layOut(sourcesIn(game).flatMap((source) => source(game)))
  trees.set(game.layout, tree)
  return tree
}

/** A column for each generation and a row for each leaf. A parent stands level with its first child. */
function layOut(advancements: readonly Advancement[]): AdvancementTree {
  const unique = [...new Map(advancements.map((each) => [each.id, each])).values()]
  const children = groupBy(unique, ({ parent }) => parent)
  const placed: PlacedAdvancement[] = []
  const place = (advancement: Advancement, x: number, y: number): number => {
    placed.push({ ...advancement, steps: Math.max(1, advancement.steps ?? 1), x, y })
    const below = (children.get(advancement.id) ?? []).reduce((row, child) => place(child, x + 1, row), y)
    return Math.max(below, y + 1)
  }
  for (const root of children.get(undefined) ?? []) place(root, 0, 0)
  return placed
}
