import { accessIn } from '../../commands/access'
import { text } from '../../commands/arguments'
import { command, type Context, senderOf } from '../../commands/command'
import { namesOf, players } from '../../commands/selectors'
import { attachment } from '../../core/attachment'
import { UserError } from '../../core/user-error'
import { type Account, accountOf } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import { colored, type Text } from '../../minecraft/text'
import { isIgnoring } from './ignoring'
import { broadcast, privateMessage, vetted } from './talk'

const CONSOLE_NAME = 'Server'

/** The last player whom each wrote to or heard from. */
const correspondentOf = attachment((_: Player): { account?: Account } => ({}))

export const TALK_COMMANDS = [
  command('msg', {
    who: 'everyone',
    help: 'Sends a private message. Also /tell and /w',
    args: { players, message: privateMessage },
    run: (context, { players, message }) => whisper(context, players, message),
  }),
  command('r', {
    who: 'everyone',
    permission: 'msg',
    help: 'Answers the last private message',
    args: { message: privateMessage },
    run(context, { message }) {
      const { account } = correspondentOf(senderOf(context))
      if (!account) throw new UserError('There is nobody to answer. Use /msg NAME MESSAGE')
      const recipient = context.game.players.get(account.uuid)
      if (!recipient) throw new UserError(`${account.name} is offline`)
      whisper(context, [recipient], message)
    },
  }),
  command('me', {
    who: 'everyone',
    help: 'Tells everyone what you do',
    args: { action: text },
    run: (context, { action }) => proclaim(context, action, (name, words) => `* ${name} ${words}`),
  }),
  command('say', {
    who: 'moderator',
    help: 'Makes an announcement',
    args: { message: text },
    run: (context, { message }) =>
      proclaim(context, message, (name, words) => colored('light_purple', `[${name}] ${words}`)),
  }),
]

function proclaim(context: Context, message: string, format: (name: string, words: string) => Text): void {
  const { game, sender } = context
  const words = vetted(context, 'public', message)
  if (words !== undefined) broadcast(game, sender, format(sender?.name ?? CONSOLE_NAME, words))
}

/** A sender is not told that they are ignored, which would only send them to another account. */
function whisper(context: Context, recipients: readonly Player[], message: string): void {
  const { game, sender, reply } = context
  // That would be an announcement which no log has, and would turn everyone's /r to its sender.
  if (recipients.length > 1 && !accessIn(game).can(sender, 'say'))
    throw new UserError('You can whisper to only one player at a time')
  const words = vetted(context, 'private', message)
  if (words === undefined) return
  reply(colored('gray', `You whisper to ${namesOf(recipients)}: ${words}`))
  for (const recipient of recipients.filter((each) => !isIgnoring(game, each, sender))) {
    game.tell(recipient, colored('gray', `${sender?.name ?? CONSOLE_NAME} whispers to you: ${words}`))
    // An answer that is meant for the console must not go to whoever wrote before it.
    correspondentOf(recipient).account = sender && accountOf(game, sender.uuid)
  }
  if (sender)
    correspondentOf(sender).account = recipients.length === 1 ? accountOf(game, recipients[0]!.uuid) : undefined
}
