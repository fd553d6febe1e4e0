import { LRUCache } from 'lru-cache'
import { lerp, offset, type Point, standingIn } from '../core/geometry'
import { findPath } from '../core/path-search'
import { collisionHeight, isHarmful, isWater } from '../minecraft/block-traits'
import { SIDES, towards } from '../minecraft/directions'
import { Island } from '../world/island/island'
import { blockIndex, chunkKey, type RawChunk, type Terrain } from '../world/terrain'

const LENGTH = 260
const PLACES_SEARCHED = 20_000
/** Spreads headings evenly, however many there are. */
const GOLDEN_ANGLE = 2.4

/** So many routes on the island of this seed, from each of the starts in turn. */
export function routesFrom(seed: number, starts: readonly Point[], length: number): Point[][] {
  const finder = new Routes(new Island(seed))
  return Array.from({ length }, (_, i) => finder.from(starts[i % starts.length]!, i * GOLDEN_ANGLE))
}

/** Finds ways that a player could really walk or swim, for clients that keep no world. */
export class Routes {
  private readonly chunks = new LRUCache<number, RawChunk>({ max: 100 })

  constructor(private readonly terrain: Terrain) {}

  /** Block by block, as far towards the heading as the land allows. */
  from(start: Point, heading: number): Point[] {
    const { path } = findPath({
      from: start,
      to: offset(start, LENGTH * Math.cos(heading), 0, LENGTH * Math.sin(heading)),
      closeEnough: LENGTH / 8,
      limit: PLACES_SEARCHED,
      stepsFrom: (place) =>
        SIDES.flatMap((side) => [0, 1, -1].map((rise) => offset(towards(place, side), 0, rise, 0))).filter(
          (next) =>
            this.holds(next) && this.isOpen(offset(next.y > place.y ? place : next, 0, next.y === place.y ? 1 : 2, 0)),
        ),
    })
    return [start, ...path].map(standingIn)
  }

  private holds(feet: Point): boolean {
    const below = this.stateAt(offset(feet, 0, -1, 0))
    const hasFooting = isWater(this.stateAt(feet)) || (collisionHeight(below) === 1 && !isHarmful(below))
    return hasFooting && this.isOpen(feet) && this.isOpen(offset(feet, 0, 1, 0))
  }

  private isOpen(at: Point): boolean {
    const state = this.stateAt(at)
    return collisionHeight(state) === 0 && !isHarmful(state)
  }

  private stateAt({ x, y, z }: Point): number {
    const key = chunkKey(x >> 4, z >> 4)
    const chunk = this.chunks.get(key) ?? this.terrain.chunkAt(x >> 4, z >> 4)
    this.chunks.set(key, chunk)
    return chunk.blocks[blockIndex(x, y, z)]!
  }
}

/** Where one is after `blocks` of walking a route to its end and back, again and again. */
export function placeAlong(route: readonly Point[], blocks: number): Point {
  const last = route.length - 1
  const along = last - Math.abs(last - (blocks % (2 * last) || 0))
  const [from, to] = [route[Math.floor(along)]!, route[Math.ceil(along)]!]
  const share = along % 1
  // Between two levels the body is over the step, and so at the higher.
  const y = share <= 0.2 ? from.y : share >= 0.8 ? to.y : Math.max(from.y, to.y)
  return { x: lerp(from.x, to.x, share), y, z: lerp(from.z, to.z, share) }
}
