import { inspect } from 'node:util'
import { z } from 'zod'
import { UserError } from '../../core/user-error'
import type { LoadedPlugin } from '../../plugin/load-plugins'
import type { Check } from '../types'

const checkSchema = z.strictObject({
  // It is a word on the command line, and in the report's lines.
  name: z.string().regex(/^\w[\w-]*$/, 'must be letters, digits, "_" and "-"'),
  isLong: z.boolean().optional(),
  run: z.custom((run) => typeof run === 'function', 'must be a function'),
})

/** What each plugin exports as `checks`, by the plugin's name. No check may have the name of another, or one of `ours`. */
export function checksOfPlugins(plugins: readonly LoadedPlugin[], ours: readonly Check[]): Map<string, Check[]> {
  const byPlugin = new Map(plugins.map((plugin) => [plugin.name, checksOf(plugin)]))
  const owners = new Map(ours.map(({ name }) => [name, 'cobblesurvival']))
  for (const [plugin, checks] of byPlugin) {
    for (const { name } of checks) {
      const owner = owners.get(name)
      if (owner)
        throw new UserError(`The plugin "${plugin}" has a check named "${name}", and "${owner}" already has one`)
      owners.set(name, plugin)
    }
  }
  return byPlugin
}

function checksOf({ name, module: { checks = [] } }: LoadedPlugin): Check[] {
  const heading = `The plugin "${name}" must export \`checks\` as a list of { name, run }`
  if (!Array.isArray(checks)) throw new UserError(`${heading}, not ${inspect(checks, { depth: 0 })}`)
  const { error } = z.array(checkSchema).safeParse(checks)
  if (error) throw new UserError(`${heading}:\n${z.prettifyError(error)}`)
  // Not the parsed copies, whose `run` would have another `this`.
  return checks as Check[]
}
