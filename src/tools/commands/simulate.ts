import { TEAM_SIZE } from '../../game/creatures/team'
import { loadContent } from '../../game/load-content'
import { auditOf, describeAudit } from '../../game/people/shop/audit'
import { startProgress } from '../progress'
import { USUAL_TEAM_SIZE, USUAL_TRAINERS } from '../simulate/habits'
import { contentCommand } from './content-command'
import { SEED_OPTION, wholeNumber } from './options'
import { writeOutput } from './output'

const USUAL_TOURS = 3
const USUAL_CHART = 'build/balance.png'

export const simulateCommand = contentCommand(
  'simulate',
  'Play trainers through the zones, and report times, levels, guardian win rates, shortcuts and duels',
  {
    trainers: { ...wholeNumber('trainers', 'How many to play', 1, 1000), default: USUAL_TRAINERS },
    team: { ...wholeNumber('team', 'How many creatures each one trains', 1, TEAM_SIZE), default: USUAL_TEAM_SIZE },
    tours: {
      ...wholeNumber('tours', 'How often to time each shortcut over the whole island', 0, 100),
      default: USUAL_TOURS,
    },
    duels: { type: 'boolean', default: true, describe: 'Have every line duel every other. --no-duels skips that' },
    seed: { ...SEED_OPTION, describe: 'The seed of their luck', default: 1 },
    out: { type: 'string', requiresArg: true, conflicts: 'json', describe: `The chart. By default ${USUAL_CHART}` },
    json: { type: 'boolean', describe: 'Print one object in place of the table and chart' },
  },
  async ({ config, kinds, trainers, team, tours, duels, seed, out, json }) => {
    const content = loadContent(config, kinds)
    const { simulate, stepsOf } = await import('../simulate/simulation.js')
    const { describeReport } = await import('../simulate/table.js')
    const { drawChart } = await import('../simulate/chart.js')
    const settings = { seed, trainers, team, tours, duels }
    const progress = startProgress('Playing', stepsOf(content, settings))
    let report
    try {
      report = simulate(content, settings, () => progress.increment())
    } finally {
      progress.stop()
    }
    const audit = auditOf(content)
    if (json) return console.log(JSON.stringify({ ...report, economy: { ...audit, deals: audit.deals.length } }))
    console.log(describeReport(report))
    console.log(describeAudit(audit))
    writeOutput(out ?? USUAL_CHART, drawChart(report))
  },
)
