import { integer } from '../../commands/arguments'
import { command, type Context, ensureNotOutranked, senderOf } from '../../commands/command'
import { UserError } from '../../core/user-error'
import { BODY } from '../survival/body'
import { runsIn } from './runs'

/** To enter a floor or a stage that is locked, and to choose a floor's seed. */
export const BYPASS_LOCKS = 'bypass.locks'

export const RUN_COMMANDS = [
  command('cobblesurvival leave', {
    who: 'everyone',
    help: 'Takes you back to the camp. In the middle of a raid floor or a stage, that costs what you found',
    run(context): void {
      const { game } = context
      const sender = senderOf(context)
      const run = runsIn(game).of(sender)
      if (run) return run.leave(sender)
      if (sender.isInFight) throw new UserError('You are in a fight')
      if (BODY.of(sender).fallen > 0 || BODY.of(sender).burnsFor > 0)
        throw new UserError('You cannot leave while you fall or burn')
      sender.teleport(game.island.spawn)
      context.reply('You are back at the camp.')
    },
  }),

  command('cobblesurvival runs', { help: 'Lists the runs and their instances', run: listRuns }),
  command('cobblesurvival runs end', {
    help: 'Ends a run. Its party keeps what it found',
    args: { id: integer(1, 2 ** 31 - 1) },
    run(context, { id }) {
      const run = runsIn(context.game).all.find((each) => each.id === id && !each.isOver)
      if (!run) throw new UserError(`There is no run ${id}`)
      ensureNotOutranked(context, run.members.all)
      run.callOff('An operator ended the run.')
      context.reply(`Ended run ${id}`)
    },
  }),
]

function listRuns({ game, reply }: Context): void {
  const runs = runsIn(game).all.filter(({ isOver }) => !isOver)
  reply(`Runs: ${runs.length}, of which ${game.content.raids.runs.most_instances} may have an instance`)
  for (const { id, request, members, phase, encounter } of runs) {
    const state = phase === 'playing' && encounter ? encounter.status : phase
    const party = members.all.map(({ name, standing, away }) => `${name} (${away ? 'away' : standing})`)
    reply(`Run ${id}: ${request.name}, ${state}: ${party.join(', ')}`)
  }
}
