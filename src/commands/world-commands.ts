import { standingIn } from '../core/geometry'
import { formatDuration } from '../core/time'
import { UserError } from '../core/user-error'
import { colored } from '../minecraft/text'
import { duration, zone } from './arguments'
import { command, type Context, locateSender, senderOf } from './command'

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
