import { zone } from '../../commands/arguments'
import { command, type Context, senderOf } from '../../commands/command'
import { UserError } from '../../core/user-error'
import { BYPASS_LOCKS } from '../runs/commands'
import { runsIn } from '../runs/runs'
import { openEndingMenu, requireFinale } from './menu'
import { postsInOrder } from './progress'
import { requestTrial } from './showdown'
import { legendaryOf, nextRematch, type Trial } from './trials'

const who = 'everyone'

export const ENDING_COMMANDS = [
  command('cobblesurvival ending', {
    who,
    help: 'Opens the menu of the final fight, the rematches and the legendary',
    run: (context) => openEndingMenu(context.game, senderOf(context)),
  }),
  command('cobblesurvival ending fight', {
    who,
    help: 'Takes your party to the final fight',
    run: (context) => start(context, requireFinale(context.game)),
  }),
  command('cobblesurvival ending legendary', {
    who,
    help: 'Takes your party to the legendary, to catch it',
    run(context) {
      const legendary = legendaryOf(context.game)
      if (!legendary) throw new UserError('This world has no legendary')
      start(context, legendary)
    },
  }),
  command('cobblesurvival ending rematch', {
    who,
    help: "Takes your party to the next rematch with a zone's guardian",
    args: { zone },
    run(context, { zone }) {
      const { game } = context
      const post = postsInOrder(game).find((each) => each.zone.id === zone.id)
      const rematch = post && nextRematch(game, senderOf(context), post)
      if (!rematch) throw new UserError(`${zone.name} has no rematch`)
      start(context, rematch)
    },
  }),
]

function start(context: Context, trial: Trial): void {
  const { game, server } = context
  const leader = senderOf(context)
  const lock = trial.lockOn(leader)
  if (lock && !server.access.can(leader, BYPASS_LOCKS)) throw new UserError(`${trial.name} is locked. ${lock}`)
  runsIn(game).start(leader, requestTrial(game, leader, trial))
}
