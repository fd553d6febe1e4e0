import { isSamePerson, type Someone } from '../../commands/access'
import { oneOf, playerName } from '../../commands/arguments'
import { command, confirm } from '../../commands/command'
import { OPERATOR } from '../../content/roles-schema'
import { UserError } from '../../core/user-error'
import { findAccount, findOnline } from '../../engine/accounts'
import { colored } from '../../minecraft/text'

const role = oneOf('role', ({ game }) => game.content.roles.roles)

export const ROLE_COMMANDS = [
  command('op', {
    help: 'Makes someone an operator, who can do everything',
    args: { name: playerName },
    run(context, { name }) {
      context.server.access.operators.add({ name, uuid: findOnline(context.game, name)?.uuid })
      confirm(context, `Made ${name} a server operator`)
    },
  }),
  command('deop', {
    help: "Takes away someone's operator status",
    args: { name: playerName },
    run(context, { name }) {
      const { access } = context.server
      if (!access.operators.remove(name)) throw new UserError(`Nothing changed: ${name} is not on that list`)
      confirm(context, `Made ${name} no longer a server operator`)
      if (access.rankOf({ name }) > 0) context.reply(`${name} still has the role ${access.roleOf({ name })}`)
    },
  }),
  command('cobblesurvival role', {
    help: 'Gives someone a role, up to your own',
    args: { name: playerName, role },
    run(context, { name, role }) {
      const { game, server, sender } = context
      const { access } = server
      if (access.rankOfRole(role) > access.rankOf(sender))
        throw new UserError('You cannot give a higher role than your own')
      const target = findAccount(game, name) ?? { name }
      if (access.rankOfRole(role) > 0) access.roles.add({ ...target, role })
      else access.roles.removeWhere((entry) => isSamePerson(entry, target))
      confirm(context, `${target.name} now has the role ${role}`)
      if (access.isOperator(target)) context.reply(`${target.name} is still an operator, until /deop`)
      const online = findOnline(game, name)
      if (online && online !== sender)
        game.tell(online, colored('yellow', `Your role is now ${role}. /help lists your commands`))
    },
  }),
  command('cobblesurvival roles', {
    who: 'moderator',
    help: 'Lists who has which role',
    run({ game, server: { access }, reply }) {
      const [lowest, ...higher] = game.content.roles.roles
      const show = (title: string, holders: readonly Someone[]) =>
        reply(colored('gold', `${title}: `), holders.map(({ name }) => name).join(', ') || 'nobody')
      show(OPERATOR, access.operators.entries)
      for (const title of higher.reverse())
        show(
          title,
          access.roles.entries.filter((entry) => entry.role === title),
        )
      reply(colored('gold', `${lowest!}: `), 'everyone else')
    },
  }),
  command('cobblesurvival permissions', {
    who: 'moderator',
    help: 'Lists every permission, under the lowest role that has it',
    run({ game, server: { access }, reply }) {
      const permissions = [...access.permissions.keys()].sort()
      for (const title of [...game.content.roles.roles, OPERATOR]) {
        const own = permissions.filter((permission) => access.lowestRoleWith(permission) === title)
        reply(colored('gold', `${title}: `), own.join(', ') || 'nothing more')
      }
    },
  }),
]
