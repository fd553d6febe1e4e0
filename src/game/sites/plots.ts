import type { Zone } from '../../content/zones-schema'
import { remembered } from '../../core/collections'
import { blockOf, offset } from '../../core/geometry'
import { Random } from '../../core/random'
import type { Place } from '../../world/chunk-area'
import { length, spotAt } from '../../world/island/spots'
import { SEA_LEVEL } from '../../world/terrain'
import type { Land, Whereabouts } from './site'

// The usual ways to choose whereabouts. They read only the layout, and give none for a zone that the world lacks.

const RANGE = { nearArrival: 28, onSurface: 40, inCave: 56 }
const FROM_ARRIVAL = { nearest: 40, furthest: 160, tries: 24 }

/** How far a scattered place may move from the middle of its square to be on land, and how far out to sea it may be. */
const SCATTER = { toLand: 48, toSea: 96, step: 16 }

export function nearArrival({ layout }: Land, zone: Zone): Whereabouts[] {
  const near = layout.sitesOf(zone)?.arrival
  if (!near) return []
  const ground = zone.cave ? 'cave' : 'land'
  return [{ zone, near, ground, range: zone.cave ? RANGE.inCave : RANGE.nearArrival, isNeeded: true }]
}

/** A short walk from the zone's arrival, on land or in its cave. Each `salt` gives another place. */
export function somewhereIn(land: Land, zone: Zone, salt: string): Whereabouts[] {
  const random = Random.seeded(land.seed).fork(salt)
  return nearArrival(land, zone).map((arrival) => {
    for (let tries = 0; tries < FROM_ARRIVAL.tries; tries++) {
      const step = spotAt(random.between(0, 360), random.between(FROM_ARRIVAL.nearest, FROM_ARRIVAL.furthest))
      const near = blockOf(offset(arrival.near, step.x, 0, step.z))
      if (zone.cave) return { ...arrival, near }
      const there = surfaceAt(land, near)
      if (there.zone === zone && there.ground === 'land') return { ...there, isNeeded: true }
    }
    return arrival
  })
}

/** One in each square of a grid over the surface: on land if it has any, and else in the sea, if land is in sight. */
export function scattered(land: Land, spacing: number): Whereabouts[] {
  return squaresOf(land, spacing).flatMap(({ name, middle }) => {
    const shore = nearestLand(land, middle, SCATTER.toSea)
    if (!shore) return []
    const isOnLand = Math.hypot(shore.x - middle.x, shore.z - middle.z) <= SCATTER.toLand
    return { ...surfaceAt(land, isOnLand ? shore : middle), name, mayStray: true }
  })
}

/** The same for a cave zone, under the land. Where that cave is not, nothing is built. */
export function scatteredBelow(land: Land, zone: Zone, spacing: number): Whereabouts[] {
  return nearArrival(land, zone).flatMap(({ near: { y }, range }) =>
    squaresOf(land, spacing)
      .filter(({ middle }) => isDry(land, middle))
      .map(({ name, middle }) => ({
        zone,
        near: { ...middle, y },
        range,
        ground: 'cave' as const,
        name: `${name} in ${zone.biomes[0]}`,
      })),
  )
}

export function surfaceAt({ layout }: Land, { x, z }: Place): Whereabouts {
  const y = layout.groundAt(x, z)
  const near = { x, y: Math.max(y, SEA_LEVEL) + 1, z }
  return { zone: layout.surfaceZoneAt(x, z), near, range: RANGE.onSurface, ground: y < SEA_LEVEL ? 'water' : 'land' }
}

/** The steps east and south to the points of a grid that are in range, nearest first. */
export function stepsWithin(range: number, step: number): Place[] {
  const count = Math.floor(range / step)
  const line = Array.from({ length: 2 * count + 1 }, (_, i) => (i - count) * step)
  return line
    .flatMap((x) => line.map((z) => ({ x, z })))
    .filter(({ x, z }) => length(x, z) <= range)
    .sort((a, b) => length(a.x, a.z) - length(b.x, b.z))
}

/** The start is at a corner of four squares, so that none has its middle in the camp. */
function squaresOf({ layout }: Land, spacing: number): { name: string; middle: Place }[] {
  const { bounds, start } = layout.data
  const along = (min: number, max: number, origin: number) => {
    const first = Math.ceil((min - origin) / spacing - 0.5)
    return Array.from({ length: Math.ceil((max - origin) / spacing - 0.5) - first }, (_, i) => first + i)
  }
  return along(bounds.minZ, bounds.maxZ, start.z).flatMap((row) =>
    along(bounds.minX, bounds.maxX, start.x).map((column) => ({
      name: `${column} ${row}`,
      middle: { x: start.x + Math.floor((column + 0.5) * spacing), z: start.z + Math.floor((row + 0.5) * spacing) },
    })),
  )
}

const shoreSteps = remembered((range: number) => stepsWithin(range, SCATTER.step))

function nearestLand(land: Land, { x, z }: Place, range: number): Place | undefined {
  const step = shoreSteps(range).find((each) => isDry(land, { x: x + each.x, z: z + each.z }))
  return step && { x: x + step.x, z: z + step.z }
}

const isDry = ({ layout }: Land, { x, z }: Place): boolean => layout.groundAt(x, z) >= SEA_LEVEL
