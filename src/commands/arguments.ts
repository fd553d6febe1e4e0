import { normalizeId } from '../content/fields'
import type { Point } from '../core/geometry'
import { describeUnknown } from '../core/suggest'
import { parseDuration } from '../core/time'
import { UserError } from '../core/user-error'
import { type Account, accountOf, findAccount } from '../engine/accounts'
import { WORLD_LIMIT } from '../engine/world/world'
import { PLAYER_NAME } from './access'
import { type Argument, type Context, ensureNotOutranked, senderOf } from './command'
import { account } from './selectors'

export function optional<T>(argument: Argument<T>): Argument<T | undefined> {
  return { ...argument, isOptional: true }
}

/** For players whom a staff command does nothing to, such as a teleport's destination. They may outrank the sender. */
export function ofAnyRank<T>(argument: Argument<T>): Argument<T> {
  return { ...argument, limitToRank: undefined }
}

export function integer(min: number, max: number): Argument<number> {
  return {
    syntax: 'integer',
    parse(text) {
      const value = /^-?\d+$/.test(text) ? Number(text) : NaN
      if (!(value >= min && value <= max)) throw new UserError(`"${text}" is not a whole number from ${min} to ${max}`)
      return value
    },
  }
}

/** One of a set of ids, which may depend on the content in use. */
export function choice<T>(kind: string, choices: (context: Context) => Iterable<readonly [string, T]>): Argument<T> {
  return {
    syntax: 'id',
    suggest: (context) => new Map(choices(context)).keys(),
    parse(text, context) {
      const known = new Map(choices(context))
      const id = normalizeId(text)
      if (!known.has(id)) throw new UserError(describeUnknown(kind, text, known.keys()))
      return known.get(id)!
    },
  }
}

export function oneOf<Id extends string>(kind: string, ids: (context: Context) => Iterable<Id>): Argument<Id> {
  return choice(kind, (context) => [...ids(context)].map((id) => [id, id] as const))
}

export const zone = choice('zone', ({ game }) => game.content.zones.map((each) => [each.id, each] as const))

export const item = oneOf('item', ({ game }) => game.content.items.ids())
export const flag = choice('value', () => Object.entries({ true: true, false: false }))
export const text: Argument<string> = { syntax: 'text', parse: (words) => words }

export const duration: Argument<number> = {
  syntax: 'text',
  parse(words) {
    const ticks = parseDuration(words)
    if (ticks === undefined) throw new UserError(`"${words}" is not a duration, such as 10m or 4h59m`)
    return ticks
  },
}

/** A length of real time in one word, such as `10m`, `1h30m` or `7d`, as ticks. Other arguments can follow it. */
export const period: Argument<number> = {
  syntax: 'word',
  suggest: () => ['10m', '1h', '1d', '7d'],
  parse(word) {
    const inHours = word.replace(
      /(\d+(?:\.\d+)?)([dw])/gi,
      (_, amount: string, unit: string) => `${Number(amount) * (unit.toLowerCase() === 'w' ? 7 * 24 : 24)}h`,
    )
    const ticks = parseDuration(inHours)
    if (!ticks) throw new UserError(`"${word}" is not a duration, such as 30s, 10m, 1h30m or 7d`)
    return ticks
  },
}

/** Someone who need never have joined. */
export const playerName: Argument<string> = {
  syntax: 'word',
  suggest: ({ game }) => [...game.players.values()].map(({ name }) => name),
  parse(name) {
    if (!PLAYER_NAME.test(name)) throw new UserError(`"${name}" is not a player's name`)
    return name
  },
  limitToRank(name, context) {
    ensureNotOutranked(context, [{ name }, findAccount(context.game, name) ?? { name }])
    return name
  },
}

/** Someone who has played here, online or not. A selector of one player does too. It is never a live `Player`. */
export const knownPlayer: Argument<Account> = {
  ...account,
  parse(text, context) {
    const { game } = context
    if (text.startsWith('@')) return accountOf(game, account.parse(text, context).uuid)
    const found = findAccount(game, playerName.parse(text, context))
    if (!found) throw new UserError(`Nobody called ${text} has played here`)
    return found
  },
}

export const angle: Argument<number> = { syntax: 'number', parse: (word) => decimal(word) % 360 }

/** Three coordinates. `~` counts from the sender, and a whole x or z means the middle of that block. */
export const position: Argument<Point> = {
  syntax: 'position',
  parse(words, context) {
    const [x, y, z] = (['x', 'y', 'z'] as const).map((axis, index) => {
      const word = words.split(' ')[index]!
      const value = word.startsWith('~')
        ? senderOf(context)[axis] + decimal(word.slice(1) || '0')
        : decimal(word) + (axis === 'y' || word.includes('.') ? 0 : 0.5)
      if (Math.abs(value) > WORLD_LIMIT) throw new UserError(`${word} is past the world's edge, at ${WORLD_LIMIT}`)
      return value
    })
    return { x: x!, y: y!, z: z! }
  },
}

export function decimal(word: string): number {
  if (!/^-?(\d{1,15}(\.\d*)?|\.\d+)$/.test(word)) throw new UserError(`"${word}" is not a number`)
  return Number(word)
}
