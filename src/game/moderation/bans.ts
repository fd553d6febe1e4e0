import { period, playerName } from '../../commands/arguments'
import { command, confirm, type Context } from '../../commands/command'
import { namesOf, players } from '../../commands/selectors'
import { UserError } from '../../core/user-error'
import { colored } from '../../minecraft/text'
import { BAN_ADDRESSES, listAddressBans } from './address-bans'
import { impose, lift, newSanction, page, reason, showList } from './sanctions'

const who = 'moderator'

export const BAN_COMMANDS = [
  command('kick', {
    who,
    help: 'Disconnects players',
    args: { players, reason },
    run({ server, reply }, { players, reason = 'Kicked by an operator' }) {
      reply(`Kicked ${namesOf(players)}: ${reason}`)
      for (const player of players) server.kick(player, reason)
    },
  }),
  command('ban', {
    who,
    help: 'Keeps someone out for good',
    args: { name: playerName, reason },
    run(context, { name, reason }) {
      ban(context, name, Infinity, reason)
      if (/^\d+[smhdw]\b/i.test(reason ?? ''))
        context.reply(colored('yellow', 'That ban has no end. For one that has, use /tempban'))
    },
  }),
  command('tempban', {
    who,
    help: 'Keeps someone out for a time, such as 7d',
    args: { name: playerName, duration: period, reason },
    run: (context, { name, duration, reason }) => ban(context, name, duration, reason),
  }),
  command('pardon', {
    who,
    help: 'Lifts a ban',
    args: { name: { ...playerName, suggest: ({ server }) => server.access.bans.entries.map(({ name }) => name) } },
    run(context, { name }) {
      if (!lift(context, context.server.access.bans, name))
        throw new UserError(`Nothing changed: ${name} is not on that list`)
      confirm(context, `Unbanned ${name}`)
    },
  }),
  command('banlist', {
    who,
    help: 'Lists the bans',
    run(context) {
      listBans(context)
      if (context.server.access.can(context.sender, BAN_ADDRESSES)) listAddressBans(context)
    },
  }),
  command('banlist players', {
    who,
    permission: 'banlist',
    help: 'Lists the banned players',
    args: { page },
    run: (context, { page }) => listBans(context, page),
  }),
]

function ban(context: Context, name: string, ticks: number, reason: string | undefined): void {
  const { game, server } = context
  const sanction = newSanction(context, ticks, reason)
  const target = impose(context, server.access.bans, name, sanction)
  confirm(context, `Banned ${target.name}${server.access.termsOf(sanction)}`)
  const online = game.players.get(target.uuid ?? '')
  if (online) server.kick(online, server.access.refusalOf(online) ?? 'You were banned')
}

function listBans(context: Context, page?: number): void {
  const bans = context.server.access.bans.entries.map((entry) => [entry.name, entry] as const)
  showList(context, 'banned players', bans, page)
}
