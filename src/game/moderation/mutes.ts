import { optional, period, playerName } from '../../commands/arguments'
import { type Argument, command, confirm, type Context } from '../../commands/command'
import { UserError } from '../../core/user-error'
import { findOnline, isNamed } from '../../engine/accounts'
import type { Game } from '../../engine/game'
import { colored, type Text } from '../../minecraft/text'
import { impose, lift, newSanction, page, reason, showList } from './sanctions'

const who = 'moderator'

const duration: Argument<number> = {
  syntax: period.syntax,
  suggest: (context) => [...period.suggest!(context), 'forever'],
  parse: (word, context) => (word.toLowerCase() === 'forever' ? Infinity : period.parse(word, context)),
}

export const MUTE_COMMANDS = [
  command('mute', {
    who,
    help: 'Stops someone talking, for a time such as 10m, or forever',
    args: { name: playerName, duration: optional(duration), reason },
    run(context, { name, duration = Infinity, reason }) {
      const { game, server } = context
      ensureNotOwn(context, name)
      const sanction = newSanction(context, duration, reason)
      const target = impose(context, server.access.mutes, name, sanction)
      confirm(context, `Muted ${target.name}${server.access.termsOf(sanction)}`)
      tellIfOnline(game, name, colored('red', `You are muted${server.access.termsOf(sanction)}`))
    },
  }),
  command('unmute', {
    who,
    help: 'Lets someone talk again',
    args: { name: playerName },
    run(context, { name }) {
      ensureNotOwn(context, name)
      if (!lift(context, context.server.access.mutes, name))
        throw new UserError(`Nothing changed: ${name} is not muted`)
      confirm(context, `Unmuted ${name}`)
      tellIfOnline(context.game, name, colored('green', 'You can talk again'))
    },
  }),
  command('mutelist', {
    who,
    help: 'Lists who is muted',
    args: { page },
    run(context, { page }) {
      const mutes = context.server.access.mutes.entries.map((entry) => [entry.name, entry] as const)
      showList(context, 'muted players', mutes, page)
    },
  }),
]

/** Otherwise a muted moderator could lift their mute, or swap it for a shorter one. */
function ensureNotOwn({ server, sender }: Context, name: string): void {
  if (sender && isNamed(sender, name) && !server.access.isOperator(sender))
    throw new UserError('You cannot mute or unmute yourself')
}

function tellIfOnline(game: Game, name: string, news: Text): void {
  const player = findOnline(game, name)
  if (player) game.tell(player, news)
}
