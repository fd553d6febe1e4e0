import { describeUnknown } from '../core/suggest'
import { UserError } from '../core/user-error'
import { loadContent } from '../game/load-content'
import { exitOnSignals } from '../plugin/signals'
import { TempFolder } from '../testing/harness/temp-folder'
import { cliCommand, wholeNumber } from '../tools/commands/options'
import type { Figures } from './figures'

const SEED = 1
const MAX_RUNS = 100
/** These would take the whole well past ten minutes, and the last needs PostgreSQL. */
const ONLY_BY_NAME = ['import', 'history', 'network']

export const benchCommand = cliCommand(
  'bench [parts..]',
  'Measure the server on this machine, against the stock host',
  {
    parts: {
      type: 'string',
      array: true,
      default: [],
      describe: 'The parts to run; by default all but import, history and network',
    },
    runs: wholeNumber('runs', 'Measure this many times, and give medians and extremes', 1, MAX_RUNS),
    json: { type: 'boolean', describe: 'Print one object of numbers' },
  },
  async ({ parts, config, runs = 1, json }) => {
    const content = loadContent(config)
    const { PARTS } = await import('./parts.js')
    const named: readonly string[] = parts
    const wanted = named.length > 0 ? named : Object.keys(PARTS).filter((name) => !ONLY_BY_NAME.includes(name))
    const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name))
    if (unknown !== undefined) throw new UserError(describeUnknown('part', unknown, Object.keys(PARTS)))
    exitOnSignals()

    const site = { world: new TempFolder().path, seed: SEED, config }
    const all: Figures = {}
    for (const [name, measure] of Object.entries(PARTS)) {
      if (!wanted.includes(name)) continue
      const figures = await measure(site, content, runs)
      Object.assign(all, figures)
      if (!json) for (const [key, value] of Object.entries(figures)) console.log(`${key}: ${value}`)
    }
    if (json) console.log(JSON.stringify(all))
  },
)
