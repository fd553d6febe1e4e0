import { distance } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { protectArea } from '../blocks/access'
import { protectPlayers } from './spawn-protection'

/** The place where players start, in which nothing harms them and nobody builds. */
export function install(game: Game): void {
  protectArea(game, 'the camp', (at) => distance(at, game.island.spawn) <= game.rules.trainers.camp_radius)
  protectPlayers(game)
}
