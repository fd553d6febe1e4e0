import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { addAdvancements, ISLAND_TAB } from '../advancements/registry'
import { addStatistic } from '../advancements/statistics'
import { hasFound, WAYSTONES_FOUND, waystonesOf } from './waystones'

export function addAchievements(game: Game): void {
  const foundBy = (player: Player) => waystonesOf(game).filter((site) => hasFound(player, site))
  addStatistic(game, {
    name: 'Waystones found',
    of: (player) => foundBy(player).length,
    outOf: () => waystonesOf(game).length,
  })
  addAdvancements(game, () => [
    {
      id: 'waystone',
      parent: ISLAND_TAB,
      title: 'A Shorter Way',
      description: 'Find a waystone beyond the camp',
      icon: 'ender_pearl',
      progress: (player) => WAYSTONES_FOUND.of(player).length > 0,
    },
  ])
}
