import { z } from 'zod'
import { attachment } from '../../core/attachment'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { furthest } from '../../engine/saving/merging'
import { playerData } from '../../engine/saving/saved-data'
import type { VanillaStatistic } from '../../minecraft/statistics'
import { colored, type Text } from '../../minecraft/text'

/** A row of `/cs stats`. A client's own screen can show only the rows that vanilla names. */
export interface Statistic {
  readonly name: string
  of(player: Player): number
  /** The most that there is to get. */
  outOf?(): number
}

export const COUNTS = playerData({
  name: 'statistics',
  schema: z.record(z.string(), z.number()).default({}),
  merge: furthest,
})

const statisticsIn = attachment((_: Game): Statistic[] => [])

export function addStatistic(game: Game, statistic: Statistic): void {
  statisticsIn(game).push(statistic)
}

/** For the client's own screen. */
export function countStatistic(player: Player, statistic: VanillaStatistic, by = 1): void {
  const counts = COUNTS.of(player)
  counts[statistic] = (counts[statistic] ?? 0) + by
}

export function vanillaStatisticsOf(player: Player): Record<string, number> {
  return { ...COUNTS.of(player), play_time: player.playtime }
}

/** A row with nothing to get in this world is left out. */
export function describeStatistics(game: Game, player: Player): Text[] {
  return statisticsIn(game).flatMap((statistic) => {
    const most = statistic.outOf?.()
    const count = `${statistic.of(player)}${most === undefined ? '' : ` of ${most}`}`
    return most === 0 ? [] : [[colored('gray', `${statistic.name}: `), count]]
  })
}
