import { z } from 'zod'
import { clamp } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { DataFormat } from '../../engine/saving/saved-record'
import type { SavedTable } from '../../engine/saving/saved-table'
const standing = z.object({
  rating: z.int(),
  wins: z.int().default(0),
  losses: z.int().default(0),
  draws: z.int().default(0),
  /** The points that they have won less those that they have lost, by the rival's UUID or `NEWCOMERS`. */
  upOn: z.record(z.string(), z.int()).default({}),
})

export type Standing = z.output<typeof standing>

const RATINGS: DataFormat<Standing> = { name: 'duel_ratings', schema: standing }
/** All who have hardly played count as one rival, so a string of new accounts gives no more than one does. */
const NEWCOMERS = 'newcomers'
/** In Elo's system, one who is this far ahead is expected to win ten times as often. */
const ELO_SCALE = 400

/** By UUID. */
export const ratingsIn = (game: Game): SavedTable<Standing> => game.saves.table(RATINGS)

export function standingOf(game: Game, uuid: string): Standing {
  return ratingsIn(game).get(uuid) ?? standing.parse({ rating: game.rules.duels.rating.first })
}

/** UUIDs, the best first. */
export function duelLadder(game: Game): string[] {
  return [...ratingsIn(game).rows].sort(([, a], [, b]) => b.rating - a.rating || b.wins - a.wins).map(([uuid]) => uuid)
}

/** One gains what the other loses. `score` is the first player's: 1 for a win, 0.5 for a draw. Returns their gain. */
export function rate(game: Game, one: Player, other: Player, score: number): number {
  const lead = standingOf(game, one.uuid).rating - standingOf(game, other.uuid).rating
  const expected = 1 / (1 + 10 ** (-lead / ELO_SCALE))
  const earned = Math.round(game.rules.duels.rating.most_per_duel * (score - expected))
  const gain = clamp(earned, -leftToWin(game, other, one), leftToWin(game, one, other))
  record(game, one, other, score, gain)
  record(game, other, one, 1 - score, -gain)
  game.saves.commitSoon()
  return gain
}

export function moveRatings(game: Game, from: string, to: string): void {
  const ratings = ratingsIn(game)
  for (const [uuid, row] of [...ratings.rows]) {
    const { [from]: points, ...others } = row.upOn
    if (uuid === from) {
      ratings.delete(from)
      ratings.set(to, row)
    } else if (points !== undefined) ratings.set(uuid, { ...row, upOn: { ...others, [to]: points } })
  }
}

function leftToWin(game: Game, player: Player, rival: Player): number {
  const won = standingOf(game, player.uuid).upOn[keyOf(game, rival)] ?? 0
  return Math.max(0, game.rules.duels.rating.most_from_one_rival - won)
}

function record(game: Game, player: Player, rival: Player, score: number, gain: number): void {
  const before = standingOf(game, player.uuid)
  const tally = score === 1 ? 'wins' : score === 0 ? 'losses' : 'draws'
  const key = keyOf(game, rival)
  ratingsIn(game).set(player.uuid, {
    ...before,
    rating: before.rating + gain,
    [tally]: before[tally] + 1,
    upOn: { ...before.upOn, [key]: (before.upOn[key] ?? 0) + gain },
  })
}

const keyOf = (game: Game, { uuid, playtime }: Player): string =>
  playtime < game.rules.duels.rating.newcomer_for ? NEWCOMERS : uuid
