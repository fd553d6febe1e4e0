import { closeFarWindow } from './blocks/block-use'
import { keepSettling, witherLeaves } from './blocks/breaking'
import { keepDigging } from './blocks/digging'
import { tickActors } from './creatures/actor'
import { noteSightings } from './creatures/record'
import { tendCompanion } from './creatures/sending-out'
import { spawnAround } from './creatures/spawner'
import { restTeam } from './creatures/team'
import type { Game } from './game'
import { followGoals } from './guide/goals'
import { tickContainers } from './items/container-blocks'
import { finishConsuming } from './items/item-use'
import { noteCarriedItems } from './items/known-items'
import type { Player } from './player'
import { checkBed, passNight } from './survival/beds'
import { applyEffects } from './survival/effects'
import { feelElements } from './survival/elements'
import { feelPoison, feelTemperature } from './survival/exposure'
import { liveOnFood } from './survival/metabolism'
import { showZoneOnEntry } from './survival/zone-banner'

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
