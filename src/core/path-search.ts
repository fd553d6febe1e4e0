import { Heap } from 'heap-js'
import { type Point, distance } from './geometry'

export interface PathQuery {
  readonly from: Point
  readonly to: Point
  readonly closeEnough: number
  /** The most places to look at. */
  readonly limit: number
  stepsFrom(place: Point): Iterable<Point>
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
  const keyOf = ({ x, y, z }: Point) => `${Math.floor(x)} ${Math.floor(y)} ${Math.floor(z)}`
  const open = new Heap<Visit>((a, b) => a.travelled + a.remaining - b.travelled - b.remaining)
  const closed = new Set<string>()
  let nearest: Visit = { place: from, travelled: 0, remaining: distance(from, to) }
  open.push(nearest)
  while (open.length > 0 && closed.size < limit && nearest.remaining > closeEnough) {
    const visit = open.pop()!
    if (closed.has(keyOf(visit.place))) continue
    closed.add(keyOf(visit.place))
    if (visit.remaining < nearest.remaining) nearest = visit
    for (const place of query.stepsFrom(visit.place)) {
      const travelled = visit.travelled + distance(visit.place, place)
      open.push({ place, previous: visit, travelled, remaining: distance(place, to) })
    }
  }
  const path: Point[] = []
  for (let visit = nearest; visit.previous; visit = visit.previous) path.push(visit.place)
  return { path: path.reverse(), visited: closed.size }
}
