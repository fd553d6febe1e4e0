import { attachment } from '../core/attachment'
import type { Player } from './entities/player'
import type { Game } from './game'

/**
 * One tick of the game, in order. Within a phase, the engine's systems run first, and then each feature's, in the order
 * in which the features were installed.
 */
const PHASES = [
  // The clock moves on, and timers fire.
  'clock',
  // What goes on in and around each player.
  'players',
  // Blocks that act by themselves.
  'blocks',
  // Mobs appear, so that they act in the tick in which they are first seen.
  'spawning',
  // Mobs think and move, and then projectiles and dropped items.
  'entities',
  // What is being played judges what the tick brought.
  'encounters',
] as const

export type Phase = (typeof PHASES)[number]

export interface System {
  /** `/cs status` shows its time under this name. */
  readonly name: string
  readonly phase: Phase
  readonly run: (game: Game) => void
}

const registry = attachment((_: Game): System[] => [])

export function addSystem(game: Game, phase: Phase, name: string, run: System['run']): void {
  registry(game).push({ name, phase, run })
  registry(game).sort((a, b) => PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase))
}

/** Makes a system that takes each player through the steps. A step that fails for one player still runs for the rest. */
export function addPlayerSystem(
  game: Game,
  phase: Phase,
  name: string,
  ...steps: ((game: Game, player: Player) => void)[]
): void {
  addSystem(game, phase, name, () => {
    for (const player of game.players.values()) {
      // Not `runSafely`, whose closures would be a megabyte of garbage in each tick of a full server.
      for (const step of steps) {
        try {
          step(game, player)
        } catch (error) {
          game.logFault(name, error)
        }
      }
    }
  })
}

/** In the order in which they run. */
export const systemsOf = (game: Game): readonly System[] => registry(game)
