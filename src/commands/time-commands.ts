import { SECOND } from '../core/time'
import { UserError } from '../core/user-error'
import { DAY_LENGTH, NAMED_HOURS } from '../zones/daylight'
import { optional } from './arguments'
import { type Argument, command, type Context } from './command'

const TICKS_PER_UNIT = { '': 1, t: 1, s: SECOND, d: DAY_LENGTH }

/** Vanilla's way of writing a time: ticks, or a number and `t`, `s` or `d`. */
export const ticks: Argument<number> = {
  syntax: 'word',
  parse(text) {
    const [, amount, unit] = /^(\d{1,9}(?:\.\d+)?)([tsd]?)$/.exec(text) ?? []
    if (!amount) throw new UserError(`"${text}" is not a time, such as 200, 30s or 1d`)
    return Math.round(Number(amount) * TICKS_PER_UNIT[unit as keyof typeof TICKS_PER_UNIT])
  },
}

const hour: Argument<number> = {
  syntax: 'word',
  suggest: () => Object.keys(NAMED_HOURS),
  parse: (text, context) => new Map(Object.entries(NAMED_HOURS)).get(text) ?? ticks.parse(text, context),
}

export const TIME_COMMANDS = [
  command('time set', { help: 'Sets the hour', args: { hour }, run: (context, { hour }) => setHour(context, hour) }),
  command('time add', {
    help: 'Moves the hour on',
    args: { ticks },
    run: (context, { ticks }) => setHour(context, context.game.hour + ticks),
  }),
  command('time query daytime', {
    help: 'Shows the hour',
    run: ({ game, reply }) => reply(`The time is ${game.hour}`),
  }),
  command('time query gametime', {
    help: 'Shows how many ticks have run',
    run: ({ game, reply }) => reply(`The time is ${game.now}`),
  }),

  command('tick freeze', {
    help: 'Stops every game clock',
    run({ server, reply }) {
      server.ticks.isFrozen = true
      reply('The game is frozen')
    },
  }),
  command('tick unfreeze', {
    help: 'Starts the clocks again',
    run({ server, reply }) {
      server.ticks.isFrozen = false
      reply('The game is running normally')
    },
  }),
  command('tick step', {
    help: 'Runs some ticks of a frozen game',
    args: { ticks: optional(ticks) },
    run({ server, reply }, { ticks = 1 }) {
      if (!server.ticks.isFrozen) throw new UserError('Unable to step the game: it must be frozen first')
      server.ticks.step(ticks)
      reply(`Stepping ${ticks} tick(s)`)
    },
  }),
  command('tick sprint', {
    help: 'Runs some ticks as fast as possible',
    args: { ticks },
    run({ server, reply }, { ticks }) {
      const hasStarted = server.ticks.sprint(ticks, (ran, milliseconds) => {
        reply(`Sprint completed with ${ran} ticks, at ${(milliseconds / Math.max(1, ran)).toFixed(2)} ms per tick`)
      })
      if (!hasStarted) throw new UserError('A sprint is already running. End it with /tick sprint stop')
    },
  }),
  command('tick sprint stop', {
    help: 'Ends a sprint early',
    run({ server, reply }) {
      server.ticks.stopSprint()
      reply('No longer sprinting')
    },
  }),
]

function setHour({ game, reply }: Context, hour: number): void {
  game.hour = hour % DAY_LENGTH
  reply(`Set the time to ${game.hour}`)
}
