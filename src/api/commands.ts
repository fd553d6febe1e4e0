import { z } from 'zod'
import { command, senderOf } from '../commands/command'
import { addCommands, ALIASES, commandsIn } from '../commands/dispatcher'
import { colored } from '../minecraft/text'
import { callback, checked, checkedText } from './checks'
import { argumentList, pluginArgument } from './command-arguments'
import { playerView } from './entity-views'
import type { PluginScope } from './plugin-scope'
import type { PluginCommands } from './types/commands'
import type { ChatText } from './types/views'

const declaration = z.strictObject({
  name: z
    .string()
    .max(64)
    .regex(/^[a-z0-9_-]+( [a-z0-9_-]+)*$/, 'expected words of small letters, digits, "_" or "-", with no slash'),
  help: z.string().max(200).optional(),
  permission: z
    .string()
    .regex(/^[\w-]+(\.[\w-]+)*$/, 'expected a name such as "homes.set"')
    .optional(),
  console: z.boolean().default(false),
  args: argumentList.default({}),
  run: callback,
})

export function createCommands(scope: PluginScope): PluginCommands {
  const { host } = scope
  const { game } = host
  const ownNames = new Set<string>()

  /** A plugin may add to its own first words, and to nobody else's. */
  function ensureFree(name: string): void {
    const [first = ''] = name.split(' ')
    const isOwn = [...ownNames].some((own) => own.split(' ')[0] === first)
    const isInUse = ALIASES.has(first) || commandsIn(game).some(({ path }) => path[0] === first)
    if (ownNames.has(name) || (isInUse && !isOwn))
      throw new Error(`commands.add: there is already a command /${isOwn ? name : first}`)
  }

  function add(given: unknown): void {
    const { name, help, permission, console: runsAtConsole, args, run } = checked('commands.add', declaration, given)
    ensureFree(name)
    const added = command<Record<string, unknown>>(name, {
      who: permission === undefined ? 'everyone' : 'operator',
      permission,
      help: help ?? `From the plugin ${scope.name}`,
      args: Object.fromEntries(Object.entries(args).map(([key, each]) => [key, pluginArgument(scope, name, each)])),
      run(context, values) {
        const sender = runsAtConsole ? context.sender : senderOf(context)
        const reply = (...text: ChatText[]) => context.reply(checkedText('reply', text))
        return scope.call(
          `the command /${name}`,
          () => run({ player: sender && playerView(host, sender), args: values, reply }),
          () => context.reply(colored('red', "That command failed. The server's log says why.")),
        )
      },
    })
    addCommands(game, [added])
    ownNames.add(name)
  }
  return { add }
}
