import type { Point } from '../../core/geometry'
import { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { handleInput } from '../../engine/inputs'
import { AirState, airStateOf, takeOff } from './air-state'
import { knockBack } from './knockback'
import { move } from './validation'

declare module '../../engine/events' {
  interface GameEvents {
    /** By their own client's word, which has been checked. */
    playerMoved: { player: Player; from: Point; wasOnGround: boolean }
  }
}

/** Takes a client's moves, sets back those that it could not have made, and knocks back a player who is hit. */
export function install(game: Game): void {
  handleInput(game, 'move', (player, input) => move(game, player, input))
  handleInput(game, 'steer', (player, { steering }) => player.ride?.steer(steering))
  handleInput(game, 'sneak', (player, { isSneaking }) => (player.isSneaking = isSneaking))
  handleInput(game, 'sprint', (player, { isSprinting }) => (player.isSprinting = isSprinting))
  game.events.during('playerTeleported', ({ player }) => takeOff(player, new AirState(player.position)))
  game.events.during('damaged', ({ victim, source: { from, knockback } }) => {
    if (from && victim instanceof Player) knockBack(game, victim, from, knockback)
  })
  game.events.during('playerLeaving', ({ player }) => {
    // Each login starts from firm footing, so coming back in mid-jump would be a way to climb the air.
    const { takeoff } = airStateOf(player)
    if (player.y > takeoff.y) player.moveTo(takeoff)
  })
}
