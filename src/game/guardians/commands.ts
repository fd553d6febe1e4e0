import { ofAnyRank, optional, zone } from '../../commands/arguments'
import { command } from '../../commands/command'
import { player } from '../../commands/selectors'
import type { Zone } from '../../content/zones-schema'
import { formatBlock } from '../../core/geometry'
import { formatDuration } from '../../core/time'
import { UserError } from '../../core/user-error'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import { guardiansIn } from './posts'
import { endWait } from './waits'

export const GUARDIAN_COMMANDS = [
  command('cobblesurvival guardians', {
    help: "Lists each zone's guardian, and your wait for it or a player's. A click takes you there",
    args: { player: optional(ofAnyRank(player)) },
    run({ game, sender, reply }, { player = sender }) {
      for (const zone of game.content.zones) {
        const post = guardiansIn(game).postOf(zone)
        if (!post) {
          reply(colored('gray', `${zone.name}: ${explainNoPost(game, zone)}`))
          continue
        }
        const wait = guardiansIn(game).ticksUntilBack(post, player)
        const spot = formatBlock(post.spot)
        reply({
          text: `${zone.name}: ${post.name} Lv ${post.level} at ${spot}, ${wait > 0 ? `back in ${formatDuration(wait)}` : 'ready'}`,
          color: wait > 0 ? 'gray' : 'green',
          click: sender && sender.world !== game.island ? undefined : `/tp ${spot}`,
        })
      }
    },
  }),
  command('cobblesurvival guardian reset', {
    help: "Makes a zone's guardian ready again, for everyone or for one player",
    args: { zone, player: optional(player) },
    run({ game, reply }, { zone, player }) {
      if (!guardiansIn(game).postOf(zone))
        throw new UserError(`${zone.name} has no guardian${zone.guardian ? ' in this world' : ''}`)
      if (player) endWait(player, zone)
      else guardiansIn(game).reset(zone)
      reply(`The guardian of ${zone.name} is ready${player ? ` for ${player.name}` : ''}`)
    },
  }),
]

function explainNoPost({ layout }: Game, zone: Zone): string {
  if (!zone.guardian) return 'no guardian'
  const sites = layout.sitesOf(zone)
  if (!sites) return 'not in this world'
  return `no place for its guardian${sites.homesInTheWay ? ', since homes are in the way' : ''}`
}
