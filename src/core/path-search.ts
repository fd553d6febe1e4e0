import { Heap } from 'heap-js'
import { type Point, distance } from './geometry'

export interface PathQuery {
  readonly from: Point
  readonly to: Point
  readonly closeEnough: number
  /** The most places to look at. */
  readonly limit: number
  /** It may leave out the steps to places that are already known. */
  stepsFrom(place: Point, isKnown: (place: Point) => boolean): Iterable<Point>
}

interface Visit {
  readonly place: Point
  readonly previous?: Visit
  readonly travelled: number
  readonly remaining: number
}

/** A* search. When the goal is out of reach, the path leads to the nearest place that was found. */
export function findPath(query: PathQuery): { path: Point[]; visited: number } {
  const { from, to, closeEnough, limit } = query
  // Ten bits for each axis tell apart all places within 512 blocks of each other.
  const keyOf = ({ x, y, z }: Point) =>
    ((Math.floor(x) & 1023) << 20) | ((Math.floor(y) & 1023) << 10) | (Math.floor(z) & 1023)
  const open = new Heap<Visit>((a, b) => a.travelled + a.remaining - b.travelled - b.remaining)
  const closed = new Set<number>()
  const isKnown = (place: Point) => closed.has(keyOf(place))
  let nearest: Visit = { place: from, travelled: 0, remaining: distance(from, to) }
  open.push(nearest)
  while (open.length > 0 && closed.size < limit && nearest.remaining > closeEnough) {
    const visit = open.pop()!
    if (isKnown(visit.place)) continue
    closed.add(keyOf(visit.place))
    if (visit.remaining < nearest.remaining) nearest = visit
    for (const place of query.stepsFrom(visit.place, isKnown)) {
      const travelled = visit.travelled + distance(visit.place, place)
      open.push({ place, previous: visit, travelled, remaining: distance(place, to) })
    }
  }
  const path: Point[] = []
  for (let visit = nearest; visit.previous; visit = visit.previous) path.push(visit.place)
  return { path: path.reverse(), visited: closed.size }
}
