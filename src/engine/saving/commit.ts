import { Prop } from '../entities/prop'
import type { Game } from '../game'
import { captureGroundItems, haveGroundItemsChanged } from '../items/saved-ground-items'
import { captureBlockWork } from '../world/block-work'
import { capturePlayer, hasInventoryChanged } from './player-state'
import type { CommitScope, DataChanges } from './saves'
import { WORLD_STATE } from './world-state'

/**
 * Saves what is dirty, or all that has changed. Items are followed wherever they go, so that any commit holds both ends
 * of each move, and a crash can neither double one nor lose it.
 */
export function commit(game: Game, among: CommitScope, write: (changes: DataChanges) => void): void {
  const { now: age, playtime, hour, gamerules, border, saves } = game
  WORLD_STATE.set(game, { age, playtime, hour, gamerules, borderRadius: border.radius })
  captureBlockWork(game)
  if (among !== 'dirty' || haveGroundItemsChanged(game)) captureGroundItems(game)
  // A sailor is saved along with their boat, so that a crash does not part them.
  for (const player of game.players.values())
    if (among === 'all' || player.saved.isDirty || player.ride?.vehicle instanceof Prop || hasInventoryChanged(player))
      capturePlayer(game, player)
  saves.commit(among, write, game.players)
  if (among !== 'dirty') saves.unloadAllBut(game.players)
}
