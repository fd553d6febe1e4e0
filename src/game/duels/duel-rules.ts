import { sumOf } from '../../core/collections'
import type { Game } from '../../engine/game'
import { profileOfMember } from '../creatures/team'
import type { Creature } from '../creatures/trainer'

// Functions of creatures and content alone. They know nothing of who stands on each side, or where.

export interface Verdict {
  /** The index of the team that won. Undefined for a draw. */
  readonly winner: number | undefined
  readonly reason: 'knockout' | 'time'
}

/**
 * Whole copies of those that can fight. Nothing that befalls them touches the originals. With a `level`, all have that and
 * the same total of stats, or the lines of the last zones would beat all others.
 */
export function duelTeam(game: Game, creatures: readonly Creature[], level?: number): Creature[] {
  const levelled = level === undefined ? {} : { level, statTotal: game.rules.duels.stat_total }
  return creatures.flatMap((creature) => {
    const copy = { ...structuredClone(creature), ...levelled, fainted: false }
    // A lower level does not cost it what scrolls have taught it.
    for (const [move, taughtAt] of Object.entries(copy.taught ?? {}))
      if (taughtAt <= creature.level) copy.taught![move] = 1
    const profile = profileOfMember(game, copy)
    return profile ? { ...copy, health: profile.maxHealth } : []
  })
}

/** Undefined while the duel goes on. It ends when a team has fainted or the time is up, and the healthier team wins. */
export function judge(game: Game, teams: readonly (readonly Creature[])[], ticksFought: number): Verdict | undefined {
  const isKnockout = teams.some((team) => team.every(({ fainted }) => fainted))
  if (!isKnockout && ticksFought < game.rules.duels.time_limit) return undefined
  const [first = 0, second = 0] = teams.map((team) => healthLeft(game, team))
  return { winner: first === second ? undefined : first > second ? 0 : 1, reason: isKnockout ? 'knockout' : 'time' }
}

/** From 0 to 1. Each creature counts alike, whatever its size. */
function healthLeft(game: Game, team: readonly Creature[]): number {
  const shareOf = (creature: Creature) => creature.health / (profileOfMember(game, creature)?.maxHealth ?? Infinity)
  return sumOf(team, shareOf) / team.length
}
