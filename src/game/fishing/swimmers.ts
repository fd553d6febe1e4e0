import { blockOf, flatDistance, offset, type Point, scaled, standingIn } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { isWater } from '../../minecraft/block-traits'
import { spawnAt } from '../creatures/spawner'
import type { WildCreature } from '../creatures/wild'

/** A hooked creature is drawn no nearer to the angler than this, in steps of this length. */
const HAUL = { until: 2.5, step: 0.5 }

const lastHooked = new WeakMap<Player, WildCreature>()

/**
 * Brings up a swimmer of the kind that could spawn at the hook just then, if any could, and sets it on the angler.
 * Each angler has one at a time, so no line fills the water with them.
 */
export function hookSwimmer(game: Game, angler: Player, hook: Point): WildCreature | undefined {
  const { island, gamerules, rules } = game
  const before = lastHooked.get(angler)
  const isFighting = before?.isAlive && before.target
  if (!gamerules.doMobSpawning || island.mobs.size >= rules.spawning.in_all || isFighting) return undefined
  const [surface, deeper] = [blockOf(hook), offset(blockOf(hook), 0, -1, 0)]
  const at = standingIn(isWater(island.blockHolding(deeper)) ? deeper : surface)
  const creature = spawnAt(game, { at, habitat: 'water' })
  if (!creature) return undefined
  if (before?.isAlive) before.remove()
  lastHooked.set(angler, creature)
  haulIn(creature, angler)
  creature.reactToAttack(angler)
  game.burst(creature, 'splash', 20)
  return creature
}

/** As far as the water lets it come. */
function haulIn(creature: WildCreature, angler: Player): void {
  const way = { x: angler.x - creature.x, y: 0, z: angler.z - creature.z }
  const length = flatDistance(creature, angler)
  const { x, z } = scaled(way, HAUL.step / length)
  for (let left = length; left > HAUL.until; left -= HAUL.step) if (!creature.mover.stepBy(x, 0, z)) break
  creature.world.mobs.place(creature)
}
