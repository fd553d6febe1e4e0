import type { Game } from '../game'
import { captureGroundItems, haveGroundItemsChanged } from '../items/saved-ground-items'
import { captureBlockWork } from '../world/block-work'
import { capturePlayer, hasInventoryChanged } from './player-state'
import type { DataChanges } from './saves'
import { WORLD_STATE } from './world-state'

/**
 * Saves what is dirty, or all that has changed. Items are followed wherever they go, so that any commit holds both ends
 * of each move, and a crash can neither double one nor lose it.
 */
export function commit(game: Game, among: 'all' | 'dirty', write: (changes: DataChanges) => void): void {
  const { now: age, playtime, hour, gamerules, border, saves } = game
  const isAll = among === 'all'
  WORLD_STATE.set(game, { age, playtime, hour, gamerules, borderRadius: border.radius })
  captureBlockWork(game)
  if (isAll || haveGroundItemsChanged(game)) captureGroundItems(game)
  for (const player of game.players.values())
    if (isAll || player.saved.isDirty || hasInventoryChanged(player)) capturePlayer(game, player)
  saves.commit(among, write)
  if (isAll) saves.unloadAllBut(game.players)
}
