import { oneOf } from '../../commands/arguments'
import { command, senderOf } from '../../commands/command'
import { commandLink } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { hop, hopCommand, linkOf } from './hopping'
import { describeLoad, hopsIn } from './link'

const who = 'everyone'

const named = oneOf(
  'server',
  ({ game }) =>
    hopsIn(game)
      .link?.listServers()
      .map(({ name }) => name) ?? [],
)

/** With no network, that is what is wrong, and not the name. */
const server: typeof named = {
  ...named,
  parse(word, context) {
    const known = linkOf(context.game).listServers()
    return known.find(({ name }) => name === word.toLowerCase())?.name ?? named.parse(word, context)
  },
}

export const HOP_COMMANDS = [
  command('cobblesurvival server', {
    who,
    help: 'Lists the servers of the network',
    run({ game, sender, reply }) {
      const link = linkOf(game)
      if (!link.isReachable) reply(colored('yellow', 'The network is away for now, so this may be out of date'))
      for (const each of link.listServers()) {
        const line = [colored('gold', each.name), `: ${describeLoad(each)}`]
        if (each.name === link.name) reply(...line, colored('gray', ' (this one)'))
        else reply(...line, sender && each.isUp ? [' ', commandLink(hopCommand(each.name, false))] : '')
      }
    },
  }),
  command('cobblesurvival server', {
    who,
    help: 'Moves you to another server, with all that is yours',
    args: { server },
    run: (context, { server }) => hop(context.game, senderOf(context), server, false),
  }),
  command('cobblesurvival party server', {
    who,
    permission: 'cs.server',
    help: 'Moves the party that you lead to another server',
    args: { server },
    run: (context, { server }) => hop(context.game, senderOf(context), server, true),
  }),
]
