import type { Content } from '../../content/content'
import type { Line } from '../../content/creatures-schema'
import { TOP_LEVEL } from '../../content/fields'
import type { Move } from '../../content/move-schema'

/** What a creature's trainer has had to do with its moves, by their ids. */
export interface Schooling {
  /** Of the creature. A wild one has none. */
  readonly id?: string
  /** Those that it keeps, whatever it learns later. */
  readonly moves?: readonly string[]
  /** Those that it has from scrolls, each with the level that it had then. Below that level, the move sits out. */
  readonly taught?: Line['moves']
}

/** All that it could use. A move that the content no longer has sits out. */
export function learnedMoves(line: Line, level: number, content: Content, { taught = {} }: Schooling = {}): Move[] {
  const ids = new Set([line.moves, line.tactics, taught].flatMap((table) => learnedBy(level, table)))
  return [...ids].flatMap((id) => content.moves.get(id) ?? [])
}

/**
 * Those that it fights with: the ones that it keeps, then its line's latest moves, and then its latest tactics.
 */
export function knownMoves(line: Line, level: number, content: Content, schooling: Schooling): Move[] {
  const { moves_known } = content.rules.growth
  const chosen = (schooling.id === undefined ? startingChoice(line, level, content) : schooling.moves) ?? []
  const learned = learnedMoves(line, level, content, schooling)
  const kept = chosen.filter((id) => learned.some((move) => move.id === id)).slice(0, moves_known)
  const latest = (table: Line['moves'], taken: string[]) => {
    const others = learnedBy(level, table).filter((id) => !taken.includes(id))
    return others.slice(Math.max(0, others.length - (moves_known - taken.length)))
  }
  const first = [...latest(line.moves, kept), ...kept]
  return [...first, ...latest(line.tactics, first)].map((id) => content.moves.get(id)!)
}

/** What a wild or a new creature keeps: its latest tactic, unless that would leave no room for an attack. */
export function startingChoice(line: Line, level: number, { rules }: Content): string[] | undefined {
  const tactic = learnedBy(level, line.tactics).at(-1)
  return tactic && rules.growth.moves_known > 1 ? [tactic] : undefined
}

/** The ids of the items that teach a move, but for those whose move the content lacks. */
export function scrollsIn({ items, moves }: Content): { id: string; move: Move }[] {
  return items.all().flatMap(({ id, teaches = '' }) => {
    const move = moves.get(teaches)
    return move ? { id, move } : []
  })
}

/** A scroll can teach it a move of its own types, or of any type of which it learns one. */
export function canBeTaught(line: Line, move: Move, content: Content): boolean {
  return [...line.types, ...learnedMoves(line, TOP_LEVEL, content).map(({ type }) => type)].includes(move.type)
}

/** From the earliest to the latest. */
function learnedBy(level: number, table: Line['moves']): string[] {
  return Object.keys(table)
    .filter((id) => table[id]! <= level)
    .sort((a, b) => table[a]! - table[b]!)
}
