import { describeUnknown } from '../core/suggest'
import { UserError } from '../core/user-error'
import { loadContent } from '../game/load-content'
import { TempFolder } from '../testing/harness/temp-folder'
import { exitOnSignals } from '../plugin/signals'
import { cliCommand, wholeNumber } from '../tools/commands/options'
import type { Figures } from './figures'

const SEED = 1
const MAX_RUNS = 100
/** It measures no server, and would take the whole past ten minutes. */
const ONLY_BY_NAME = 'import'

export const benchCommand = cliCommand(
  'bench [parts..]',
  'Measure the server on this machine, against the stock host',
  {
    parts: { type: 'string', array: true, default: [], describe: 'The parts to run; by default all but import' },
    runs: wholeNumber('runs', 'Measure this many times, and give medians and extremes', 1, MAX_RUNS),
    json: { type: 'boolean', describe: 'Print one object of numbers' },
  },
  async ({ parts, config, runs = 1, json }) => {
    const content = loadContent(config)
    const { PARTS } = await import('./parts.js')
    const named: readonly string[] = parts
    const wanted = named.length > 0 ? named : Object.keys(PARTS).filter((name) => name !== ONLY_BY_NAME)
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
