import { optional, zone } from '../../commands/arguments'
import { command, locateSender, senderOf } from '../../commands/command'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { biomeName } from '../../minecraft/registry'
import { colored } from '../../minecraft/text'
import { hazardLabel, zoneLabel } from '../../zones/labels'
import type { TagRule, ZoneMatch } from '../../zones/layout'
import { pressureShare } from '../../zones/level-pressure'
import { leadOf, profileOfMember } from '../creatures/team'
import { describeProtection } from '../hazards/protection'
import { adviceFor, adviceOn } from './advice'

const RULE_WORDS: Record<TagRule, string> = {
  cave: 'a cave biome below the surface',
  area: 'an area drawn in zones.json',
  hazard: 'a hazard biome',
  hazard_speck: 'a speck of a hazard biome, too small for spawns',
  biome: 'its biome',
  region: 'the region of a shared biome',
  nearest: 'the nearest zone',
  sea: "lying outside the world's bounds",
}

export const GUIDE_COMMANDS = [
  command('cobblesurvival guide', {
    who: 'everyone',
    help: 'Says where to go next, what protects there and who drops it',
    args: { zone: optional(zone) },
    run(context, { zone }) {
      const { game, reply } = context
      const player = senderOf(context)
      for (const line of zone ? adviceOn(game, player, zone) : adviceFor(game, player)) reply(line)
    },
  }),
  command('cobblesurvival zone', {
    help: 'Says which zone you are in, and why',
    run(context) {
      const { game, reply } = context
      const player = senderOf(context)
      const tag = locateSender(context)
      const { hazard } = tag.zone
      reply(colored('gold', zoneLabel(tag.zone)))
      reply(`Biome: ${biomeName(player.world.biomeAt(player)!)}. Tagged by ${RULE_WORDS[tag.rule]}.`)
      reply(hazard ? `Hazard: ${hazardLabel(hazard)}. ${describeProtection(game, hazard)}` : 'Hazard: none.')
      reply(`Level pressure: ${describePressure(game, player, tag)}.`)
    },
  }),
]

function describePressure(game: Game, player: Player, { zone }: ZoneMatch): string {
  const lead = leadOf(game, player)
  if (!lead) return 'you have no lead creature'
  const share = pressureShare(lead.level, zone, game.layout.data.level_pressure)
  return `${profileOfMember(game, lead)!.name} Lv ${lead.level} gains ${Math.round(share * 100)}% XP here`
}
