import { playerName } from '../../commands/arguments'
import { type Argument, command, senderOf } from '../../commands/command'
import { player } from '../../commands/selectors'
import { UserError } from '../../core/user-error'
import { isNamed } from '../../engine/accounts'
import { colored } from '../../minecraft/text'
import { isIgnoring } from '../chat/ignoring'
import { privateMessage, vetted } from '../chat/talk'
import { answerCommands } from '../invitations/commands'
import { partiesIn } from './parties'

const who = 'everyone'

/** A run holds a place for a member who is offline, so they too can be kicked. */
const memberName: Argument<string> = {
  syntax: player.syntax,
  parse: (text, context) => (text.startsWith('@') ? player.parse(text, context).name : playerName.parse(text, context)),
}

export const PARTY_COMMANDS = [
  command('cobblesurvival party', {
    who,
    help: 'Lists your party',
    run(context) {
      const [leader, ...others] = partiesIn(context.game)
        .of(senderOf(context))
        .map(({ name }) => name)
      context.reply(
        others.length > 0 ? `${leader!} leads ${others.join(', ')}` : 'You are alone. Try /cs party invite NAME',
      )
    },
  }),
  ...['cobblesurvival party chat', 'teammsg'].map((path) =>
    command(path, {
      who,
      permission: 'teammsg',
      help: 'Talks to your party only. Also /tm',
      args: { message: privateMessage },
      run(context, { message }) {
        const { game } = context
        const sender = senderOf(context)
        const party = partiesIn(game).of(sender)
        if (party.length < 2) throw new UserError('Nobody else in your party is online')
        const words = vetted(context, 'party', message)
        const listeners = party.filter((member) => !isIgnoring(game, member, sender))
        if (words !== undefined) game.tellAll(listeners, colored('aqua', '[Party] '), `<${sender.name}> ${words}`)
      },
    }),
  ),
  command('cobblesurvival party invite', {
    who,
    help: 'Invites a player',
    args: { player },
    run: (context, { player }) => partiesIn(context.game).invite(senderOf(context), player),
  }),
  ...answerCommands('party'),
  command('cobblesurvival party leave', {
    who,
    help: 'Leaves your party',
    run: (context) => partiesIn(context.game).leave(senderOf(context)),
  }),
  command('cobblesurvival party kick', {
    who,
    help: 'Removes a member of the party that you lead',
    args: { player: memberName },
    run(context, { player: name }) {
      const parties = partiesIn(context.game)
      const sender = senderOf(context)
      const member = parties.rosterOf(sender).find((each) => isNamed(each, name))
      if (!member || !parties.leads(sender)) throw new UserError(`You do not lead ${name}`)
      parties.leave(member)
    },
  }),
]
