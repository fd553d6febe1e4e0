import { standingIn } from '../core/geometry'
import { formatDuration } from '../core/time'
import { UserError } from '../core/user-error'
import { give } from '../engine/items/mail'
import { listStacks } from '../engine/wording'
import { colored } from '../minecraft/text'
import { duration, integer, item, optional, zone } from './arguments'
import { command, type Context, locateSender, senderOf } from './command'
import { namesOf, players } from './selectors'

/** A whole inventory of full stacks. */
const MAX_GIVEN = 36 * 64

/** For operators who edit the content, and checks that want to set a scene. */
export const WORLD_COMMANDS = [
  command('cobblesurvival reload', { help: 'Reads the content files again, and says what changed', run: reload }),
  command('cobblesurvival tp', {
    help: 'Takes you to safe, typical ground in a zone',
    args: { zone },
    run(context, { zone }) {
      locateSender(context)
      const sites = context.game.layout.sitesOf(zone)
      if (!sites) throw new UserError(`This world has no ${zone.name}`)
      senderOf(context).teleport(standingIn(sites.arrival))
      context.reply(`Teleported to ${zone.name}`)
    },
  }),
  command('cobblesurvival give', {
    help: 'Gives one of our items, or a vanilla one',
    args: { players, item, count: optional(integer(1, MAX_GIVEN)) },
    run({ game, reply }, { players, item, count = 1 }) {
      for (const { uuid } of players) give(game, uuid, [{ item, count }])
      reply(`Gave ${listStacks(game, [{ item, count }])} to ${namesOf(players)}`)
    },
  }),
  command('cobblesurvival playtime add', {
    help: "Moves on the world's and the online players' play clocks",
    args: { duration },
    run({ game, reply }, { duration }) {
      game.addPlaytime(duration)
      reply(`Added ${formatDuration(duration)} of play time`)
    },
  }),
]

function reload({ game, server, reply }: Context): Promise<void> {
  return server.reloader
    .reload(() => reply(colored('gray', 'Tagging the world by the new rules...')))
    .then(async (changes) => {
      const { files, warnings } = await server.reportContent()
      reply(colored('gray', files))
      for (const line of [...changes, ...warnings.map((warning) => `Warning: ${warning}`)])
        reply(colored(line.startsWith('Warning') ? 'yellow' : 'white', line))
      reply(colored('green', changes.length > 0 ? 'Reloaded' : 'Reloaded: nothing changed'))
    })
    .catch((error: unknown) => {
      if (error instanceof UserError) for (const line of error.message.split('\n')) reply(colored('red', line))
      else game.logFault('a reload', error)
      reply(colored('red', 'Not reloaded: the old rules run on'))
    })
}
