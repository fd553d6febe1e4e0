import { tickEffects } from './combat/effects'
import { stir } from './combat/statuses'
import { addVanillaEffects } from './combat/vanilla-effects'
import { handleProps } from './entities/prop-handling'
import { tickMobs, tickObjects } from './entities/ticking'
import { Game, type GameSetup } from './game'
import { addItemsInUse } from './items/item-in-use'
import { MAIL } from './items/mail'
import { restoreGroundItems } from './items/saved-ground-items'
import { INVENTORY, PLAYER_STATE, POSITION } from './saving/player-state'
import { runDueTimers } from './scheduler'
import { addPlayerSystem, addSystem } from './systems'
import { tickBlocks } from './world/block-updates'
import { restoreBlockWork } from './world/block-work'

/** One part of the game. It adds its systems, listeners, behaviours and commands, and no other part names it. */
export type Feature = (game: Game) => void

/** A game with the engine's own systems, and then these features. */
export function createGame(setup: GameSetup, features: readonly Feature[]): Game {
  const game = new Game(setup)
  game.saves.readAtLogin(POSITION, PLAYER_STATE, INVENTORY, MAIL)
  restoreGroundItems(game)
  restoreBlockWork(game)
  addVanillaEffects(game)
  game.events.during('damaged', (event) => stir(game, event))
  addSystem(game, 'clock', 'clocks', () => game.advanceClocks())
  addSystem(game, 'clock', 'timers', runDueTimers)
  addPlayerSystem(game, 'players', 'effects', tickEffects)
  addItemsInUse(game)
  addSystem(game, 'blocks', 'blocks', tickBlocks)
  addSystem(game, 'entities', 'creatures', tickMobs)
  addSystem(game, 'entities', 'objects', tickObjects)
  handleProps(game)
  for (const install of features) install(game)
  return game
}
