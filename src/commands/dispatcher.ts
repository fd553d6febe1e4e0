import { attachment } from '../core/attachment'
import { describeUnknown } from '../core/suggest'
import { UserError } from '../core/user-error'
import type { Game } from '../engine/game'
import { capitalized, colored } from '../minecraft/text'
import { accessIn, type Someone } from './access'
import { ADMIN_COMMANDS } from './admin-commands'
import { type Argument, type Command, command, type Context } from './command'
import { ITEM_COMMANDS } from './item-commands'
import { TELEPORT_COMMANDS } from './teleport-commands'
import { TIME_COMMANDS } from './time-commands'
import { isTypoOf } from './typos'
import { VANILLA_COMMANDS } from './vanilla-commands'
import { WORLD_COMMANDS } from './world-commands'

export const ALIASES = new Map([
  ['cs', 'cobblesurvival'],
  ['teleport', 'tp'],
  ['tell', 'msg'],
  ['w', 'msg'],
  ['reply', 'r'],
  ['tm', 'teammsg'],
])

const MAX_SUGGESTIONS = 200

const BUILT_IN: readonly Command[] = [
  ...WORLD_COMMANDS,
  ...ITEM_COMMANDS,
  ...TELEPORT_COMMANDS,
  ...VANILLA_COMMANDS,
  ...TIME_COMMANDS,
  ...ADMIN_COMMANDS,
  helpCommand('help', []),
  helpCommand('cobblesurvival', ['cobblesurvival']),
  helpCommand('cobblesurvival help', ['cobblesurvival']),
]

const registry = attachment((game: Game) => ({ commands: declared(game, BUILT_IN) }))

export function addCommands(game: Game, commands: readonly Command[]): void {
  registry(game).commands = [...commandsIn(game), ...declared(game, commands)]
}

/** The list is replaced whenever one is added, so what is worked out from it can be kept under it. */
export const commandsIn = (game: Game): readonly Command[] => registry(game).commands

/** Those that someone may run. Undefined is the console. */
export function commandsFor(game: Game, someone: Someone | undefined): Command[] {
  const access = accessIn(game)
  return commandsIn(game).filter(({ permission }) => access.can(someone, permission))
}

