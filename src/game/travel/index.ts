import { addCommands } from '../../commands/dispatcher'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { addPlayerSystem } from '../../engine/systems'
import type { BuiltSite } from '../sites/site'
import { addSiteKind, builtSitesNear, type SiteBehaviour } from '../sites/sites'
import { addAchievements } from './achievements'
import { CAMP, shelterCampSites } from './camp'
import { findGate, GATES, useGate } from './gates'
import { useWaystone } from './journeys'
import { findWaystone, WAYSTONES, WAYSTONES_COMMAND, WAYSTONES_FOUND } from './waystones'

/** Waystones to travel between, gates to the raids and stages, and a camp for a world that came without one. */
export function install(game: Game): void {
  game.saves.readAtLogin(WAYSTONES_FOUND)
  // The camp is first, so that it has the pick of the ground.
  addSiteKind(game, CAMP)
  addSiteKind(game, WAYSTONES, { use: whenAtHand(game, useWaystone) })
  addSiteKind(game, GATES, { use: whenAtHand(game, useGate) })
  shelterCampSites(game)
  addPlayerSystem(game, 'players', 'travel', lookAround)
  addAchievements(game)
  addCommands(game, [WAYSTONES_COMMAND])
}

function lookAround(game: Game, player: Player): void {
  if (!game.every(SECOND / 2, player) || player.world !== game.island || !player.canAct) return
  for (const site of builtSitesNear(game, player, game.content.travel.found_within)) {
    if (!hasReached(game, player, site)) continue
    if (site.kind === WAYSTONES.id) findWaystone(game, player, site)
    if (site.kind === GATES.id) findGate(game, player, site)
  }
}

/** In a fight a menu would be in the way, and the click is more likely the throw of an orb. */
function whenAtHand(game: Game, use: (game: Game, player: Player, site: BuiltSite) => void): SiteBehaviour['use'] {
  return (player, site) => {
    if (player.isInFight || !hasReached(game, player, site)) return false
    use(game, player, site)
    return true
  }
}

/** One that lies behind rock or a hazard's edge has not been reached by whoever stands on this side. */
function hasReached(game: Game, player: Player, { at, built }: BuiltSite): boolean {
  const places = [at, ...built.marks.map((mark) => mark.at)]
  return places.some((place) => game.locate(place)?.zone === game.locatePlayer(player)?.zone)
}
