import { HOUR, MINUTE } from '../../core/time'
import { type DuelReport, type IslandReport, type Report, TARGETS, type ZoneReport } from './report'

const NO_FIGURE = '-'
/** At each end of the duels' ranking. */
const LINES_SHOWN = 5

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
  Minutes: ({ minutes }) => fixed(minutes),
  'Of the fair time': ({ share_of_fair }) => percent(share_of_fair),
}

/** The tables are also Markdown. */
export function describeReport(report: Report): string {
  const { zones, opening } = report

  const after = (minutes: number | null) =>
    minutes === null ? 'in a later zone, if at all' : `after ${fixed(minutes, 1)} minutes`
  return [
    describeSettings(report),
    '',
    ...tableOf(COLUMNS, zones),
    '',
    `The first level comes ${after(opening.minutes_to_first_level)}, and the first evolution ${after(opening.minutes_to_first_evolution)}.`,
    ...verdictOn(zones, 'Every zone is on target.'),
    ...(report.island ? describeIsland(report.island) : []),
    ...(report.duels ? describeDuels(report.duels) : []),
  ].join('\n')
}

function describeIsland({ fair_minutes, shortcuts }: IslandReport): string[] {
  return [
    '',
    `One team takes ${fixed(fair_minutes)} minutes for the whole island, in fair play.`,
    '',
    ...tableOf(SHORTCUT_COLUMNS, shortcuts),
    '',
    ...verdictOn(shortcuts, 'No shortcut halves that.'),
  ]
}

function describeDuels({ level, lines }: DuelReport): string[] {
  const list = (some: DuelReport['lines']) =>
    some.map(({ name, win_rate }) => `${name} ${percent(win_rate)}`).join(', ')
  return [
    '',
    `In duels at Lv ${level}, each of the ${lines.length} lines met every other.`,
    `Most wins: ${list(lines.slice(0, LINES_SHOWN))}.`,
    `Fewest wins: ${list(lines.slice(-LINES_SHOWN))}.`,
    ...verdictOn(lines, `No line wins over ${percent(TARGETS.maxDuelRate)}.`),
  ]
}

function verdictOn(rows: readonly { name: string; problems: readonly string[] }[], allWell: string): string[] {
  const misses = rows.flatMap(({ name, problems }) => problems.map((problem) => `${name}: ${problem}.`))
  return misses.length > 0 ? misses : [allWell]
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
