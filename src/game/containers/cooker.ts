import type { Game } from '../../engine/game'
import { Container } from './container'
import type { SavedContainer } from './saved-container'

/** A furnace or a campfire. It is owed the time for which its chunk was not loaded. */
export abstract class Cooker extends Container {
  /** The last tick whose work is done. Undefined while it is idle, which earns it nothing. */
  workedUntil: number | undefined

  override get saved(): SavedContainer {
    return { ...super.saved, workedUntil: this.workedUntil }
  }

  abstract belongsIn(block: string): boolean

  /** Does the work of some ticks, at a cost that does not grow with their number. Returns whether there is more to do. */
  abstract work(game: Game, ticks: number): boolean
}
