import { choice, oneOf } from '../../commands/arguments'
import { command, senderOf } from '../../commands/command'
import { DIFFICULTIES } from '../../content/waves/terms'
import { UserError } from '../../core/user-error'
import { BYPASS_LOCKS } from '../runs/commands'
import { runsIn } from '../runs/runs'
import { lockOn } from './progress'
import { requestStage } from './request'
import { openStages } from './stage-menu'

export const STAGE_COMMANDS = [
  command('cobblesurvival stage', {
    who: 'everyone',
    help: 'Opens the menu of wave stages',
    run: (context) => openStages(context.game, senderOf(context)),
  }),
  command('cobblesurvival stage', {
    who: 'everyone',
    help: 'Takes your party to a stage',
    args: {
      stage: choice('stage', ({ game }) => game.content.waves.stages),
      difficulty: oneOf('difficulty', () => DIFFICULTIES),
    },
    run(context, { stage, difficulty }) {
      const { game, server } = context
      const leader = senderOf(context)
      const request = requestStage(game, stage, difficulty)
      const lock = lockOn(game.content.waves, leader, stage, difficulty)
      if (lock && !server.access.can(leader, BYPASS_LOCKS)) throw new UserError(`${request.name} is locked. ${lock}`)
      runsIn(game).start(leader, request)
    },
  }),
]
