import { z } from 'zod'
import * as types from '../commands/arguments'
import { type Argument, ensureNotOutranked } from '../commands/command'
import * as selectors from '../commands/selectors'
import { UserError } from '../core/user-error'
import { anyOf } from '../engine/wording'
import { callback } from './checks'
import { playerView } from './entity-views'
import type { PluginHost, PluginScope } from './plugin-scope'
import type { ArgumentTypes } from './types/commands'
import type { PlayerView } from './types/views'
import { zoneView } from './value-views'

const MAX_NUMBER = 2 ** 31 - 1

const options = z
  .strictObject({
    type: z.enum(['word', 'text', 'integer', 'number', 'boolean', 'duration', 'player', 'item', 'zone', 'position']),
    optional: z.boolean().default(false),
    min: z.number().optional(),
    max: z.number().optional(),
    choices: z
      .array(z.string().regex(/^[\w.+-]+$/, 'expected one word'))
      .min(1)
      .optional(),
    suggest: callback.optional(),
  })
  .refine(({ type, choices }) => !choices || type === 'word', 'only a word has choices')
  .refine(
    ({ type, min, max }) => (min ?? max) === undefined || type === 'integer' || type === 'number',
    'only a number has a min or a max',
  )

type Options = z.output<typeof options>

/** A plugin's `args`. */
export const argumentList = z
  .record(
    z.string().regex(/^[a-zA-Z]\w{0,31}$/),
    z.preprocess((given) => (typeof given === 'string' ? { type: given } : given), options),
  )
  .superRefine((args, context) => {
    let previous: Options | undefined
    for (const [name, each] of Object.entries(args)) {
      const complain = (message: string) => context.addIssue({ code: 'custom', path: [name], message })
      if (previous?.optional && !each.optional) complain('it follows an optional argument, so it must be optional too')
      if (previous?.type === 'text' || previous?.type === 'duration')
        complain(`nothing can follow a ${previous.type}, which takes the rest of the line`)
      previous = each
    }
  })

export function pluginArgument(scope: PluginScope, commandName: string, declared: Options): Argument<unknown> {
  const argument = { ...argumentOfType(scope.host, declared), isOptional: declared.optional }
  const { suggest } = declared
  if (!suggest) return argument
  return {
    ...argument,
    suggest({ sender }) {
      if (!sender) return []
      const where = `the suggestions for /${commandName}`
      return scope.ask(where, 'suggest', suggestions, () => suggest(playerView(scope.host, sender))) ?? []
    },
  }
}

const suggestions = z.array(z.string().max(256))

function argumentOfType(
  host: PluginHost,
  { type, min = -MAX_NUMBER, max = MAX_NUMBER, choices }: Options,
): Argument<unknown> {
  const byType: Record<keyof ArgumentTypes, Argument<unknown>> = {
    word: choices ? wordAmong(choices) : { syntax: 'word', parse: (word) => word },
    text: types.text,
    integer: types.integer(min, max),
    number: numberBetween(min, max),
    boolean: types.flag,
    duration: types.duration,
    player: playerArgument(host),
    item: types.item,
    zone: {
      ...types.zone,
      limitToRank: undefined,
      parse: (word, context) => zoneView(types.zone.parse(word, context)),
    },
    position: types.position,
  }
  return byType[type]
}

function wordAmong(choices: readonly string[]): Argument<string> {
  return {
    syntax: 'word',
    suggest: () => choices,
    parse(word) {
      const chosen = choices.find((choice) => choice.toLowerCase() === word.toLowerCase())
      if (chosen === undefined) throw new UserError(`"${word}" is not ${anyOf(choices)}`)
      return chosen
    },
  }
}

function numberBetween(min: number, max: number): Argument<number> {
  return {
    syntax: 'number',
    parse(word) {
      const value = types.decimal(word)
      if (value < min || value > max) throw new UserError(`"${word}" is not a number from ${min} to ${max}`)
      return value
    },
  }
}

function playerArgument(host: PluginHost): Argument<PlayerView> {
  return {
    syntax: selectors.player.syntax,
    parse: (word, context) => playerView(host, selectors.player.parse(word, context)),
    limitToRank(player, context) {
      ensureNotOutranked(context, [player])
      return player
    },
  }
}
