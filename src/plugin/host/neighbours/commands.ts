import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { accessIn, type Who } from '../../../commands/access'
import { optional, text } from '../../../commands/arguments'
import { command, type Context } from '../../../commands/command'
import { addCommands, ALIASES, commandsIn } from '../../../commands/dispatcher'
import { printable } from '../../../core/printable'
import type { Game } from '../../../engine/game'
import { colored } from '../../../minecraft/text'
import type { HostCommandParams, HostServer } from '../types'
import { hostPlayerOf } from './host-player'

/** Gives the game the commands of the host's other plugins, whenever they add them, and drops the host's own. */
export function adoptCommands(serv: HostServer, withGame: (use: (game: Game) => void) => void): void {
  const { commands } = serv
  const isBuiltIn = builtInTest()
  for (const table of [commands.hash, commands.uniqueHash]) {
    for (const [name, { params }] of Object.entries(table)) if (isBuiltIn(params)) Reflect.deleteProperty(table, name)
  }
  const adopted: Adopted = { names: new Set(), whoByBase: new Map() }
  const adoptNew = () => withGame((game) => adopt(game, serv, adopted))
  const add = commands.add.bind(commands)
  commands.add = (params) => {
    if (isBuiltIn(params)) return undefined
    adoptNew()
    return add(params)
  }
  adoptNew()
}

interface Adopted {
  readonly names: Set<string>
  /** A command and its aliases share one permission. */
  readonly whoByBase: Map<string, Who>
}

/**
 * The host adds its commands before, between and after its plugins', and a plugin may reuse one's name. Only the code
 * tells whose a command is.
 */
function builtInTest(): (params: HostCommandParams) => boolean {
  const folder = join(dirname(require.resolve('flying-squid')), 'src/lib/plugins')
  const sources = readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .filter((source) => source.includes('commands.add('))
  return ({ base, action }) =>
    sources.some((source) => source.includes(`base: '${base}'`) && source.includes(String(action)))
}

function adopt(game: Game, serv: HostServer, { names, whoByBase }: Adopted): void {
  for (const [name, { params }] of Object.entries(serv.commands.hash)) {
    // The host looks up only the first word of a line, so it never runs a name with a space in it.
    if (names.has(name) || /\s/.test(name)) continue
    names.add(name)
    if (isTaken(game, name)) {
      serv.warn(printable(`Another plugin adds /${name}, which is left out: there is already a command of that name`))
      continue
    }
    const { base, info, usage } = params
    const who = whoByBase.get(base) ?? (params.op || params.onlyConsole ? 'operator' : 'everyone')
    whoByBase.set(base, who)
    const adopted = command(name, {
      who,
      permission: `host.${base}`,
      help: name === base ? [info, usage && `(${usage})`].filter(Boolean).join(' ') : `The same as /${base}`,
      args: { arguments: optional(text) },
      run: (context, values) => run(serv, context, `${name} ${values.arguments ?? ''}`.trimEnd(), who),
    })
    addCommands(game, [adopted])
  }
}

function isTaken(game: Game, name: string): boolean {
  const word = name.toLowerCase()
  return ALIASES.has(word) || commandsIn(game).some(({ path }) => path[0]!.toLowerCase() === word)
}

/** The host's own dispatcher does the rest, so that `parse`, `usage` and the like work as they do without us. */
async function run(serv: HostServer, { game, sender, reply }: Context, line: string, who: Who): Promise<void> {
  const player = sender && hostPlayerOf(serv, sender)
  // Without a player it would run as the console's.
  if (sender && !player) return
  // Whoever got this far with an operator's command has been granted it.
  const isAllowed = !sender || who === 'operator' || accessIn(game).isOperator(sender)
  try {
    const output = await serv.commands.use(line, player ? { player } : {}, isAllowed)
    if (output) reply(output)
  } catch (error) {
    const isMeantForThem = error instanceof Error && 'userError' in error
    if (!isMeantForThem) game.logFault(`another plugin's command /${line.split(' ')[0]!}`, error)
    reply(colored('red', isMeantForThem ? error.message : "That command failed. The server's log says why."))
  }
}
