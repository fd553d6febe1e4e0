import { type Point, flatDistance } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Game } from '../game'
import { pointRound } from '../motion/figures'
import type { World } from '../world/world'
import type { LivingEntity } from '../entities/mob'

const REDRAW_EVERY = SECOND / 4
const MARKS_PER_BLOCK = 5

export interface Circle {
  readonly world: World
  readonly centre: Point
  readonly radius: number
}

/** Warns of a blast with a ring of flames. Call it on every tick of the warning. */
export function markCircle(game: Game, { world, centre, radius }: Circle): void {
  if (!game.every(REDRAW_EVERY)) return
  const length = Math.round(radius * MARKS_PER_BLOCK)
  const at = Array.from({ length }, (_, mark) => pointRound(centre, radius, (2 * Math.PI * mark) / length, 0.3))
  game.events.emit('particles', { world, at, name: 'flame' })
}

/** Shows a blast, and returns the players and companions that it catches. */
export function blast(game: Game, circle: Circle): LivingEntity[] {
  const { world, centre, radius } = circle
  game.events.emit('particles', { world, at: [centre], name: 'explosion', count: 12, spread: radius / 2 })
  game.events.emit('sound', { world, at: centre, name: 'entity.generic.explode' })
  return challengersIn(world).filter((fighter) => covers(circle, fighter))
}

export function covers({ centre, radius }: Circle, at: Point): boolean {
  return flatDistance(centre, at) <= radius && Math.abs(centre.y - at.y) <= radius
}

/** The players and their companions that can be hurt. */
export function challengersIn(world: World): LivingEntity[] {
  const all = [...world.players].flatMap((player) => (player.companion ? [player, player.companion] : player))
  return all.filter((fighter) => fighter.isVulnerable)
}
