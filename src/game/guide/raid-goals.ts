import { rungsOf } from '../../content/raids/ladder'
import type { Game } from '../game'
import { nameOf } from '../raids/ladder'
import type { Goal } from './goal'
import { link } from './wording'

/** One for each floor of the ladder. */
export function raidGoals(game: Game): Goal[] {
  return rungsOf(game.content.raids).map((rung, place) => ({
    id: `raid:${rung.biome}:${rung.floor}`,
    title: `Clear ${nameOf(game, rung)}`,
    // The ladder has its own word for a floor cleared.
    isPreparation: true,
    hint: () => ['Open the raids with ', link('/cs raid'), ' or at the gate in the camp, and take the portal down.'],
    isMet: ({ floorsCleared }) => floorsCleared > place,
  }))
}
