import { randomInt } from 'node:crypto'
import { loadContent } from '../../content/content'
import { type Outcome, failIfSkipped, junitXml, outcomeLine, summaryLine } from './report'
import { exitOnSignals } from '../../tools/signals'
import { SEED_OPTION, cliCommand } from '../../tools/commands/options'
import { writeQuietly } from '../../tools/commands/output'

export const quickCheckCommand = cliCommand(
  'quick_check [names..]',
  'Have bots check the rules, on a throwaway world',
  {
    names: { type: 'string', array: true, default: [], describe: 'The checks to run; by default the quick ones' },
    seed: SEED_OPTION,
    junit: { type: 'string', requiresArg: true, describe: 'Also write the results to this file, as JUnit XML' },
    all: { type: 'boolean', default: false, describe: 'Also run the checks that need minutes of real play' },
    strict: { type: 'boolean', default: false, describe: 'Fail any check that would be skipped' },
  },
  async ({ names, config, seed = randomInt(2 ** 31), junit, all, strict }) => {
    // The bots' libraries are slow to load, and no other command needs them.
    const { CHECKS } = await import('../checks/index.js')
    const { chooseChecks, runChecks } = await import('./runner.js')
    const checks = chooseChecks(CHECKS, names, all)
    const content = loadContent(config)
    exitOnSignals()

    console.log(`Checking the island of seed ${seed}`)
    const outcomes: Outcome[] = []
    for await (const result of runChecks(checks, content, { config, seed })) {
      const outcome = strict ? failIfSkipped(result) : result
      outcomes.push(outcome)
      console.log(outcomeLine(outcome))
    }
    console.log(summaryLine(outcomes))
    if (junit !== undefined) writeQuietly(junit, junitXml(outcomes))
    if (outcomes.some(({ status }) => status === 'FAIL')) process.exitCode = 1
  },
)
