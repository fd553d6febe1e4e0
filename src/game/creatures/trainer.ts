import { z } from 'zod'
import { currentId, currentIds, type Renames } from '../../content/renames'
import { furthest } from '../../engine/saving/merging'
import { type DataOwner, playerData, type SavedData } from '../../engine/saving/saved-data'
import { savedTraits } from './traits'

const savedCreature = z.object({
  /** It stays the same for life. */
  id: z.string(),
  line: z.string(),
  level: z.int(),
  /** Towards the next level. */
  xp: z.number(),
  health: z.number(),
  fainted: z.boolean(),
  /** The levels by which it was above its trainer when it was caught. */
  headStart: z.int().optional(),
  /** One from an older save has none until its trainer joins, with its line defined. So too with the next two. */
  traits: savedTraits.optional(),
  /** The index of the furthest form that it has reached. */
  form: z.int().optional(),
  firstTrainer: z.object({ uuid: z.string(), name: z.string() }).optional(),
  nickname: z.string().optional(),
  /** The id of the one item that it holds. */
  held: z.string().optional(),
  /** The moves that it keeps, and those that scrolls have taught it. See `Schooling`. */
  moves: z.array(z.string()).optional(),
  taught: z.record(z.string(), z.int()).optional(),
  /** What other features and plugins keep on it, by namespace. See `creatureData`. */
  data: z.record(z.string(), z.object({ version: z.int(), value: z.unknown() })).optional(),
})

export type Creature = z.output<typeof savedCreature> & {
  /** What its form's four stats are scaled to add up to. Only a copy in a levelled duel has this, so it is never saved. */
  statTotal?: number
}

const trainer = z
  .object({
    hasStarter: z.boolean().default(false),
    team: z.array(savedCreature).default([]),
    /** Their play time when they last gave a medicine in a fight, so logging out does not end the wait. */
    dosedAt: z.number().optional(),
  })
  .prefault({})

export const TRAINER: SavedData<'player', z.output<typeof trainer>> = playerData({
  name: 'trainer',
  schema: trainer,
  followRenames: ({ team }, renames) => renameLines(team, renames),
  merge(kept, other, owner) {
    BOX.set(owner, [...boxOf(owner), ...newTo([...kept.team, ...boxOf(owner)], other.team)])
    return { ...kept, hasStarter: kept.hasStarter || other.hasStarter }
  },
})

/** It is kept apart from the team, since it is large and seldom changes. */
export const BOX = playerData({
  name: 'box',
  schema: z.array(savedCreature).default([]),
  followRenames: renameLines,
  merge: (kept, other, owner) => [...kept, ...newTo([...kept, ...teamOf(owner)], other)],
})

/** The lines that a trainer has met, by id. */
export const RECORD = playerData({
  name: 'record',
  schema: z.object({ seen: z.array(z.string()).default([]), caught: z.array(z.string()).default([]) }).prefault({}),
  followRenames(record, { line }) {
    record.seen = currentIds(line, record.seen)
    record.caught = currentIds(line, record.caught)
  },
  merge: furthest,
})

export const teamOf = (player: DataOwner<'player'>): Creature[] => TRAINER.of(player).team

export const boxOf = (player: DataOwner<'player'>): Creature[] => BOX.of(player)

export const creaturesOf = (player: DataOwner<'player'>): Creature[] => [...teamOf(player), ...boxOf(player)]

/** Their other creatures of the same line. */
export function kinOf(player: DataOwner<'player'>, creature: Creature): Creature[] {
  return creaturesOf(player).filter((other) => other.line === creature.line && other !== creature)
}

/** For any change to a player's creatures that a crash must not take back. */
export function updateCreatures<Result>(
  player: DataOwner<'player'>,
  change: (lists: { team: Creature[]; box: Creature[] }) => Result,
): Result {
  return TRAINER.update(player, ({ team }) => change({ team, box: boxOf(player) }))
}

/** Two worlds that began as copies of one have some of the same creatures. */
function newTo(owned: readonly Creature[], others: readonly Creature[]): Creature[] {
  return others.filter(({ id }) => !owned.some((creature) => creature.id === id))
}

function renameLines(creatures: Creature[], renames: Renames): void {
  for (const creature of creatures) creature.line = currentId(renames.line, creature.line)
}
