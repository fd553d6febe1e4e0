import { addCommands } from '../../commands/dispatcher'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { addPlayerSystem } from '../../engine/systems'
import { addSiteKind, builtSitesNear } from '../sites/sites'
import { addAchievements } from './achievements'
import { CAMP } from './camp'
import { findGate, GATES, useGate } from './gates'
import { useWaystone } from './journeys'
import { findWaystone, WAYSTONES, WAYSTONES_COMMAND, WAYSTONES_FOUND } from './waystones'

/** Waystones to travel between, gates to the raids and stages, and a camp for a world that came without one. */
export function install(game: Game): void {
  game.saves.readAtLogin(WAYSTONES_FOUND)
  addSiteKind(game, WAYSTONES, { use: (player, site) => useWaystone(game, player, site) })
  addSiteKind(game, GATES, { use: (player, site) => useGate(game, player, site) })
  addSiteKind(game, CAMP)
  addPlayerSystem(game, 'players', 'travel', lookAround)
  addAchievements(game)
  addCommands(game, [WAYSTONES_COMMAND])
}

function lookAround(game: Game, player: Player): void {
  if (!game.every(SECOND / 2, player) || player.world !== game.island || !player.canAct) return
  for (const site of builtSitesNear(game, player, game.content.travel.found_within)) {
    // One that lies behind rock or a hazard's edge has not been reached by whoever stands on this side.
    if (game.locatePlayer(player)?.zone !== game.locate(site.at)?.zone) continue
    if (site.kind === WAYSTONES.id) findWaystone(game, player, site)
    if (site.kind === GATES.id) findGate(game, player, site)
  }
}
