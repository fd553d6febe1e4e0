import { loadContent } from '../../content/content'
import { TEAM_SIZE } from '../../game/creatures/team'
import { startProgress } from '../progress'
import { USUAL_TEAM_SIZE } from '../simulate/habits'
import { SEED_OPTION, cliCommand, wholeNumber } from './options'
import { writeOutput } from './output'

const USUAL_TRAINERS = 9
const USUAL_CHART = 'build/balance.png'

export const simulateCommand = cliCommand(
  'simulate',
  'Play trainers through the zones, and report times, levels and guardian win rates',
  {
    trainers: { ...wholeNumber('trainers', 'How many to play', 1, 1000), default: USUAL_TRAINERS },
    team: { ...wholeNumber('team', 'How many creatures each one trains', 1, TEAM_SIZE), default: USUAL_TEAM_SIZE },
    seed: { ...SEED_OPTION, describe: 'The seed of their luck', default: 1 },
    out: { type: 'string', requiresArg: true, conflicts: 'json', describe: `The chart. By default ${USUAL_CHART}` },
    json: { type: 'boolean', describe: 'Print one object in place of the table and chart' },
  },
  async ({ config, trainers, team, seed, out, json }) => {
    const content = loadContent(config)
    const { simulate } = await import('../simulate/simulation.js')
    const { describeReport } = await import('../simulate/table.js')
    const { drawChart } = await import('../simulate/chart.js')
    const progress = startProgress('Playing', trainers * content.zones.length)
    let report
    try {
      report = simulate(content, { seed, trainers, team }, () => progress.increment())
    } finally {
      progress.stop()
    }
    if (json) return console.log(JSON.stringify(report))
    console.log(describeReport(report))
    writeOutput(out ?? USUAL_CHART, drawChart(report))
  },
)