/** Runs a line, with or without its slash. Nothing that it throws gets out. */
export function execute(context: Context, line: string): void {
  const onError = (error: unknown) => {
    if (!(error instanceof UserError)) context.game.logFault(`the command "${line}"`, error)
    const message = error instanceof UserError ? error.message : "That command failed. The server's log says why."
    context.reply(colored('red', capitalized(message)))
  }
  try {
    const words = wordsOf(line.trim())
    const { found, rest } = resolve(context, words)
    const { game, server, sender } = context
    const given = line.trim().replace(/^\//, '')
    if (sender && !game.allows('command', { player: sender, line: given, permission: found.permission })) return
    const isForStaff = found.who !== 'everyone'
    const isPrivate = found.args.some(([, argument]) => argument.isPrivate)
    // Even a command that anyone may give can do more for the staff.
    if (!isPrivate && (isForStaff || accessIn(game).rankOf(sender) > 0))
      server.log(`${(sender ?? context.remote)?.name ?? 'The console'} ran /${given}`)
    const values = found.args.map(([name, argument]) => {
      const text = rest.splice(0, wordCount(argument)).join(' ')
      if (text === '') return [name, undefined] as const
      const value = argument.parse(text, context)
      return [name, isForStaff && argument.limitToRank ? argument.limitToRank(value, context) : value] as const
    })
    const outcome = found.run(context, Object.fromEntries(values))
    if (!(outcome instanceof Promise)) return
    const work = outcome.then(() => undefined, onError)
    context.remote?.waitFor(work)
  } catch (error) {
    onError(error)
  }
}

/** What the last word of a half-typed line could become. */
export function complete(context: Context, line: string): string[] {
  const words = wordsOf(line)
  const typed = words.pop()!.toLowerCase()
  const candidates = allowedTo(context).flatMap(({ path, args }) => {
    if (!startsWith(words, path.slice(0, words.length))) return []
    if (words.length < path.length) return path[words.length]!
    let skipped = words.length - path.length
    const [, argument] = args.find(([, each]) => (skipped -= wordCount(each)) < 0) ?? []
    return [...(argument?.suggest?.(context) ?? [])]
  })
  return [...new Set(candidates)].filter((word) => word.toLowerCase().startsWith(typed)).slice(0, MAX_SUGGESTIONS)
}

export function usageOf({ path, args }: Command): string {
  const words = args.map(([name, { isOptional }]) => (isOptional ? `[${name}]` : `<${name}>`))
  return `/${[...path, ...words].join(' ').replace(/^cobblesurvival /, 'cs ')}`
}

function resolve(context: Context, words: string[]): { found: Command; rest: string[] } {
  const shared = ({ path }: Command) =>
    path.findLastIndex((_, index) => startsWith(words, path.slice(0, index + 1))) + 1
  const commands = commandsIn(context.game)
  const depth = Math.max(...commands.map(shared))
  const closest = commands.filter((each) => shared(each) === depth)
  const allowed = allowedTo(context).filter((each) => closest.includes(each))
  if (allowed.length === 0) throw new UserError('You do not have permission to use this command')

  const rest = words.slice(depth)
  const found = allowed.find((each) => each.path.length === depth && takes(each, rest.length))
  if (found) return { found, rest }
  const nextWords = allowed.flatMap(({ path }) => path[depth] ?? [])
  if (nextWords.length > 0 && rest[0] !== undefined)
    throw unknownCommand(rest[0], nextWords, depth === 0 ? allowed : [])
  throw new UserError(`Usage: ${allowed.map(usageOf).join(' or ')}`)
}

/** A first word that is one of `ours` has most likely lost its /cs. */
function unknownCommand(typed: string, words: string[], ours: readonly Command[]): UserError {
  const unprefixed = ours.find(({ path }) => startsWith(path, ['cobblesurvival', typed]))
  if (unprefixed) return new UserError(`Unknown command "${typed}" (did you mean "/cs ${unprefixed.path[1]!}"?)`)
  const aliases = [...ALIASES].flatMap(([alias, name]) => (words.includes(name) ? alias : []))
  const meant = [...words, ...aliases].filter((word) => isTypoOf(typed, word))
  return new UserError(describeUnknown('command', typed, meant))
}

/** The forms of one command differ in their number of words. */
function takes({ args }: Command, words: number): boolean {
  let needed = 0
  for (const [, argument] of args) {
    if (argument.isOptional && words === needed) return true
    if (argument.syntax === 'text') return words > needed
    needed += wordCount(argument)
  }
  return words === needed
}

function helpCommand(path: string, topic: string[]): Command {
  return command(path, {
    who: 'everyone',
    help: 'Lists the commands that you can use',
    run(context) {
      for (const each of allowedTo(context).filter((listed) => startsWith(listed.path, topic))) {
        context.reply(colored('aqua', usageOf(each)), colored('gray', ` ${each.help}`))
      }
    },
  })
}

function declared(game: Game, commands: readonly Command[]): readonly Command[] {
  for (const { permission, who } of commands) accessIn(game).declare(permission, who)
  return commands
}

const allowedTo = ({ game, sender }: Context): Command[] => commandsFor(game, sender)

function wordsOf(line: string): string[] {
  const [first = '', ...rest] = line.replace(/^\//, '').split(/\s+/)
  return [ALIASES.get(first.toLowerCase()) ?? first, ...rest]
}

function startsWith(words: readonly string[], start: readonly string[]): boolean {
  return start.every((word, index) => word.toLowerCase() === words[index]?.toLowerCase())
}

function wordCount({ syntax }: Argument<unknown>): number {
  return syntax === 'text' ? Infinity : syntax === 'position' ? 3 : 1
}
