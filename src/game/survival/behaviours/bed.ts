import type { Game } from '../../../engine/game'
import { handleInput } from '../../../engine/inputs'
import { addPlayerSystem, addSystem } from '../../../engine/systems'
import { addBlockBehaviour, named } from '../../../engine/world/block-behaviours'
import { checkBed, passNight, useBed } from '../beds'

/** A bed is a place to come back to life, and to sleep through the night. */
export function install(game: Game): void {
  addBlockBehaviour(game, {
    matches: named(/_bed$/),
    use(player, { at }) {
      useBed(game, player, at)
      return true
    },
  })
  handleInput(game, 'wake', (player) => player.wake())
  addPlayerSystem(game, 'players', 'beds', checkBed)
  addSystem(game, 'players', 'sleep', passNight)
}
