import { z } from 'zod'
import type { Game } from '../../engine/game'
import { worldData } from '../../engine/saving/saved-data'
import { counts, type Counts, plus } from './counts'

/** Why items did not go back in a container. */
export const LACKS = ['missing', 'noRoom'] as const

const byContainer = z.record(z.string(), counts).default(() => ({}))

const outcome = z.object({
  blocks: z.int().default(0),
  /** Of those, the ones whose drops were not found, and those drops. */
  spent: z.int().default(0),
  unpaid: counts.default({}),
  /** What the player gave away in trades, which it does not undo. */
  traded: counts.default({}),
  /** Changes that it left, since another came after them or a container was not empty. */
  kept: z.int().default(0),
  /** Put in or taken out of containers. */
  items: z.int().default(0),
  missing: byContainer,
  noRoom: byContainer,
})

const job = z.object({
  id: z.int(),
  kind: z.enum(['rollback', 'undo']),
  /** The UUID of the player whose acts it is about. */
  target: z.string(),
  /** The UUID of the player who ordered it, unless the console did. */
  by: z.string().optional(),
  /** For an undo, the id of the rollback. */
  undoes: z.int().optional(),
  orderedAt: z.number(),
  /** It reverses no entry that is older than this, or outside the square. */
  since: z.number(),
  square: z.object({ x: z.int(), z: z.int(), radius: z.int() }).optional(),
  /** It has dealt with each entry from this id up. */
  cursor: z.int(),
  state: z.enum(['running', 'done', 'stopped']),
  outcome: outcome.prefault({}),
})

/** A rollback, or the undo of one. */
export type Job = z.output<typeof job>

export type Order = Pick<Job, 'kind' | 'target' | 'by' | 'undoes' | 'since' | 'square'>

/** Oldest first. They run one at a time, in this order. */
export const JOBS = worldData({ name: 'rollbacks', schema: z.array(job).default([]) })

/** So many finished ones are remembered, and can be undone. */
const MAX_FINISHED = 50

export function addJob(game: Game, order: Order, cursor: number): Job {
  return JOBS.update(game, (jobs) => {
    const id = (jobs.at(-1)?.id ?? 0) + 1
    const added = job.parse({ ...order, id, orderedAt: game.wallClock(), cursor, state: 'running' })
    jobs.push(added)
    while (jobs.length > MAX_FINISHED && jobs[0]!.state !== 'running') jobs.shift()
    return added
  })
}

export const currentJob = (game: Game): Job | undefined => JOBS.of(game).find(({ state }) => state === 'running')

export const totalOf = (lacking: Record<string, Counts>): Counts =>
  Object.values(lacking).reduce((sum, each) => plus(sum, each), {})
