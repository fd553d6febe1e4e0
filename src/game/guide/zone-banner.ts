import { SECOND } from '../../core/time'
import { colored } from '../../minecraft/text'
import { bandLabel } from '../../zones/labels'
import { dangerColor } from '../creatures/name-tag'
import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'

/** Shows a zone's name once the player has settled in it, and not again while they keep to its border. */
export function showZoneOnEntry(game: Game, player: Player): void {
  const zone = game.every(SECOND / 4, player) && game.locatePlayer(player)?.zone
  if (!zone) return
  const { zone_settles_after, zone_forgotten_after } = game.rules.trainers
  if (player.zoneStay?.zoneId !== zone.id) player.zoneStay = { zoneId: zone.id, since: game.now }
  const isFamiliar = game.now - (player.zonesSeen.get(zone.id) ?? -Infinity) <= zone_forgotten_after
  if (!isFamiliar && game.now - player.zoneStay.since < zone_settles_after) return
  player.zonesSeen.set(zone.id, game.now)
  if (isFamiliar) return

  const hazard = zone.hazard ? colored('red', `  Beware the ${zone.hazard.kind}`) : ''
  const band = colored(dangerColor(game, player, zone.levels[0]), bandLabel(zone))
  game.events.emit('title', { to: player, title: zone.name, subtitle: [band, hazard] })
  game.events.emit('zoneEntered', { player, zone })
}
