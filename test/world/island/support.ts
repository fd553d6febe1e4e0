import { collisionHeight, isHarmful, isSolid, isWater } from '../../../src/minecraft/block-traits'
import { biomeName } from '../../../src/minecraft/registry'
import { Island } from '../../../src/world/island/island'
import { blockIndex, chunkKey } from '../../../src/world/terrain'

export const LOWLAND = /^(plains|sunflower_plains|(flower_|dark_|(old_growth_)?birch_)?forest|meadow|cherry_grove)$/
export const HAZARD = /desert|badlands|swamp|peaks|snowy_slopes|ice_spikes/
export const CAVES = ['lush_caves', 'dripstone_caves', 'basalt_deltas', 'deep_dark']
export const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
]

export const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1)

/** Degrees clockwise from north. */
export const bearingOf = (x, z) => ((Math.atan2(x, -z) * 180) / Math.PI + 360) % 360

/** An island, read a block at a time. */
export class Explorer {
  island
  chunks = new Map()

  constructor(seed) {
    this.island = new Island(seed)
  }

  block(x, y, z) {
    const key = chunkKey(x >> 4, z >> 4)
    if (!this.chunks.has(key)) this.chunks.set(key, this.island.chunkAt(x >> 4, z >> 4).blocks)
    return this.chunks.get(key)[blockIndex(x, y, z)]
  }

  surfaceBiome(x, z) {
    return biomeName(this.island.surfaceBiomeAt(x, z))
  }

  biome({ x, y, z }) {
    return biomeName(this.island.biomeAt(x, y, z))
  }

  /** The zone that the shipped rules give the ground here, before specks and rivers are shared out. */
  zone(x, z) {
    const biome = this.surfaceBiome(x, z)
    if (LOWLAND.test(biome)) {
      const bearing = bearingOf(x, z)
      if (Math.hypot(x, z) < 140) return 'button_isle'
      return bearing < 135 || bearing >= 330 ? 'eastvale' : bearing < 225 ? 'southwold' : 'westmarch'
    }
    return ZONES_BY_BIOME.find(([pattern]) => pattern.test(biome))?.[1]
  }

  isClear(x, y, z, height) {
    for (let up = 0; up < height; up++) {
      const state = this.block(x, y + up, z)
      if (isSolid(state) || isWater(state) || isHarmful(state)) return false
    }
    return true
  }

  canStand(x, y, z, height = 2) {
    const below = this.block(x, y - 1, z)
    return isSolid(below) && collisionHeight(below) <= 1 && !isHarmful(below) && this.isClear(x, y, z, height)
  }

  /** Floor within a block of `y` out to a radius of 6, with 6 clear blocks over it. */
  hasRoomToFight({ x, y, z }) {
    return everyInDisc(6, (dx, dz) => [0, 1, -1].some((dy) => this.canStand(x + dx, y + dy, z + dz, 6)))
  }

  /**
   * Walks in steps of one block up or down, never swimming, always from the place with the least `cost`. Gives the
   * first place that is a goal, or undefined if it finds none in `limit` steps.
   */
  walk(from, { isGoal, cost, mayEnter = () => true, limit = 20_000 }) {
    const byCost = [[from]]
    const seen = new Set()
    for (let least = 0, steps = 0; least < byCost.length && steps < limit;) {
      const at = byCost[least]?.pop()
      if (!at) {
        least++
        continue
      }
      if (isGoal(at)) return at
      steps++
      for (const next of this.stepsFrom(at)) {
        const key = `${next.x} ${next.y} ${next.z}`
        if (seen.has(key) || !mayEnter(next)) continue
        seen.add(key)
        const rank = Math.max(0, Math.round(cost(next)))
        ;(byCost[rank] ??= []).push(next)
        least = Math.min(least, rank)
      }
    }
    return undefined
  }

  stepsFrom(at) {
    return SIDES.flatMap(([dx, dz]) => {
      const [x, z] = [at.x + dx, at.z + dz]
      if (this.canStand(x, at.y, z)) return [{ x, y: at.y, z }]
      if (this.canStand(x, at.y - 1, z, 3)) return [{ x, y: at.y - 1, z }]
      return this.canStand(x, at.y + 1, z) && this.isClear(at.x, at.y, at.z, 3) ? [{ x, y: at.y + 1, z }] : []
    })
  }
}

const ZONES_BY_BIOME = [
  [/ocean|beach|shore/, 'shoals'],
  [/savanna/, 'eastvale'],
  [/jungle/, 'jungle'],
  [/swamp/, 'mangrove_mire'],
  [/desert|badlands/, 'sunscorch'],
  [/taiga|snowy_plains|^grove|windswept/, 'northwood'],
  [/peaks|snowy_slopes|ice_spikes/, 'frostpeak'],
]

export function everyInDisc(radius, test) {
  for (let dz = -radius; dz <= radius; dz++) {
    for (let dx = -radius; dx <= radius; dx++) if (dx * dx + dz * dz <= radius * radius && !test(dx, dz)) return false
  }
  return true
}

/** The points of a square grid that lie within `radius` of the origin. */
export function grid(radius, step) {
  const points = []
  everyInDisc(Math.floor(radius / step), (dx, dz) => points.push({ x: dx * step, z: dz * step }))
  return points
}

/** Groups the points of a grid that touch side to side, largest group first. */
export function clusters(points, step) {
  const left = new Map(points.map((point) => [chunkKey(point.x, point.z), point]))
  const found = []
  for (const [key, first] of left) {
    const cluster = [first]
    left.delete(key)
    for (const { x, z } of cluster) {
      for (const [dx, dz] of SIDES) {
        const next = chunkKey(x + dx * step, z + dz * step)
        if (left.has(next)) cluster.push(left.get(next))
        left.delete(next)
      }
    }
    found.push(cluster)
  }
  return found.sort((a, b) => b.length - a.length)
}
