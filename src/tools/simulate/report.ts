import type { Zone } from '../../content/zones-schema'
import { formatDuration, MINUTE } from '../../core/time'
import type { Bout } from './bouts'
import { PATIENCE, type Style } from './habits'

/** What a well-paced zone comes to. */
export const TARGETS = {
  minutes: [30, 120],
  /** Of one who commands, and by how much that must be above one who watches. */
  winRateAtTop: [0.6, 0.9],
  minGainFromCommanding: 0.25,
  winRateStandingUnder: 0.01,
  winRateAtBottomUnder: 0.15,
  /** Of the fair time for the whole island. */
  minShortcutShare: 0.5,
  /** Of a line, against all the others. */
  maxDuelRate: 0.7,
} as const

export interface Settings {
  readonly seed: number
  readonly trainers: number
  readonly team: number
  /** Of the whole island, for the fair trainer and for each shortcut. */
  readonly tours: number
  readonly duels: boolean
}

/** One trainer's time in one zone. */
export interface Stay {
  /** The team's mean. */
  readonly arrivalLevel: number
  ticks: number
  fights: number
  challenges: number
  deaths: number
  firstLevelAt?: number
  firstEvolutionAt?: number
  /** Why they gave the zone up, if they did. */
  obstacle?: string
}

/** How long the whole island takes. A shortcut that takes twice the fair time is given up, and has null figures. */
export interface IslandReport {
  readonly fair_minutes: number
  readonly shortcuts: readonly {
    readonly id: string
    readonly name: string
    readonly minutes: number | null
    readonly share_of_fair: number | null
    readonly problems: readonly string[]
  }[]
}

export interface DuelReport {
  readonly level: number
  /** The best comes first. */
  readonly lines: readonly {
    readonly id: string
    readonly name: string
    readonly win_rate: number
    readonly problems: readonly string[]
  }[]
}

export type Report = ReturnType<typeof summarize>
export type ZoneReport = Report['zones'][number]

interface Results {
  readonly stays: readonly Stay[]
  readonly bouts: readonly Bout[]
}

/** It is also the JSON output, in which a figure that could not be measured is null. The start comes first. */
export function summarize(
  settings: Settings,
  results: ReadonlyMap<Zone, Results>,
  island: IslandReport | null,
  duels: DuelReport | null,
) {
  const [start] = results.values()
  const minutesUntil = (event: 'firstLevelAt' | 'firstEvolutionAt') =>
    quantile(
      start!.stays.map((stay) => (stay[event] ?? Infinity) / MINUTE),
      0.5,
    )
  const zones = [...results].map(([zone, each]) => {
    const figures = figuresOf(zone, each)
    return { ...figures, problems: problemsOf(figures, each.stays) }
  })
  const opening = {
    minutes_to_first_level: minutesUntil('firstLevelAt'),
    minutes_to_first_evolution: minutesUntil('firstEvolutionAt'),
  }
  return { ...settings, opening, zones, island, duels }
}

function figuresOf({ id, name, levels }: Zone, { stays, bouts }: Results) {
  const median = (figure: 'arrivalLevel' | 'fights') =>
    quantile(
      stays.map((stay) => stay[figure]),
      0.5,
    )
  // One who gave up counts as slower than any who finished.
  const minutes = stays.map(({ ticks, obstacle }) => (obstacle ? Infinity : ticks / MINUTE))
  const starters = [...new Set(bouts.map(({ starter }) => starter))]
  const rateOf = (way: Style | 'bottom', among = bouts) => meanOf(among.flatMap((bout) => bout[way] ?? []).map(Number))
  const topRateOf = (starter: string) =>
    rateOf(
      'commanding',
      bouts.filter((bout) => bout.starter === starter),
    )
  return {
    id,
    name,
    levels,
    arrived: stays.length,
    finished: stays.filter(({ obstacle }) => !obstacle).length,
    level_on_arrival: median('arrivalLevel'),
    minutes: { fastest: quantile(minutes, 0), median: quantile(minutes, 0.5), slowest: quantile(minutes, 1) },
    fights: median('fights'),
    challenges: meanOf(stays.map(({ challenges }) => challenges)),
    deaths: meanOf(stays.map(({ deaths }) => deaths)),
    bouts: bouts.length,
    win_rate_at_bottom: rateOf('bottom'),
    win_rate_at_top: rateOf('commanding'),
    win_rate_watching: rateOf('watching'),
    win_rate_standing: rateOf('standing'),
    win_rate_at_top_by_starter: Object.fromEntries(starters.map((starter) => [starter, topRateOf(starter)])),
  }
}

function problemsOf(figures: ReturnType<typeof figuresOf>, stays: readonly Stay[]): string[] {
  const { minutes, winRateAtTop, winRateAtBottomUnder, minGainFromCommanding, winRateStandingUnder } = TARGETS
  const { arrived, finished, win_rate_at_top: top, win_rate_at_bottom: bottom } = figures
  const { win_rate_watching: watching, win_rate_standing: standing } = figures
  const gain = top === null ? null : rounded(top - watching!)
  const { median } = figures.minutes
  const obstacles = [...new Set(stays.flatMap(({ obstacle }) => obstacle ?? []))].join(', or ')
  return [
    arrived === 0 && 'no trainer reached it',
    finished < arrived &&
      `${arrived - finished} of ${arrived} trainers gave up after ${formatDuration(PATIENCE.zone)}: ${obstacles}`,
    median !== null && median < minutes[0] && `it takes under ${minutes[0]} minutes`,
    median !== null && median > minutes[1] && `it takes over ${minutes[1]} minutes`,
    top !== null && top < winRateAtTop[0] && 'its guardian is too hard at the top of the band',
    top !== null && top > winRateAtTop[1] && 'its guardian is too easy at the top of the band',
    bottom !== null && bottom >= winRateAtBottomUnder && 'its guardian is too easy at the bottom of the band',
    gain !== null &&
      gain < minGainFromCommanding &&
      `commanding wins under ${100 * minGainFromCommanding} points more often than watching`,
    standing !== null && standing >= winRateStandingUnder && 'its guardian can be beaten by standing still',
  ].filter((problem) => problem !== false)
}

export function quantile(values: readonly number[], share: number): number | null {
  const sorted = values.toSorted((a, b) => a - b)
  const place = share * (sorted.length - 1)
  return rounded((sorted[Math.floor(place)]! + sorted[Math.ceil(place)]!) / 2)
}

function meanOf(values: readonly number[]): number | null {
  return rounded(values.reduce((sum, value) => sum + value, 0) / values.length)
}

export function rounded(value: number): number | null {
  return Number.isFinite(value) ? Math.round(value * 1000) / 1000 : null
}
