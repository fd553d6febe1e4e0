import { describeUnknown } from '../../core/suggest'
import { UserError } from '../../core/user-error'
import type { Check } from '../types'
import type { Outcome } from './report'

/** What the command line asks for. */
export interface Wanted {
  readonly names: readonly string[]
  /** Long checks too. */
  readonly all: boolean
  /** Our own checks too, though there are plugins. */
  readonly builtIn: boolean
}

export interface Selection {
  readonly lanes: Check[][]
  /** One for each plugin that was to be checked, and has nothing to run. */
  readonly skips: Outcome[]
}

/** `ours` is in lanes, and `theirs` has the checks of each plugin, by its name. */
export function selectChecks(
  ours: readonly (readonly Check[])[],
  theirs: ReadonlyMap<string, readonly Check[]>,
  { names, all, builtIn }: Wanted,
): Selection {
  const known = [...ours, ...theirs.values()].flat().map(({ name }) => name)
  const unknown = names.find((name) => !known.includes(name))
  if (unknown !== undefined) {
    throw new UserError(`quick_check: ${describeUnknown('check', unknown, known)}. There are: ${known.join(', ')}`)
  }
  const isNamed = ({ name }: Check) => names.includes(name)
  const isWanted = (check: Check) => all || (names.length > 0 ? isNamed(check) : !check.isLong)
  if (theirs.size === 0) return { lanes: ours.map((lane) => lane.filter(isWanted)), skips: [] }

  // One lane, since a plugin may hold a port or a file, which a second server could not share.
  const lane = [...[...theirs.values()].flat().filter(isWanted), ...ours.flat().filter(builtIn ? isWanted : isNamed)]
  const unchecked = names.length > 0 || builtIn ? [] : [...theirs].filter(([, checks]) => !checks.some(isWanted))
  const skips = unchecked.map(([name, checks]): Outcome => {
    const reason = checks.length > 0 ? 'has only long checks, which need --all' : 'exports no `checks`'
    return { name, status: 'SKIP', details: `the plugin "${name}" ${reason}`, seconds: 0 }
  })
  if (lane.length === 0) {
    const reasons = skips.map(({ details }) => details).join(', and ')
    throw new UserError(`quick_check has nothing to run: ${reasons}. With --built-in it runs the game's own checks`)
  }
  return { lanes: [lane], skips }
}
