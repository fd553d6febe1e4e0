import { z } from 'zod'
import { accessIn, isSamePerson } from '../../commands/access'
import { knownPlayer, optional, playerName } from '../../commands/arguments'
import { type Argument, command, type Context, senderOf } from '../../commands/command'
import { UserError } from '../../core/user-error'
import { type Account, findAccount, isNamed } from '../../engine/accounts'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { networkIn } from '../../engine/other-servers'
import { unionBy } from '../../engine/saving/merging'
import { playerData } from '../../engine/saving/saved-data'

/** Whoever has it is always heard. */
export const BYPASS_IGNORE = 'bypass.ignore'

/** Each line of chat is checked against every player's list. */
const MAX_IGNORED = 100

export const IGNORED = playerData({
  name: 'ignored',
  schema: z.array(z.object({ name: z.string(), uuid: z.string() })).default([]),
  merge: (kept, other) => unionBy(kept, other, ({ uuid }) => uuid),
})

/** Someone who has played here, or the name of one who may have played on another server. */
const anyPlayer: Argument<Account | string> = {
  syntax: knownPlayer.syntax,
  parse(text, context) {
    const isStranger = networkIn(context.game).others && !text.startsWith('@') && !findAccount(context.game, text)
    return isStranger ? playerName.parse(text, context) : knownPlayer.parse(text, context)
  },
}

export const IGNORE_COMMANDS = [
  command('ignore', {
    who: 'everyone',
    help: "Hides a player's chat, messages and invitations from you, or lists whom you ignore",
    args: { player: optional(anyPlayer) },
    run(context, { player }) {
      const sender = senderOf(context)
      const finish = (other: Account | undefined) => {
        if (!sender.isOnline) return
        if (other) ignore(context.game, sender, other)
        const names = IGNORED.of(sender).map(({ name }) => name)
        context.reply(`You ignore ${names.join(', ') || 'nobody'}`)
      }
      if (typeof player === 'string') return findElsewhere(context, sender, player).then(finish)
      finish(player)
    },
  }),
  command('unignore', {
    who: 'everyone',
    permission: 'ignore',
    help: 'Lets you hear a player again',
    args: {
      name: { ...playerName, suggest: ({ sender }) => (sender ? IGNORED.of(sender).map(({ name }) => name) : []) },
    },
    run(context, { name }) {
      const sender = senderOf(context)
      const account = findAccount(context.game, name)
      const rest = IGNORED.of(sender).filter((each) => !isNamed(each, name) && each.uuid !== account?.uuid)
      if (rest.length === IGNORED.of(sender).length) throw new UserError(`You do not ignore ${name}`)
      IGNORED.update(sender, (ignored) => ignored.splice(0, Infinity, ...rest))
      context.reply(`You hear ${name} again`)
    },
  }),
]

/** Nobody ignores the console, which is undefined. */
export function isIgnoring(game: Game, listener: Player, speaker: Account | undefined): boolean {
  if (!speaker || !IGNORED.of(listener).some((each) => isSamePerson(each, speaker))) return false
  return !accessIn(game).can(speaker, BYPASS_IGNORE)
}

async function findElsewhere({ game, server }: Context, sender: Player, name: string): Promise<Account> {
  if (!server.takeChatToken(sender)) throw new UserError('You are asking too fast')
  const account = await networkIn(game).others?.findAccount(name)
  if (!account) throw new UserError(`Nobody called ${name} has played on any of the servers`)
  return account
}

function ignore(game: Game, listener: Player, other: Account): void {
  if (other.uuid === listener.uuid) throw new UserError('You cannot ignore yourself')
  if (accessIn(game).can(other, BYPASS_IGNORE))
    throw new UserError(`${other.name} is on the staff, and cannot be ignored`)
  if (IGNORED.of(listener).some((each) => isSamePerson(each, other))) return
  if (IGNORED.of(listener).length >= MAX_IGNORED) throw new UserError(`You can ignore ${MAX_IGNORED} players at most`)
  IGNORED.update(listener, (ignored) => ignored.push(other))
}
