import { rungsOf } from '../../content/raids/ladder'
import type { Game } from '../../engine/game'
import { commandLink } from '../../engine/wording'
import { floorName, LADDER } from '../raids/ladder'
import type { Goal } from './goal'

/** One for each floor of the ladder. */
export function raidGoals(game: Game): Goal[] {
  return rungsOf(game.content.raids).map((rung, place) => ({
    id: `raid:${rung.biome}:${rung.floor}`,
    title: `Clear ${floorName(game, rung)}`,
    // The ladder has its own word for a floor cleared.
    isPreparation: true,
    hint: () => ['Open the raids with ', commandLink('/cs raid'), ', and take the portal down.'],
    isMet: (player) => LADDER.of(player).floorsCleared > place,
  }))
}
