import { command, senderOf } from '../../commands/command'
import { addCommands } from '../../commands/dispatcher'
import type { Game } from '../../engine/game'
import { collectMail, MAIL, mentionMail } from '../../engine/items/mail'
import { listStacks } from '../../engine/wording'

/** Lets players collect what is waiting for them. */
export function install(game: Game): void {
  game.events.during('playerJoined', ({ player }) => mentionMail(game, player))
  addCommands(game, [
    command('cobblesurvival mail', {
      who: 'everyone',
      help: 'Collects the items that did not fit in your inventory',
      run(context): void {
        const player = senderOf(context)
        if (MAIL.of(player).length === 0) return context.reply('Your mailbox is empty.')
        const collected = collectMail(game, player)
        context.reply(
          collected.length > 0 ? `You collected ${listStacks(game, collected)}.` : 'Your inventory is full.',
        )
        mentionMail(game, player)
      },
    }),
  ])
}
