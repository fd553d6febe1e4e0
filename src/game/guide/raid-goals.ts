import { floorSpec, type Rung, rungsOf } from '../../content/raids/ladder'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { commandLink } from '../../engine/wording'
import { floorName, hasCleared, isOpenTo } from '../raids/ladder'
import { levelFor } from '../runs/power'
import type { Goal } from './goal'
import { hasOutgrown, strengthOf } from './readiness'

/** One for each floor of the ladder. */
export function raidGoals(game: Game): Goal[] {
  return rungsOf(game.content.raids).map((rung, place) => ({
    id: `raid:${rung.biome}:${rung.floor}`,
    title: `Clear ${floorName(game, rung)}`,
    // The ladder has its own word for a floor cleared.
    isPreparation: true,
    hint: () => ['Open the raids with ', commandLink('/cs raid'), ', and take the portal down.'],
    isMet: (player) => hasCleared(player, place),
    isDue: (player) => suitsFloor(game, player, rung),
  }))
}

/** It is open to them, and neither beneath their team nor far beyond it. */
export function suitsFloor(game: Game, player: Player, rung: Rung): boolean {
  if (!isOpenTo(game, player, rung)) return false
  const level = levelFor(floorSpec(game.content.raids, rung).danger, game.rules)
  return !hasOutgrown(game, player, level) && level < strengthOf(game, player) + game.rules.battle.danger_levels.deadly
}
