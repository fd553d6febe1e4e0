import { rungsOf } from '../../content/raids/ladder'
import { UserError } from '../../core/user-error'
import { isInFight } from '../creatures/battle'
import { requestFloor } from './request'
import { openHub } from './hub-menu'
import { floorName, isOpenTo } from './ladder'
import { integer, optional } from '../../commands/arguments'
import { type Context, command, senderOf } from '../../commands/command'

const who = 'everyone'
const ladderNumber = integer(0, 99)

export const RAID_COMMANDS = [
  command('cobblesurvival raid', {
    who,
    help: 'Opens the raid menu',
    run: (context) => openHub(context.game, senderOf(context)),
  }),
  command('cobblesurvival raid', {
    who,
    help: 'Takes your party to a floor',
    args: { biome: ladderNumber, floor: ladderNumber, seed: optional(integer(0, 2 ** 31 - 1)) },
    run(context, { biome, floor, seed }) {
      const { game, server } = context
      const leader = senderOf(context)
      const rungs = rungsOf(game.content.raids)
      const rung = rungs.find((each) => each.biome === biome && each.floor === floor)
      const last = rungs.at(-1)!
      if (!rung) throw new UserError(`There is no such floor. They run from "0 1" to "${last.biome} ${last.floor}"`)
      if (!server.access.isOperator(leader)) {
        if (seed !== undefined) throw new UserError('Only an operator can choose the seed')
        if (!isOpenTo(game, leader, rung))
          throw new UserError(`${floorName(game, rung)} is locked. Descend from the floor before it`)
      }
      game.runs.start(leader, requestFloor(game, rung, seed))
    },
  }),
  command('cobblesurvival raid tutorial', {
    who,
    help: 'Takes your party to a small floor to learn on',
    run: (context) => context.game.runs.start(senderOf(context), requestFloor(context.game, 'tutorial')),
  }),
  command('cobblesurvival leave', {
    who,
    help: 'Takes you back to the camp. In the middle of a raid floor or a stage, that costs what you found',
    run(context): void {
      const { game } = context
      const sender = senderOf(context)
      const run = game.runs.of(sender)
      if (run) return run.leave(sender)
      if (isInFight(game, sender)) throw new UserError('You are in a fight')
      if (sender.fallen > 0 || sender.burnsFor > 0) throw new UserError('You cannot leave while you fall or burn')
      sender.teleport(game.island.spawn)
      context.reply('You are back at the camp.')
    },
  }),

  command('cobblesurvival runs', { help: 'Lists the runs and their instances', run: listRuns }),
  command('cobblesurvival runs end', {
    help: 'Ends a run. Its party keeps what it found',
    args: { id: integer(1, 2 ** 31 - 1) },
    run({ game, reply }, { id }) {
      const run = game.runs.all.find((each) => each.id === id && !each.isOver)
      if (!run) throw new UserError(`There is no run ${id}`)
      run.callOff('An operator ended the run.')
      reply(`Ended run ${id}`)
    },
  }),
]

function listRuns({ game, reply }: Context): void {
  const runs = game.runs.all.filter(({ isOver }) => !isOver)
  reply(`Runs: ${runs.length}, of which ${game.content.raids.runs.most_instances} may have an instance`)
  for (const { id, request: request, members, phase, encounter: encounter } of runs) {
    const state = phase === 'playing' && encounter ? encounter.status : phase
    const party = members.all.map(({ name, standing, away }) => `${name} (${away ? 'away' : standing})`)
    reply(`Run ${id}: ${request.name}, ${state}: ${party.join(', ')}`)
  }
}
