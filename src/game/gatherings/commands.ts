import { choice, oneOf, optional, zone } from '../../commands/arguments'
import { command, type Context, locateSender } from '../../commands/command'
import type { Line } from '../../content/creatures-schema'
import { GATHERING_KINDS, type GatheringKind } from '../../content/weather-schema'
import type { Zone } from '../../content/zones-schema'
import { UserError } from '../../core/user-error'
import { anyOf } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { gatheringIn } from '../creatures/spawner'
import { chooseLine, describeGathering, endGathering, linesFor, startGathering } from './schedule'

const kind = oneOf('event', () => GATHERING_KINDS)
const line = choice('line', ({ game }) => game.content.lines)
const NONE = 'There is no herd or outbreak just now'

export const GATHERING_COMMANDS = [
  command('cobblesurvival events', {
    who: 'everyone',
    help: 'Says where a herd or an outbreak is',
    run({ game, reply }) {
      const gathering = gatheringIn(game)
      reply(gathering ? describeGathering(game, gathering) : NONE)
    },
  }),
  command('cobblesurvival events start', {
    help: 'Starts a herd or an outbreak, by default in your zone',
    args: { kind, zone: optional(zone), line: optional(line) },
    run: (context, { kind, zone = locateSender(context).zone, line }) => start(context, kind, zone, line),
  }),
  command('cobblesurvival events stop', {
    help: 'Ends the herd or the outbreak',
    run({ game, reply }) {
      if (!gatheringIn(game)) throw new UserError(NONE)
      endGathering(game)
      reply('Ended it')
    },
  }),
]

function start({ game, reply }: Context, kind: GatheringKind, zone: Zone, given: Line | undefined): void {
  if (!game.layout.sitesOf(zone)) throw new UserError(`This world has no ${zone.name}`)
  const allowed = linesFor(game, kind, zone)
  const line = given ?? chooseLine(game, kind, zone, game.random) ?? allowed[0]
  if (!line) throw new UserError(`No line of ${zone.name} can make that event`)
  if (!allowed.includes(line)) {
    const others = allowed.length > 0 ? ` Try ${anyOf(allowed.map(({ id }) => id))}` : ''
    throw new UserError(`There can be no ${kind} of ${line.id} in ${zone.name}.${others}`)
  }
  startGathering(game, kind, zone, line)
  reply(`Started the ${kind} in ${zone.name}`)
  if (!game.gamerules.doMobSpawning) reply(colored('yellow', 'Nothing spawns now: doMobSpawning is false'))
}
