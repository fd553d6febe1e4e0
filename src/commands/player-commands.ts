import { adviceFor, adviceOn } from '../game/guide/advice'
import { collectMail, mentionMail } from '../engine/items/mail'
import { listStacks } from '../engine/wording'
import { optional, zone } from './arguments'
import { command, senderOf } from './command'

export const PLAYER_COMMANDS = [
  command('cobblesurvival mail', {
    who: 'everyone',
    help: 'Collects the items that did not fit in your inventory',
    run(context): void {
      const { game, reply } = context
      const player = senderOf(context)
      if (!game.mail.has(player.uuid)) return reply('Your mailbox is empty.')
      const collected = collectMail(game, player)
      reply(collected.length > 0 ? `You collected ${listStacks(game, collected)}.` : 'Your inventory is full.')
      mentionMail(game, player)
    },
  }),

  command('cobblesurvival guide', {
    who: 'everyone',
    help: 'Says where to go next, what protects there and who drops it',
    args: { zone: optional(zone) },
    run(context, { zone }) {
      const { game, reply } = context
      const player = senderOf(context)
      for (const line of zone ? adviceOn(game, player, zone) : adviceFor(game, player)) reply(line)
    },
  }),
]
