import { attachment } from '../../core/attachment'
import { offset, type Point } from '../../core/geometry'
import { TokenBucket } from '../../core/token-bucket'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Mob } from '../../engine/entities/mob'
import type { Game } from '../../engine/game'
import { hasClearLine } from '../../engine/motion/collision'
import type { CreatureProfile } from './profile'

/** Path searches, in a burst and in each tick. Past these the answer is no, which is the safe one. */
const SEARCHES = { most: 8, rate: 2 }

const searchesIn = attachment((game: Game) => new TokenBucket(SEARCHES, () => game.now))

/** Whether it has a way to some place from which one of its moves would hurt the foe. */
export function canGetAt(game: Game, mob: Mob<CreatureProfile>, foe: LivingEntity): boolean {
  const { world, size, profile } = mob
  const range = Math.max(0, ...profile.moves.flatMap(({ power, range }) => (power > 0 ? range : [])))
  const strikesFrom = (place: Point) =>
    foe.gapTo({ x: place.x, y: place.y, z: place.z, size }) <= range &&
    [mob.eyes, mob.middle].some(({ y }) => hasClearLine(world, offset(place, 0, y - mob.y, 0), foe.eyes))
  return strikesFrom(mob) || (searchesIn(game).take(1) && strikesFrom(mob.mover.nearestPlaceTo(foe)))
}
