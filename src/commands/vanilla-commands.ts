import { SECOND } from '../core/time'
import { kill } from '../engine/combat/damage'
import { addEffect, effectNames } from '../engine/combat/effects'
import type { LivingEntity } from '../engine/entities/living-entity'
import { GAMERULE_SWITCHES, type Gamerules } from '../engine/saving/world-state'
import { GAME_MODES } from '../minecraft/game-modes'
import { SECTION_CELLS } from '../world/chunks/section'
import { flag, integer, oneOf, optional } from './arguments'
import { type Argument, command, type Command, senderOf } from './command'
import { livingEntities, namesOf, players } from './selectors'

const DEFAULT_EFFECT_SECONDS = 30

const effect = oneOf('effect', ({ game }) => effectNames(game))
const seconds: Argument<number> = {
  syntax: 'word',
  suggest: () => ['infinite'],
  parse: (text, context) => (text === 'infinite' ? Infinity : integer(1, 1_000_000).parse(text, context)),
}

export const VANILLA_COMMANDS = [
  command('gamemode', {
    help: 'Sets a game mode',
    args: { mode: oneOf('game mode', () => GAME_MODES), players: optional(players) },
    run(context, { mode, players = [senderOf(context)] }) {
      for (const each of players) each.gameMode = mode
      context.reply(`Set the game mode of ${namesOf(players)} to ${mode}`)
    },
  }),

  ...GAMERULE_SWITCHES.map((rule) => gameruleCommand(rule, flag)),
  gameruleCommand('randomTickSpeed', integer(0, SECTION_CELLS)),

  command('effect give', {
    help: 'Gives an effect',
    args: {
      players,
      effect,
      seconds: optional(seconds),
      amplifier: optional(integer(0, 255)),
      hideParticles: optional(flag),
    },
    run({ game, reply }, { players, effect, seconds = DEFAULT_EFFECT_SECONDS, amplifier }) {
      for (const each of players) addEffect(game, each, effect, seconds * SECOND, amplifier)
      reply(`Applied effect ${effect} to ${namesOf(players)}`)
    },
  }),
  command('effect clear', {
    help: 'Removes one effect, or all',
    args: { players: optional(players), effect: optional(effect) },
    run(context, { players = [senderOf(context)], effect }) {
      for (const { effects } of players) {
        if (effect) effects.delete(effect)
        else effects.clear()
      }
      context.reply(`Removed ${effect ? `effect ${effect}` : 'every effect'} from ${namesOf(players)}`)
    },
  }),

  command('kill', {
    help: 'Kills players or creatures',
    args: { targets: optional(livingEntities) },
    run(context, { targets = [senderOf(context)] as LivingEntity[] }) {
      for (const target of targets) kill(context.game, target)
      context.reply(`Killed ${namesOf(targets)}`)
    },
  }),
]

function gameruleCommand<Rule extends keyof Gamerules>(rule: Rule, values: Argument<Gamerules[Rule]>): Command {
  return command(`gamerule ${rule}`, {
    help: 'Shows or sets this rule',
    args: { value: optional(values) },
    run({ game, reply }, { value }) {
      game.gamerules[rule] = value ?? game.gamerules[rule]
      reply(`Gamerule ${rule} is ${value === undefined ? 'currently' : 'now'} set to: ${String(game.gamerules[rule])}`)
    },
  })
}
