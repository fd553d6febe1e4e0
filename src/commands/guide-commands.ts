import { adviceFor, adviceOn } from '../game/guide/advice'
import { optional, zone } from './arguments'
import { command, senderOf } from './command'

export const GUIDE_COMMANDS = [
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
