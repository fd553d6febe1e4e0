import { UserError } from '../core/user-error'
import { isNamed } from '../engine/accounts'
import type { Player } from '../engine/entities/player'
import type { NameList } from './access'
import { optional, playerName as name, text } from './arguments'
import { command, type Context } from './command'
import { namesOf, players } from './selectors'

export const ADMIN_COMMANDS = [
  command('op', {
    help: 'Makes someone an operator',
    args: { name },
    run: (context, { name }) => enter(context, context.server.access.operators, name, `Made ${name} a server operator`),
  }),
  command('deop', {
    help: "Takes away someone's operator status",
    args: { name },
    run: (context, { name }) =>
      strikeOff(context, context.server.access.operators, name, `Made ${name} no longer a server operator`),
  }),

  command('kick', {
    help: 'Disconnects players',
    args: { players, reason: optional(text) },
    run({ server, reply }, { players, reason = 'Kicked by an operator' }) {
      reply(`Kicked ${namesOf(players)}: ${reason}`)
      for (const player of players) server.kick(player, reason)
    },
  }),
  command('ban', {
    help: 'Keeps someone out',
    args: { name, reason: optional(text) },
    run(context, { name, reason }) {
      const { server } = context
      enter(context, server.access.bans, name, `Banned ${name}`, reason)
      const online = findOnline(context, name)
      if (online) server.kick(online, server.access.refusalOf(online)!)
    },
  }),
  command('pardon', {
    help: 'Lifts a ban',
    args: { name },
    run: (context, { name }) => strikeOff(context, context.server.access.bans, name, `Unbanned ${name}`),
  }),

  command('whitelist add', {
    help: 'Adds someone to the whitelist',
    args: { name },
    run: (context, { name }) => enter(context, context.server.access.whitelist, name, `Added ${name} to the whitelist`),
  }),
  command('whitelist remove', {
    help: 'Takes someone off the whitelist',
    args: { name },
    run: (context, { name }) =>
      strikeOff(context, context.server.access.whitelist, name, `Removed ${name} from the whitelist`),
  }),
  command('whitelist list', {
    help: 'Shows the whitelist',
    run({ server, reply }) {
      reply(`Whitelisted: ${server.access.whitelist.entries.map((entry) => entry.name).join(', ') || 'nobody'}`)
    },
  }),
  ...(['on', 'off'] as const).map((state) =>
    command(`whitelist ${state}`, {
      help: `Turns the whitelist ${state}`,
      run({ server, reply }) {
        server.access.isWhitelistOn = state === 'on'
        reply(`Whitelist is now turned ${state}`)
      },
    }),
  ),

  command('list', {
    who: 'everyone',
    help: 'Lists who is online',
    run({ game, reply }) {
      reply(`Online: ${[...game.players.values()].map((player) => player.name).join(', ') || 'nobody'}`)
    },
  }),
  command('cobblesurvival status', {
    help: 'Shows what a tick costs',
    run({ game, server, reply }) {
      const { players, island, worlds } = game
      reply(
        `${players.size} players, ${island.mobs.size} creatures, ${island.columns.size} chunks, ${worlds.size - 1} instances`,
      )
      for (const [part, { median, p99, max }] of server.ticks.timings()) {
        reply(`${part}: median ${median.toFixed(2)} ms, p99 ${p99.toFixed(2)} ms, max ${max.toFixed(2)} ms`)
      }
    },
  }),
  command('cobblesurvival status reset', {
    help: 'Leaves the ticks so far out of the status',
    run({ server, reply }) {
      server.ticks.resetTimings()
      reply('Reset the tick times')
    },
  }),

  command('save-all', {
    help: 'Saves now',
    run({ server, reply }) {
      server.save()
      reply('Saved the game')
    },
  }),
  command('stop', {
    help: 'Saves, and stops the server',
    run({ server, reply }) {
      reply('Stopping the server')
      server.stop()
    },
  }),
]

function enter(
  context: Context,
  list: NameList<'operators' | 'bans' | 'whitelist'>,
  name: string,
  done: string,
  reason?: string,
): void {
  list.add({ name, uuid: findOnline(context, name)?.uuid, reason })
  confirm(context, done)
}

function strikeOff(
  context: Context,
  list: NameList<'operators' | 'bans' | 'whitelist'>,
  name: string,
  done: string,
): void {
  if (!list.remove(name)) throw new UserError(`Nothing changed: ${name} is not on that list`)
  confirm(context, done)
}

/** The log has every command that was tried, and this tells which changed a list. The console's reply is there anyway. */
function confirm({ server, sender, reply }: Context, done: string): void {
  reply(done)
  if (sender) server.log(`[${sender.name}: ${done}]`)
}

function findOnline({ game }: Context, name: string): Player | undefined {
  return [...game.players.values()].find((player) => isNamed(player, name))
}
