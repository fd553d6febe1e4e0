import { networkIn } from '../engine/other-servers'
import { command } from './command'

/** Of each other server in a network. */
const MAX_NAMES_LISTED = 50

export const ADMIN_COMMANDS = [
  command('list', {
    who: 'everyone',
    help: 'Lists who is online',
    async run({ game, reply }) {
      reply(`Online: ${[...game.players.values()].map((player) => player.name).join(', ') || 'nobody'}`)
      for (const { server, names } of (await networkIn(game).others?.listPlayers()) ?? []) {
        const more = names.length > MAX_NAMES_LISTED ? ` and ${names.length - MAX_NAMES_LISTED} more` : ''
        reply(`On ${server}: ${names.slice(0, MAX_NAMES_LISTED).join(', ') || 'nobody'}${more}`)
      }
    },
  }),
  command('cobblesurvival status', {
    help: 'Shows what a tick costs, and what load is being shed',
    run({ game, server, reply }) {
      const { players, island, worlds } = game
      reply(
        `${players.size} players, ${island.mobs.size} creatures, ${island.columns.size} chunks, ${worlds.size - 1} instances`,
      )
      reply(server.shedder.summary)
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
