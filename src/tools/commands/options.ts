import type { ArgumentsCamelCase, CommandModule, InferredOptionTypes, Options } from 'yargs'
import { UserError } from '../../core/user-error'
import { DEFAULT_WORLD } from '../../plugin/settings'

export const CONFIG_OPTION = {
  config: {
    type: 'string',
    requiresArg: true,
    describe: "A folder of content files, by default the world's last. Those that it lacks are the shipped ones",
  },
} as const

export const SEED_OPTION = wholeNumber(
  'seed',
  'The seed of the island',
  Number.MIN_SAFE_INTEGER,
  Number.MAX_SAFE_INTEGER,
)

export function pluginOption(describe: string) {
  // With `nargs`, a word after its value is not taken for a second one.
  return { type: 'string', array: true, nargs: 1, default: [] as string[], describe } as const
}

/** For commands that look at either a saved world or a fresh island. */
export const WORLD_OR_SEED = {
  world: { type: 'string', requiresArg: true, conflicts: 'seed', describe: 'A saved world' },
  seed: SEED_OPTION,
} as const

export function worldOption(describe: string) {
  return { type: 'string', requiresArg: true, default: DEFAULT_WORLD, describe } as const
}

/** For a word that the command's own name declares, as in `init <dir>`. */
export function positional(describe: string) {
  return { type: 'string', demandOption: true, describe } as const
}

export function wholeNumber(name: string, describe: string, min: number, max: number) {
  const coerce = (given: unknown): number => {
    const value = /^-?\d+$/.test(String(given)) ? Number(given) : NaN
    if (value >= min && value <= max) return value
    throw new UserError(`--${name} must be a whole number from ${min} to ${max}, not "${String(given)}"`)
  }
  return { type: 'string', requiresArg: true, describe, coerce } as const
}

/** Declares a command, so that its handler's arguments are typed from its options. */
export function cliCommand<Declared extends Record<string, Options>>(
  command: string,
  describe: string,
  options: Declared,
  handler: (args: ArgumentsCamelCase<InferredOptionTypes<Declared & typeof CONFIG_OPTION>>) => void | Promise<void>,
): CommandModule {
  const refuseRepeats = (args: Record<string, unknown>) => {
    const all: Record<string, Options> = { ...CONFIG_OPTION, ...options }
    const repeated = Object.keys(all).find((name) => !all[name]!.array && Array.isArray(args[name]))
    if (repeated) throw new UserError(`--${repeated} was given more than once`)
    return true
  }
  return {
    command,
    describe,
    builder: (parser) => parser.options(options).check(refuseRepeats),
    handler: handler as CommandModule['handler'],
  }
}
