import { tickEffects } from '../combat/effects'
import { tickBattleState } from '../combat/statuses'
import type { Game } from '../game'
import { groundItemsIn } from '../items/ground-item'
import { projectilesIn } from './projectile'

// An entity whose tick fails is taken out of the world, since it would most likely fail on every tick.

export function tickMobs(game: Game): void {
  const { now } = game
  game.searchBudget.refill()
  for (const world of game.worlds) {
    for (const mob of world.mobs) {
      try {
        if (mob.mayHaveEffects) {
          tickEffects(game, mob)
          tickBattleState(game, mob)
        }
        if (now >= mob.idleUntil) mob.tick()
      } catch (error) {
        game.logFault(mob.name, error)
        mob.remove()
      }
    }
  }
}

export function tickObjects(game: Game): void {
  for (const world of game.worlds) {
    for (const objects of [projectilesIn(world), groundItemsIn(world)] as Set<{ tick(): void }>[]) {
      for (const object of objects) if (!game.runSafely('objects', () => object.tick())) objects.delete(object)
    }
  }
}
