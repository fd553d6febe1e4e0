import { moveKey } from '../core/collections'
import { type Identity, Player } from './entities/player'
import type { Game } from './game'
import { groundItemsIn } from './items/ground-item'
import { closeWindow } from './items/open-windows'
import { captureGroundItems } from './items/saved-ground-items'
import { capturePlayer, restoreFight, restorePlayer } from './saving/player-state'

/** Throws if the player's saved data cannot be read, and then leaves the game as it was. */
export function join(game: Game, identity: Identity): Player {
  const player = new Player(game, identity)
  restorePlayer(game, player)
  game.players.set(player.uuid, player)
  player.world.players.add(player)
  game.events.emit('playerEntering', { player })
  restoreFight(game, player)
  return player
}

/** Follows `join`, once the player can be spoken to. */
export function greet(game: Game, player: Player): void {
  game.events.emit('playerJoined', { player })
}

export function leave(game: Game, player: Player): void {
  closeWindow(game, player)
  player.dismount()
  game.events.emit('playerLeaving', { player })
  player.world.players.delete(player)
  game.players.delete(player.uuid)
  capturePlayer(game, player)
  game.saves.commitSoon()
  game.events.emit('playerLeft', { player })
}

/** Gives all that the world holds for one UUID to another. Neither may be online, and `to` must be new to the world. */
export function changeUuid(game: Game, from: string, to: string): void {
  if (game.players.has(from) || game.players.has(to))
    throw new Error(`${from} cannot become ${to} while either is online`)
  game.saves.changeUuid(from, to)
  for (const world of game.worlds) {
    for (const { contributions } of world.mobs) moveKey(contributions, from, to)
    for (const item of groundItemsIn(world)) {
      if (item.thrower === from) item.thrower = to
      if (item.origin?.by === from) item.origin.by = to
    }
  }
  captureGroundItems(game)
  game.events.emit('uuidChanged', { from, to })
}
