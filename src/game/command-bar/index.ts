import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { interceptInput } from '../../engine/inputs'
import { addPlayerSystem } from '../../engine/systems'
import { barOf, lowerBar, mayCommand } from './bar'
import { selectSlot, toggleBar, uncoverHotbar } from './controls'
import { COMMANDING, promptBeginner, warnOfThreat } from './prompt'

/** Turns the hotbar's keys into orders for a trainer's creature. */
export function install(game: Game): void {
  game.saves.readAtLogin(COMMANDING)
  interceptInput(game, 'swapHands', (player) => toggleBar(game, player))
  interceptInput(game, 'hold', (player, { slot }) => selectSlot(game, player, slot))
  interceptInput(game, 'click', (player, { click }) => uncoverHotbar(game, player, click))
  addPlayerSystem(game, 'players', 'command bar', lowerIdleBar, promptBeginner, warnOfThreat)
  game.events.during('playerSpawned', ({ player }) => lowerBar(player))
  game.events.during('orderGiven', ({ player }) => (COMMANDING.of(player).hasGivenOrder = true))
}

/** So that it does not spring up again, unasked, when a window closes or the team wakes. */
function lowerIdleBar(game: Game, player: Player): void {
  if (barOf(player).isUp && !mayCommand(game, player)) lowerBar(player)
}
