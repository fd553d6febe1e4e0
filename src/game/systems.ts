import { tickActors } from './creatures/actor'
import { tendCompanion } from './creatures/companion'
import { spawnAround } from './creatures/spawner'
import { restTeam } from './creatures/team'
import type { Game } from './game'
import { closeFarWindow } from './items/block-use'
import { finishDrinking } from './items/item-use'
import type { Player } from './player'
import { applyEffects } from './survival/effects'
import { feelPoison, feelTemperature } from './survival/exposure'
import { tendHealth } from './survival/health'
import { showZoneOnEntry } from './survival/zone-banner'

export interface System {
  readonly name: string
  run(game: Game): void
}

/** One tick of the game, in order. */
export const SYSTEMS: readonly System[] = [
  { name: 'clocks', run: (game) => game.advanceClocks() },
  forEachPlayer('players', closeFarWindow, finishDrinking, applyEffects, tendHealth, showZoneOnEntry),
  forEachPlayer('hazards', feelTemperature, feelPoison),
  forEachPlayer('teams', restTeam, tendCompanion),
  forEachPlayer('spawning', spawnAround),
  { name: 'guardians', run: (game) => game.guardians.tick() },
  { name: 'creatures', run: tickActors },
  {
    name: 'objects',
    run(game) {
      for (const { projectiles, groundItems } of game.worlds) {
        for (const objects of [projectiles, groundItems] as Set<{ tick(): void }>[]) {
          for (const object of objects) if (!game.contain('objects', () => object.tick())) objects.delete(object)
        }
      }
    },
  },
  { name: 'runs', run: (game) => game.runs.tick() },
]

function forEachPlayer(name: string, ...steps: ((game: Game, player: Player) => void)[]): System {
  return {
    name,
    run(game) {
      for (const player of game.players.values()) {
        for (const step of steps) game.contain(name, () => step(game, player))
      }
    },
  }
}
