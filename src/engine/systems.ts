import { closeFarWindow } from '../game/blocks/block-use'
import { keepSettling, witherLeaves } from '../game/blocks/breaking'
import { keepDigging } from '../game/blocks/digging'
import { tickMobs } from './entities/mob'
import { noteSightings } from '../game/creatures/record'
import { tendCompanion } from '../game/creatures/sending-out'
import { spawnAround } from '../game/creatures/spawner'
import { restTeam } from '../game/creatures/team'
import type { Game } from './game'
import { followGoals } from '../game/guide/goals'
import { tickContainers } from '../game/containers/container-blocks'
import { finishConsuming } from '../game/survival/eating'
import { noteCarriedItems } from '../game/inventory/known-items'
import type { Player } from './entities/player'
import { checkBed, passNight } from '../game/survival/beds'
import { applyEffects } from './combat/effects'
import { feelElements } from '../game/survival/elements'
import { feelPoison, feelTemperature } from '../game/hazards/temperature'
import { liveOnFood } from '../game/survival/metabolism'
import { showZoneOnEntry } from '../game/guide/zone-banner'

export interface System {
  readonly name: string
  run(game: Game): void
}

/** One tick of the game, in order. */
export const SYSTEMS: readonly System[] = [
  { name: 'clocks', run: (game) => game.advanceClocks() },
  forEachPlayer('players', closeFarWindow, keepDigging, finishConsuming, applyEffects, showZoneOnEntry),
  forEachPlayer('survival', liveOnFood, feelElements, checkBed),
  { name: 'sleep', run: passNight },
  { name: 'leaves', run: witherLeaves },
  { name: 'settling', run: keepSettling },
  forEachPlayer('hazards', feelTemperature, feelPoison),
  forEachPlayer('teams', restTeam, tendCompanion, noteSightings),
  forEachPlayer('guide', noteCarriedItems, followGoals),
  { name: 'furnaces', run: tickContainers },
  forEachPlayer('spawning', spawnAround),
  { name: 'guardians', run: (game) => game.guardians.tick() },
  { name: 'creatures', run: tickMobs },
  {
    name: 'objects',
    run(game) {
      for (const { projectiles, groundItems } of game.worlds) {
        for (const objects of [projectiles, groundItems] as Set<{ tick(): void }>[]) {
          for (const object of objects) if (!game.runSafely('objects', () => object.tick())) objects.delete(object)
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
        for (const step of steps) game.runSafely(name, () => step(game, player))
      }
    },
  }
}
