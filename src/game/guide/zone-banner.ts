import type { Zone } from '../../content/zones-schema'
import { attachment } from '../../core/attachment'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { colored } from '../../minecraft/text'
import { bandLabel, hazardLabel } from '../../zones/labels'
import { dangerColor } from '../creatures/name-tag'

declare module '../../engine/events' {
  interface GameEvents {
    /** They have settled in a zone that they had not lately been in. */
    zoneEntered: { player: Player; zone: Zone }
  }
}

const stays = new WeakMap<Player, { readonly zoneId: string; readonly since: number }>()

/** The tick at which a player was last settled in each zone, by its id. */
export const zonesSeenBy = attachment((_: Player) => new Map<string, number>())

/** Shows a zone's name once the player has settled in it, and not again while they keep to its border. */
export function showZoneOnEntry(game: Game, player: Player): void {
  const zone = game.every(SECOND / 4, player) && game.locatePlayer(player)?.zone
  if (!zone) return
  const { zone_settles_after, zone_forgotten_after } = game.rules.trainers
  if (stays.get(player)?.zoneId !== zone.id) stays.set(player, { zoneId: zone.id, since: game.now })
  const isFamiliar = game.now - (zonesSeenBy(player).get(zone.id) ?? -Infinity) <= zone_forgotten_after
  if (!isFamiliar && game.now - stays.get(player)!.since < zone_settles_after) return
  zonesSeenBy(player).set(zone.id, game.now)
  if (isFamiliar) return

  const hazard = zone.hazard ? colored('red', `  Beware the ${hazardLabel(zone.hazard)}`) : ''
  const band = colored(dangerColor(game, player, zone.levels[0]), bandLabel(zone))
  game.events.emit('title', { to: player, title: zone.name, subtitle: [band, hazard] })
  game.events.emit('zoneEntered', { player, zone })
}
