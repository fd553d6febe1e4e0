import type { Game } from '../../engine/game'
import { handleInput } from '../../engine/inputs'
import { addPlayerSystem } from '../../engine/systems'
import { BLOCK_BEHAVIOURS } from './behaviours'
import { useBlock } from './block-use'
import { finishDigging, keepDigging, startDigging, stopAnyDig, stopDigging } from './digging'
import { explainInertThings } from './inert'

/** Digging, building, and how blocks hold each other up. */
export function install(game: Game): void {
  handleInput(game, 'startDigging', (player, { at }) => startDigging(game, player, at))
  handleInput(game, 'stopDigging', (player) => stopDigging(game, player))
  handleInput(game, 'finishDigging', (player, { at }) => finishDigging(game, player, at))
  handleInput(game, 'useBlock', (player, { hand, hit }) => useBlock(game, player, player.inventory.slotIn(hand), hit))
  game.events.during('playerSpawned', ({ player }) => stopAnyDig(player))
  addPlayerSystem(game, 'players', 'digging', keepDigging)
  explainInertThings(game)
  for (const addBehaviour of BLOCK_BEHAVIOURS) addBehaviour(game)
}
