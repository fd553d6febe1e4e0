import { HOUR, MINUTE } from '../../core/time'
import type { IslandReport, Report, ZoneReport } from './report'

const NO_FIGURE = '-'

type Columns<Row> = Record<string, (row: Row) => string>

const COLUMNS: Columns<ZoneReport> = {
  Zone: ({ name }) => name,
  Band: ({ levels }) => levels.join('-'),
  'Arrives at': ({ level_on_arrival }) => fixed(level_on_arrival),
  Hours: ({ minutes: { median } }) => fixed(median && (median * MINUTE) / HOUR, 1),
  Minutes: ({ minutes }) => fixed(minutes.median),
  Fastest: ({ minutes }) => fixed(minutes.fastest),
  Slowest: ({ minutes }) => fixed(minutes.slowest),
  Fights: ({ fights }) => fixed(fights),
  Deaths: ({ deaths }) => fixed(deaths, 1),
  'Wins at bottom': ({ win_rate_at_bottom }) => percent(win_rate_at_bottom),
  'Wins at top': ({ win_rate_at_top }) => percent(win_rate_at_top),
  Watching: ({ win_rate_watching }) => percent(win_rate_watching),
  'Standing still': ({ win_rate_standing }) => percent(win_rate_standing),
}

const SHORTCUT_COLUMNS: Columns<IslandReport['shortcuts'][number]> = {
  Shortcut: ({ name }) => name,
  Tours: ({ tours }) => fixed(tours),
  Minutes: ({ minutes }) => fixed(minutes),
  'Of the fair time': ({ share_of_fair }) => percent(share_of_fair),
}

/** The tables are also Markdown. */
export function describeReport(report: Report): string {
  const { zones, opening } = report
  const problems = zones.flatMap(({ name, problems }) => problems.map((problem) => `${name}: ${problem}.`))
  const after = (minutes: number | null) =>
    minutes === null ? 'in a later zone, if at all' : `after ${fixed(minutes, 1)} minutes`
  return [
    describeSettings(report),
    '',
    ...tableOf(COLUMNS, zones),
    '',
    `The first level comes ${after(opening.minutes_to_first_level)}, and the first evolution ${after(opening.minutes_to_first_evolution)}.`,
    ...(problems.length > 0 ? problems : ['Every zone is on target.']),
    ...(report.island ? describeIsland(report.island) : []),
  ].join('\n')
}

function describeIsland({ fair_minutes, shortcuts }: IslandReport): string[] {
  const problems = shortcuts.flatMap(({ name, problems }) => problems.map((problem) => `${name}: ${problem}.`))
  return [
    '',
    `One team takes ${fixed(fair_minutes)} minutes for the whole island, in fair play.`,
    '',
    ...tableOf(SHORTCUT_COLUMNS, shortcuts),
    '',
    ...(problems.length > 0 ? problems : ['No shortcut halves that.']),
  ]
}

function tableOf<Row>(layout: Columns<Row>, rows: readonly Row[]): string[] {
  const columns = Object.entries(layout).map(([heading, cellOf], index) => {
    const cells = [heading, ...rows.map(cellOf)]
    const width = Math.max(...cells.map(({ length }) => length))
    const padded = cells.map((cell) => (index === 0 ? cell.padEnd(width) : cell.padStart(width)))
    return padded.toSpliced(1, 0, (index === 0 ? '' : ':').padStart(width, '-'))
  })
  return columns[0]!.map((_, row) => `| ${columns.map((cells) => cells[row]).join(' | ')} |`)
}

export const describeSettings = ({ trainers, team, seed }: Report): string =>
  `Trainers: ${trainers}. Team: ${team}. Seed: ${seed}.`

export const percent = (share: number | null): string => (share === null ? NO_FIGURE : `${Math.round(share * 100)}%`)

const fixed = (figure: number | null, digits = 0): string => figure?.toFixed(digits) ?? NO_FIGURE
