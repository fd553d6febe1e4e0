import { integer, optional } from '../../commands/arguments'
import { command, senderOf } from '../../commands/command'
import { rungsOf } from '../../content/raids/ladder'
import { UserError } from '../../core/user-error'
import { BYPASS_LOCKS } from '../runs/commands'
import { runsIn } from '../runs/runs'
import { openHub } from './hub-menu'
import { floorName, isOpenTo } from './ladder'
import { requestFloor } from './request'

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
      if (!server.access.can(leader, BYPASS_LOCKS)) {
        if (seed !== undefined) throw new UserError('Only an operator can choose the seed')
        if (!isOpenTo(game, leader, rung))
          throw new UserError(`${floorName(game, rung)} is locked. Descend from the floor before it`)
      }
      runsIn(game).start(leader, requestFloor(game, rung, seed))
    },
  }),
  command('cobblesurvival raid tutorial', {
    who,
    help: 'Takes your party to a small floor to learn on',
    run: (context) => runsIn(context.game).start(senderOf(context), requestFloor(context.game, 'tutorial')),
  }),
]
