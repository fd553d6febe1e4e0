import { UserError } from '../core/user-error'
import { optional } from './arguments'
import { command, senderOf } from './command'
import { player } from './selectors'

const who = 'everyone'

export const PARTY_COMMANDS = [
  command('cobblesurvival party', {
    who,
    help: 'Lists your party',
    run(context) {
      const [leader, ...others] = context.game.parties.of(senderOf(context)).map(({ name }) => name)
      context.reply(
        others.length > 0 ? `${leader!} leads ${others.join(', ')}` : 'You are alone. Try /cs party invite NAME',
      )
    },
  }),
  command('cobblesurvival party invite', {
    who,
    help: 'Invites a player',
    args: { player },
    run: (context, { player }) => context.game.parties.invite(senderOf(context), player),
  }),
  command('cobblesurvival party accept', {
    who,
    help: 'Accepts an invitation',
    args: { player: optional(player) },
    run: (context, { player }) => context.game.parties.accept(senderOf(context), player),
  }),
  command('cobblesurvival party leave', {
    who,
    help: 'Leaves your party',
    run: (context) => context.game.parties.leave(senderOf(context)),
  }),
  command('cobblesurvival party kick', {
    who,
    help: 'Removes a member of the party that you lead',
    args: { player },
    run(context, { player }) {
      const { parties } = context.game
      if (parties.of(player)[0] !== senderOf(context)) throw new UserError(`You do not lead ${player.name}`)
      parties.leave(player)
    },
  }),
]
