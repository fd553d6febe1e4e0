import { z } from 'zod'
import { accessIn, PLAYER_NAME, type Someone } from '../../commands/access'
import { type Argument, command, type Context, senderOf } from '../../commands/command'
import { namesOf, players } from '../../commands/selectors'
import { UserError } from '../../core/user-error'
import { type Account, findOnline } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { networkIn } from '../../engine/other-servers'
import { playerData } from '../../engine/saving/saved-data'
import { colored } from '../../minecraft/text'
import { isIgnoring } from './ignoring'
import { CONSOLE_NAME, privateMessage, vetted } from './talk'

/** The last player whom each wrote to or heard from. It is saved, so that it follows them to another server. */
const CORRESPONDENT = playerData({
  name: 'correspondent',
  schema: z.object({ account: z.object({ uuid: z.string(), name: z.string() }).optional() }).prefault({}),
  merge: (kept) => kept,
})

/** Players who are here, or the name of one who may be on another server. */
const recipients: Argument<Player[] | Someone> = {
  syntax: players.syntax,
  parse(text, context) {
    const isElsewhere = networkIn(context.game).others && PLAYER_NAME.test(text) && !findOnline(context.game, text)
    return isElsewhere ? { name: text } : players.parse(text, context)
  },
}

export const WHISPER_COMMANDS = [
  command('msg', {
    who: 'everyone',
    help: 'Sends a private message. Also /tell and /w',
    args: { players: recipients, message: privateMessage },
    run: (context, { players, message }) =>
      Array.isArray(players) ? whisper(context, players, message) : whisperElsewhere(context, players, message),
  }),
  command('r', {
    who: 'everyone',
    permission: 'msg',
    help: 'Answers the last private message',
    args: { message: privateMessage },
    run(context, { message }) {
      const { account } = CORRESPONDENT.of(senderOf(context))
      if (!account) throw new UserError('There is nobody to answer. Use /msg NAME MESSAGE')
      const recipient = context.game.players.get(account.uuid)
      if (!recipient) return whisperElsewhere(context, account, message)
      whisper(context, [recipient], message)
    },
  }),
]

/** A sender is not told that they are ignored, which would only send them to another account. */
export function hearWhisper(game: Game, recipient: Player, sender: Account | undefined, words: string): void {
  if (isIgnoring(game, recipient, sender)) return
  game.tell(recipient, colored('gray', `${sender?.name ?? CONSOLE_NAME} whispers to you: ${words}`))
  // An answer that is meant for the console must not go to whoever wrote before it.
  CORRESPONDENT.of(recipient).account = plain(sender)
}

function whisper(context: Context, recipients: readonly Player[], message: string): void {
  const { game, sender } = context
  // That would be an announcement which no log has, and would turn everyone's /r to its sender.
  if (recipients.length > 1 && !accessIn(game).can(sender, 'say'))
    throw new UserError('You can whisper to only one player at a time')
  const words = vetted(context, 'private', message)
  if (words === undefined) return
  context.reply(colored('gray', `You whisper to ${namesOf(recipients)}: ${words}`))
  for (const recipient of recipients) hearWhisper(game, recipient, sender, words)
  if (sender) CORRESPONDENT.of(sender).account = recipients.length === 1 ? plain(recipients[0]) : undefined
}

function whisperElsewhere(context: Context, to: Someone, message: string): Promise<void> | undefined {
  const { game, sender } = context
  const { others } = networkIn(game)
  if (!others) throw new UserError(`${to.name} is offline`)
  const words = vetted(context, 'private', message)
  if (words === undefined) return undefined
  // Until it is known whom this reached, /r must not go to whoever came before.
  if (sender) CORRESPONDENT.of(sender).account = to.uuid ? { uuid: to.uuid, name: to.name } : undefined
  return others.whisper(to, plain(sender), words).then((reached) => {
    if (!reached) throw new UserError(`${to.name} is offline`)
    context.reply(colored('gray', `You whisper to ${reached.name}: ${words}`))
    if (sender?.isOnline) CORRESPONDENT.of(sender).account ??= reached
  })
}

const plain = (account: Account | undefined): Account | undefined =>
  account && { uuid: account.uuid, name: account.name }
