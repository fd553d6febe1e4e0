import { rungsOf } from '../../content/raids/ladder'
import { sumOf } from '../../core/collections'
import type { Game } from '../../engine/game'
import { EARNED } from '../advancements/earning'
import { addAdvancements, reachedId } from '../advancements/registry'
import { addStatistic, type Statistic } from '../advancements/statistics'
import { trainerLevel } from '../creatures/trainer-level'
import { standingOf } from '../duels/ratings'
import { guardiansIn } from '../guardians/posts'
import { hasBeaten } from '../guardians/waits'
import { zonesToTake } from '../guide/readiness'
import { hasCleared } from '../raids/ladder'
import { STAGE_RESULTS } from '../waves/saved-results'
import { challengeAdvancements } from './challenges'
import { countCaught, creatureAdvancements } from './creatures'
import { islandAdvancements } from './island'

/** The advancements and statistics of the zones, the record, the raids and the stages, all made from the content. */
export function install(game: Game): void {
  for (const source of [islandAdvancements, creatureAdvancements, challengeAdvancements]) addAdvancements(game, source)
  const posts = () => guardiansIn(game).posts
  const statistics: Statistic[] = [
    {
      name: 'Zones reached',
      of: (player) => zonesToTake(game).filter((zone) => EARNED.of(player).includes(reachedId(zone))).length,
      outOf: () => zonesToTake(game).length,
    },
    {
      name: 'Guardians beaten',
      of: (player) => posts().filter(({ zone }) => hasBeaten(player, zone)).length,
      outOf: () => posts().length,
    },
    {
      name: 'Lines caught',
      of: (player) => countCaught(player, [...game.content.lines.values()]),
      outOf: () => game.content.lines.size,
    },
    { name: 'Trainer level', of: (player) => trainerLevel(game, player) },
    {
      name: 'Raid floors cleared',
      of: (player) => rungsOf(game.content.raids).filter((_, place) => hasCleared(player, place)).length,
      outOf: () => rungsOf(game.content.raids).length,
    },
    { name: 'Stage wins', of: (player) => sumOf(Object.values(STAGE_RESULTS.of(player)), ({ wins }) => wins) },
    { name: 'Duels won', of: ({ uuid }) => standingOf(game, uuid).wins },
  ]
  for (const statistic of statistics) addStatistic(game, statistic)
}
