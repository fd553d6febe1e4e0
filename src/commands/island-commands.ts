import type { Zone } from '../content/zones-schema'
import { formatBlock } from '../core/geometry'
import { formatDuration } from '../core/time'
import { leadOf, profileOfMember } from '../game/creatures/team'
import type { Game } from '../engine/game'
import type { Player } from '../engine/entities/player'
import { describeProtection } from '../game/hazards/temperature'
import { biomeName } from '../minecraft/registry'
import { colored } from '../minecraft/text'
import { zoneLabel } from '../zones/labels'
import type { ZoneMatch, TagRule } from '../zones/layout'
import { pressureShare } from '../zones/level-pressure'
import { optional } from './arguments'
import { command, senderOf, locateSender } from './command'
import { player } from './selectors'

const RULE_WORDS: Record<TagRule, string> = {
  cave: 'a cave biome below the surface',
  hazard: 'a hazard biome',
  hazard_speck: 'a speck of a hazard biome, too small for spawns',
  biome: 'its biome',
  region: 'the region of a shared biome',
  nearest: 'the nearest zone',
  sea: "lying outside the world's bounds",
}

export const ISLAND_COMMANDS = [
  command('cobblesurvival zone', {
    help: 'Says which zone you are in, and why',
    run(context) {
      const { game, reply } = context
      const player = senderOf(context)
      const tag = locateSender(context)
      const { hazard } = tag.zone
      reply(colored('gold', zoneLabel(tag.zone)))
      reply(`Biome: ${biomeName(player.world.biomeAt(player)!)}. Tagged by ${RULE_WORDS[tag.rule]}.`)
      reply(hazard ? `Hazard: ${hazard.kind}. ${describeProtection(game, hazard)}` : 'Hazard: none.')
      reply(`Level pressure: ${describePressure(game, player, tag)}.`)
    },
  }),

  command('cobblesurvival guardians', {
    help: "Lists each zone's guardian, and your wait for it or a player's. A click takes you there",
    args: { player: optional(player) },
    run({ game, sender, reply }, { player = sender }) {
      for (const zone of game.content.zones) {
        const post = game.guardians.postOf(zone)
        if (!post) {
          reply(colored('gray', `${zone.name}: ${explainNoPost(game, zone)}`))
          continue
        }
        const wait = game.guardians.ticksUntilBack(post, player)
        const spot = formatBlock(post.spot)
        reply({
          text: `${zone.name}: ${post.name} Lv ${post.level} at ${spot}, ${wait > 0 ? `back in ${formatDuration(wait)}` : 'ready'}`,
          color: wait > 0 ? 'gray' : 'green',
          click: sender?.world.isInstance ? undefined : `/tp ${spot}`,
        })
      }
    },
  }),
]

function explainNoPost({ layout }: Game, zone: Zone): string {
  if (!zone.guardian) return 'no guardian'
  const sites = layout.sitesOf(zone)
  if (!sites) return 'not in this world'
  return `no place for its guardian${sites.homesInTheWay ? ', since homes are in the way' : ''}`
}

function describePressure(game: Game, player: Player, { zone }: ZoneMatch): string {
  const lead = leadOf(game, player)
  if (!lead) return 'you have no lead creature'
  const share = pressureShare(lead.level, zone, game.layout.data.level_pressure)
  return `${profileOfMember(game, lead)!.name} Lv ${lead.level} gains ${Math.round(share * 100)}% XP here`
}
