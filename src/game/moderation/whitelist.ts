import { ofAnyRank, playerName } from '../../commands/arguments'
import { command, confirm } from '../../commands/command'
import { UserError } from '../../core/user-error'
import { findOnline } from '../../engine/accounts'

export const WHITELIST_COMMANDS = [
  command('whitelist add', {
    who: 'moderator',
    help: 'Adds someone to the whitelist',
    args: { name: ofAnyRank(playerName) },
    run(context, { name }) {
      context.server.access.whitelist.add({ name, uuid: findOnline(context.game, name)?.uuid })
      confirm(context, `Added ${name} to the whitelist`)
    },
  }),
  command('whitelist remove', {
    who: 'moderator',
    help: 'Takes someone off the whitelist',
    args: { name: playerName },
    run(context, { name }) {
      if (!context.server.access.whitelist.remove(name))
        throw new UserError(`Nothing changed: ${name} is not on that list`)
      confirm(context, `Removed ${name} from the whitelist`)
    },
  }),
  command('whitelist list', {
    who: 'moderator',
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
]
