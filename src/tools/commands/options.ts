import type { ArgumentsCamelCase, CommandModule, InferredOptionTypes, Options } from 'yargs'
import { SETTINGS_FILE } from '../../content/config-folder'
import { UserError } from '../../core/user-error'
import { NO_FILE, readSettings } from '../../plugin/load-settings'
import type { Settings } from '../../plugin/public-types'
import { type CheckedSettings, DEFAULT_WORLD, pluginPaths } from '../../plugin/settings'
import { hasDatabase } from '../../plugin/store/world-folder'

export const COMMON_OPTIONS = {
  settings: {
    type: 'string',
    requiresArg: true,
    describe: `A settings file, or "${NO_FILE}". By default ${SETTINGS_FILE}, in the current folder or else in that of --config`,
  },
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

export const NETWORK_OPTION = {
  type: 'string',
  requiresArg: true,
  describe: 'The postgres:// URL of a network of servers. COBBLESURVIVAL_NETWORK_URL keeps it out of the process list',
} as const

export function pluginOption(describe: string) {
  // With `nargs`, a word after its value is not taken for a second one.
  return { type: 'string', array: true, nargs: 1, default: [] as string[], describe } as const
}

/** For commands that look at either a saved world or a fresh island. */
export const WORLD_OR_SEED = {
  world: { type: 'string', requiresArg: true, conflicts: 'seed', describe: 'A saved world' },
  seed: SEED_OPTION,
} as const

/** `cliCommand` gives it its value, if the flag is left out. */
export function worldOption(describe: string) {
  const option = { type: 'string', requiresArg: true, defaultDescription: DEFAULT_WORLD, describe } as const
  return option as typeof option & { default: string }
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

/**
 * Declares a command, so that its handler's arguments are typed from its options, and filled in from the settings.
 * `overridesOf` gives the settings that its flags stand for.
 */
export function cliCommand<Declared extends Record<string, Options>>(
  command: string,
  describe: string,
  options: Declared,
  handler: (args: Arguments<Declared>, settings: CheckedSettings) => void | Promise<void>,
  overridesOf?: (args: Arguments<Declared>) => Settings,
): CommandModule {
  const refuseRepeats = (args: Record<string, unknown>) => {
    const all: Record<string, Options> = { ...COMMON_OPTIONS, ...options }
    const repeated = Object.keys(all).find((name) => !all[name]!.array && Array.isArray(args[name]))
    if (repeated) throw new UserError(`--${repeated} was given more than once`)
    return true
  }
  return {
    command,
    describe,
    builder: (parser) => parser.options(options).check(refuseRepeats),
    handler: async (args) => {
      const overrides = { config: (args as Flags).config || undefined, ...overridesOf?.(args as Arguments<Declared>) }
      const settings = readSettings(args.settings as string | undefined, overrides)
      await handler({ ...args, ...filledIn(args as Flags, options, settings) } as Arguments<Declared>, settings)
    },
  }
}

export type Arguments<Declared extends Record<string, Options>> = ArgumentsCamelCase<
  InferredOptionTypes<Declared & typeof COMMON_OPTIONS>
>

interface Flags {
  readonly world?: string
  readonly seed?: number
  readonly config?: string
  readonly plugin?: string[]
}

/** So that every command finds the world, content and plugins that `serve` does. */
function filledIn(flags: Flags, options: Record<string, Options>, settings: CheckedSettings): Flags {
  const common = {
    config: flags.config ?? settings.config,
    plugin: flags.plugin?.length ? flags.plugin : pluginPaths(settings),
  }
  if (!options.world) return common
  if (options.world !== WORLD_OR_SEED.world) {
    return { ...common, world: flags.world ?? settings.world ?? DEFAULT_WORLD, seed: flags.seed ?? settings.seed }
  }
  if (flags.world !== undefined || flags.seed !== undefined) return common
  const isSaved = settings.world !== undefined && hasDatabase(settings.world)
  return isSaved ? { ...common, world: settings.world } : { ...common, seed: settings.seed }
}
