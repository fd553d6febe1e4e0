import type { CommandModule, Options } from 'yargs'
import { kindsOf } from '../../api/declared-kinds'
import type { Kinds } from '../../content/content'
import { loadPlugins } from '../../plugin/load-plugins'
import type { CheckedSettings } from '../../plugin/settings'
import { type Arguments, cliCommand, pluginOption } from './options'

export const PLUGIN_OPTION = {
  plugin: pluginOption('A plugin whose hazards or effects the content names; may be repeated'),
}

/** Declares a command that reads the content and then ends. Plugins are loaded for their kinds, and not installed. */
export function contentCommand<Declared extends Record<string, Options>>(
  command: string,
  describe: string,
  options: Declared,
  handler: (args: Arguments<Declared> & { kinds: Kinds }, settings: CheckedSettings) => void | Promise<void>,
): CommandModule {
  return cliCommand<Declared>(command, describe, { ...options, ...PLUGIN_OPTION }, async (args, settings) => {
    const plugins = await loadPlugins(args.plugin as string[])
    await handler({ ...args, kinds: kindsOf(plugins) }, settings)
    // A timer or a socket that a plugin has opened would keep this process alive.
    if (plugins.length > 0) process.stdout.write('', () => process.exit())
  })
}
