import { clamp, lerp } from '../../core/geometry'
import { pickBy, Random, randomAt } from '../../core/random'
import { blockState } from '../../minecraft/block-states'
import { palette } from '../palette'
import { chunkKey, SEA_LEVEL } from '../terrain'
import type { Canvas } from './canvas'
import { noiseField } from './noise'
import { length, type Spot } from './spots'
import type { Survey } from './survey'

type Segment = readonly [from: Spot, to: Spot]

interface Leg {
  readonly from: Spot
  readonly to: Spot
  /** How far it may wander from the straight line. */
  readonly sway: number
}

const BRIDGEHEAD = { x: 0, z: 96 }
const LANDING = { x: 0, z: 176 }
const FORK = { x: 0, z: 250 }
const LEGS: readonly Leg[] = [
  { from: { x: 0, z: 4 }, to: BRIDGEHEAD, sway: 12 },
  { from: BRIDGEHEAD, to: LANDING, sway: 0 },
  { from: LANDING, to: FORK, sway: 10 },
  { from: FORK, to: { x: 230, z: 540 }, sway: 35 }, // to the Jungle
  { from: FORK, to: { x: -320, z: 40 }, sway: 20 }, // to Westmarch
  { from: FORK, to: { x: 380, z: 40 }, sway: 20 }, // over the strait to Eastvale
]
const SEGMENT_LENGTH = 6
/** Nothing needs to know of a trail that is further off. */
const NOTICE = 12
const PATH_HALF_WIDTH = 1.6
const DECK_HALF_WIDTH = 2.3
const RAIL_HALF_WIDTH = 3.4
const ARCH_HALF_STEPS = 5
const PIER_SPACING = 8

export const PATH = palette('dirt_path', 'dirt_path', 'dirt_path', 'dirt_path', 'dirt_path', 'coarse_dirt')
const PLANKS = blockState('spruce_planks')
const SLAB = blockState('spruce_slab')
const PIER = blockState('stripped_spruce_log')
const LANTERN = blockState('lantern')
const FENCE = blockState('spruce_fence')
const SIDES = [
  ['north', 0, -1],
  ['east', 1, 0],
  ['south', 0, 1],
  ['west', -1, 0],
] as const
/** Indexed by a bit for each side that joins another rail, in the order of `SIDES`. */
const RAILS = Array.from({ length: 16 }, (_, joins) =>
  blockState(`spruce_fence[${SIDES.map(([side], bit) => `${side}=${String((joins & (1 << bit)) !== 0)}`).join()}]`),
)

/** Points along every trail of a seed's island, `SEGMENT_LENGTH` or so apart. */
export function trailPoints(seed: number): Spot[] {
  return layTrails(Random.seeded(seed).fork('island')).map(([, to]) => to)
}

/** The paths that lead from the camp to the first zones, with a bridge wherever they meet water. */
export class Trails {
  private readonly seed: number
  private readonly byChunk = new Map<number, Segment[]>()

  constructor(
    random: Random,
    private readonly survey: Survey,
  ) {
    this.seed = random.fork('trails').seed
    for (const segment of layTrails(random)) this.index(segment)
  }

  distance(x: number, z: number): number {
    const middle = this.nearest(x, z)
    return middle ? length(x - middle.x, z - middle.z) : Infinity
  }

  draw(canvas: Canvas): void {
    if (!this.byChunk.has(chunkKey(canvas.minX >> 4, canvas.minZ >> 4))) return
    canvas.eachColumn((x, z) => {
      const distance = this.distance(x, z)
      if (distance > RAIL_HALF_WIDTH) return
      const ground = this.survey.groundAt(x, z)
      const roll = randomAt(this.seed, x, 0, z)
      if (ground < SEA_LEVEL) this.drawBridge(canvas, x, z, ground)
      else if (distance < PATH_HALF_WIDTH + roll / 2) canvas.set(x, ground, z, pickBy(roll, PATH))
      else if (distance > DECK_HALF_WIDTH && roll < 0.015) {
        canvas.column(x, ground + 1, ground + 2, z, FENCE)
        canvas.set(x, ground + 3, z, LANTERN)
      }
    })
  }

  /** The deck arches as the water under its middle deepens, in half steps that need no jump. */
  private drawBridge(canvas: Canvas, x: number, z: number, bed: number): void {
    const middle = this.nearest(x, z)!
    const depth = SEA_LEVEL - this.survey.groundAt(Math.round(middle.x), Math.round(middle.z))
    const halfSteps = clamp(depth - 1, 0, ARCH_HALF_STEPS)
    const deck = SEA_LEVEL + 1 + (halfSteps >> 1)
    if (!this.isRail(x, z)) {
      canvas.set(x, deck, z, halfSteps & 1 ? PLANKS : SLAB)
    } else if (Math.round(Math.abs(middle.x) + middle.z) % PIER_SPACING === 0) {
      canvas.column(x, bed, deck + 1, z, PIER)
      canvas.set(x, deck + 2, z, LANTERN)
    } else {
      const joins = SIDES.reduce((bits, [, dx, dz], bit) => (this.isRail(x + dx, z + dz) ? bits | (1 << bit) : bits), 0)
      canvas.set(x, deck, z, PLANKS)
      canvas.set(x, deck + 1, z, RAILS[joins]!)
    }
  }

  private isRail(x: number, z: number): boolean {
    const distance = this.distance(x, z)
    return distance > DECK_HALF_WIDTH && distance <= RAIL_HALF_WIDTH && this.survey.groundAt(x, z) < SEA_LEVEL
  }

  private nearest(x: number, z: number): Spot | undefined {
    const segments = this.byChunk.get(chunkKey(x >> 4, z >> 4))
    if (!segments) return undefined
    let nearest: Spot | undefined
    let least = Infinity
    for (const [from, to] of segments) {
      const dx = to.x - from.x
      const dz = to.z - from.z
      const share = clamp(((x - from.x) * dx + (z - from.z) * dz) / (dx * dx + dz * dz), 0, 1)
      const distance = length(from.x + dx * share - x, from.z + dz * share - z)
      if (distance >= least) continue
      least = distance
      nearest = { x: from.x + dx * share, z: from.z + dz * share }
    }
    return nearest
  }

  private index(segment: Segment): void {
    const [{ x, z }] = segment
    const margin = NOTICE + SEGMENT_LENGTH
    for (let chunkZ = (z - margin) >> 4; chunkZ <= (z + margin) >> 4; chunkZ++) {
      for (let chunkX = (x - margin) >> 4; chunkX <= (x + margin) >> 4; chunkX++) {
        const key = chunkKey(chunkX, chunkZ)
        this.byChunk.set(key, [...(this.byChunk.get(key) ?? []), segment])
      }
    }
  }
}

function layTrails(random: Random): Segment[] {
  const wander = noiseField(random, 'wander', 130, 2)
  const segments: Segment[] = []
  for (const { from, to, sway } of LEGS) {
    const span = length(to.x - from.x, to.z - from.z)
    const steps = Math.ceil(span / SEGMENT_LENGTH)
    let last = from
    for (let step = 1; step <= steps; step++) {
      const x = lerp(from.x, to.x, step / steps)
      const z = lerp(from.z, to.z, step / steps)
      const aside = (sway * wander(x, z) * Math.sin((Math.PI * step) / steps)) / span
      const next = { x: x + aside * (to.z - from.z), z: z - aside * (to.x - from.x) }
      segments.push([last, next])
      last = next
    }
  }
  return segments
}
