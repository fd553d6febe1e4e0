import { randomInt } from 'node:crypto'
import { kindsOf } from '../../api/declared-kinds'
import { loadContent } from '../../game/load-content'
import { loadPlugins } from '../../plugin/load-plugins'
import { cliCommand, pluginOption, SEED_OPTION } from '../../tools/commands/options'
import { writeQuietly } from '../../tools/commands/output'
import { exitOnSignals } from '../../plugin/signals'
import { checksOfPlugins } from './plugin-checks'
import { failIfSkipped, junitXml, type Outcome, outcomeLine, summaryLine } from './report'
import { selectChecks } from './selection'

export const quickCheckCommand = cliCommand(
  'quick_check [names..]',
  'Have bots check the rules, on a throwaway world',
  {
    names: { type: 'string', array: true, default: [], describe: 'The checks to run; by default the quick ones' },
    seed: SEED_OPTION,
    junit: { type: 'string', requiresArg: true, describe: 'Also write the results to this file, as JUnit XML' },
    all: { type: 'boolean', default: false, describe: 'Also run the checks that need minutes of real play' },
    strict: { type: 'boolean', default: false, describe: 'Fail any check that would be skipped' },
    plugin: pluginOption("Serve with this plugin, and run its checks in place of the game's; may be repeated"),
    'built-in': { type: 'boolean', default: false, describe: "With --plugin, run the game's own checks too" },
  },
  async ({ config, seed = randomInt(2 ** 31), junit, strict, plugin: plugins, ...wanted }) => {
    // In case a plugin's module never finishes loading, and Node ends for want of anything to wait for.
    process.exitCode = 1
    // The bots' libraries are slow to load, and no other command needs them.
    const { LANES } = await import('../checks/index.js')
    const { runChecks } = await import('./runner.js')
    const loaded = await loadPlugins(plugins)
    const theirs = checksOfPlugins(loaded, LANES.flat())
    const { lanes, skips } = selectChecks(LANES, theirs, wanted)
    const content = loadContent(config, kindsOf(loaded))
    exitOnSignals()

    console.log(`Checking the island of seed ${seed}`)
    const outcomes: Outcome[] = []
    const report = (result: Outcome) => {
      const outcome = strict ? failIfSkipped(result) : result
      outcomes.push(outcome)
      console.log(outcomeLine(outcome))
    }
    skips.forEach(report)
    for await (const result of runChecks(lanes, content, { config, seed, plugins })) report(result)
    if (junit !== undefined) writeQuietly(junit, junitXml(outcomes))
    const code = outcomes.some(({ status }) => status === 'FAIL') ? 1 : 0
    // A timer or a socket that a plugin has opened would keep this process alive.
    process.stdout.write(`${summaryLine(outcomes)}\n`, () => process.exit(code))
  },
)
