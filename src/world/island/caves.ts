import { lerp, progress } from '../../core/geometry'
import { type Random, randomAt } from '../../core/random'
import { AIR } from '../../minecraft/block-states'
import { DEEPSLATE, shade, STONE } from '../palette'
import { blockIndex, MIN_Y } from '../terrain'
import type { Canvas } from './canvas'
import { CAVE_LAYERS, type CaveLayer, LAYER_HEIGHT } from './cave-layers'
import { type Bearings, type CaveMap, minTunnelDistance, MOUTH_DESCENT, TOP_LAYER, tunnelDistance } from './cave-map'
import { REACH } from './landform'
import { type Field, noiseField } from './noise'
import { choose } from './odds'
import { length } from './spots'
import type { Survey } from './survey'

/** The least depth of ground over a cave biome, and over any room. */
const COVER = 12
/** A layer's paths never run lower than this above its bottom, and its pools lie one block lower still. */
const PATH_LEVEL = 5
const PATH_ROLL = 3.5
const DEEPEST_POOL = 4
const ROOM = { chance: 0.6, smallest: 23, largest: 32, junction: 9, levelMiddle: 11, roughness: 0.2 }
const TUNNEL = { halfWidth: 3, bend: 15 }
/** A ramp belongs to the layer above until it has made the `handover` share of its descent. */
const RAMP = { halfWidth: 3.4, height: 6, handover: 0.35 }
/** How far into the rock a layer's own blocks reach. */
const LINING = 3
const TUNNEL_REACH = TUNNEL.halfWidth + 1 + LINING
/** The caves close this far from the start, short of the open sea. */
const EXTENT = REACH - 24
/** Each layer reads its own stretch of the noise. */
const FIELD_STRIDE = 4 * REACH
/** Shifts the patches on a wall from one height to the next, so that they do not run straight up it. */
const GRAIN = Float32Array.from({ length: 32 }, (_, y) => 0.25 * Math.sin((y * 2 * Math.PI * 5) / 32))

/** Hollows out the layers of the cave map. Each column of a layer has one floor and one roof. */
export class Caves {
  private readonly seed: number
  private readonly rolls: Field
  private readonly bends: Field
  private readonly walls: Field
  private readonly ledges: Field
  private readonly patches: Field
  /** Of the crossing last asked about, which the next column most likely shares. */
  private rooms = { u: NaN, v: NaN, radii: [0] }

  constructor(
    random: Random,
    private readonly survey: Survey,
    private readonly map: CaveMap,
  ) {
    this.seed = random.fork('caves').seed
    this.rolls = noiseField(random, 'cave rolls', 70)
    this.bends = noiseField(random, 'cave bends', 85)
    this.walls = noiseField(random, 'cave walls', 24, 2)
    this.ledges = noiseField(random, 'cave ledges', 34)
    this.patches = noiseField(random, 'cave patches', 15, 2)
  }

  /** The y below which a cell's column has cave biomes. It is on a boundary between cells. */
  biomesEndAt(x: number, z: number): number {
    if (length(x & ~3, z & ~3) > REACH - 8) return MIN_Y
    return Math.min(bottomOf(CAVE_LAYERS.length), (this.survey.lowestGroundNear(x, z) - COVER + 1) & ~3)
  }

  carve(canvas: Canvas): void {
    canvas.eachColumn((x, z) => {
      if (length(x, z) > EXTENT) return
      const bearings = this.map.locate(x, z)
      const highestRoof = this.biomesEndAt(x, z)
      for (let layer = 0; layer <= TOP_LAYER; layer++) this.carveLayer(canvas, x, z, layer, bearings, highestRoof)
      if (bearings.fromRamp < RAMP.halfWidth) this.carveRamp(canvas, x, z, bearings)
    })
  }

  private carveLayer(
    canvas: Canvas,
    x: number,
    z: number,
    layer: number,
    bearings: Bearings,
    highestRoof: number,
  ): void {
    const fieldX = x + layer * FIELD_STRIDE
    const fromMiddle = length(bearings.du, bearings.dv)
    const radius = this.roomRadius(layer, bearings)
    const isPastRoom = fromMiddle > radius * (1 + ROOM.roughness) + LINING
    if (isPastRoom && minTunnelDistance(bearings, TUNNEL.bend) > TUNNEL_REACH) return
    const fromTunnel = tunnelDistance(bearings, TUNNEL.bend * this.bends(fieldX, z))
    if (isPastRoom && fromTunnel > TUNNEL_REACH) return

    const wall = this.walls(fieldX, z)
    // Paths, ramps and the middles of rooms stay plain, which keeps them walkable and the pools away from their edges.
    const wildness = progress(Math.min(fromTunnel - 3, bearings.fromRamp - 6, fromMiddle - ROOM.levelMiddle), 0, 4)
    const pillar = wildness * Math.max(0, -wall - 0.35) * 60
    const inside = Math.max(
      radius * (1 + wall * ROOM.roughness) - fromMiddle - pillar,
      TUNNEL.halfWidth + wall - fromTunnel,
    )
    if (inside < -LINING) return

    const style = CAVE_LAYERS[layer]!
    const patch = this.patches(fieldX, z)
    const pathLevel = bottomOf(layer) + PATH_LEVEL
    const ledge = wildness === 0 ? 0 : Math.round(wildness * (6 * this.ledges(fieldX, z) - style.flooding))
    const floor = Math.max(pathLevel - DEEPEST_POOL, this.pathHeight(x, z, layer, bearings) + ledge)
    const vault = pathLevel + 4.5 + 3 * Math.sqrt(Math.max(0, inside)) + patch * Math.min(2.5, inside / 3)
    const roof = Math.floor(Math.min(vault, bottomOf(layer + 1) - 2, highestRoof))
    const isOpen = inside > 0 && roof > floor + 2
    lineWall(canvas, x, z, isOpen ? roof : floor, Math.min(roof + LINING, bottomOf(layer + 1) - 1), style, patch)
    if (!isOpen) return

    canvas.column(x, floor - 1, floor, z, shade(style.floor, patch))
    canvas.column(x, floor + 1, roof - 1, z, AIR)
    canvas.column(x, floor + 1, Math.min(pathLevel, roof) - 1, z, style.pools)
    const isOnRamp = bearings.fromRamp < RAMP.halfWidth && layerOnRamp(bearings) === layer
    if (isOnRamp || roof <= pathLevel + 1) return
    const size = randomAt(this.seed, x, roof, z)
    choose(style.overhead, randomAt(this.seed, z, roof, x))?.(canvas, x, z, Math.max(floor, pathLevel), roof, size)
    if (floor < pathLevel - 1) return
    const obstacle = wildness > 0.3 ? choose(style.offPath, randomAt(this.seed, z, floor, x)) : undefined
    const growth = obstacle ?? choose(style.anywhere, randomAt(this.seed, x, floor, z))
    growth?.(canvas, x, z, floor, roof, size)
  }

  /** A trench in the floor above, then a tunnel, then a causeway in the room below. */
  private carveRamp(canvas: Canvas, x: number, z: number, bearings: Bearings): void {
    const { rampLayer, fromRamp, descent } = bearings
    const isEntrance = rampLayer === TOP_LAYER
    if (isEntrance && descent === 0) return
    const style = CAVE_LAYERS[Math.min(TOP_LAYER, layerOnRamp(bearings))]!
    const top = isEntrance ? this.survey.groundAt(x, z) : this.pathHeight(x, z, rampLayer + 1, bearings)
    const bottom = this.pathHeight(x, z, rampLayer, bearings)
    // Far out at sea the top layer has no rooms, and its ramps would break through the sea bed.
    if (!isEntrance && top + RAMP.height > this.biomesEndAt(x, z)) return
    const floor = Math.round(lerp(top, bottom, descent))
    const roof = floor + Math.round(RAMP.height - (fromRamp / RAMP.halfWidth) ** 2 * 2)
    const paving = shade(style.floor, this.patches(x, z))
    for (let y = descent < RAMP.handover ? floor - 1 : bottom; y < floor; y++) canvas.add(x, y, z, paving)
    canvas.set(x, floor, z, paving)
    canvas.column(x, floor + 1, roof - 1, z, AIR)
    if (isEntrance && descent < MOUTH_DESCENT / 3) return
    choose(style.anywhere, randomAt(this.seed, x, floor, z))?.(canvas, x, z, floor, roof, 0)
  }

  private pathHeight(x: number, z: number, layer: number, { du, dv }: Bearings): number {
    const roll = PATH_ROLL * Math.max(0, this.rolls(x + layer * FIELD_STRIDE, z))
    return bottomOf(layer) + PATH_LEVEL + Math.floor(roll * progress(length(du, dv), ROOM.levelMiddle, 24))
  }

  private roomRadius(layer: number, { crossingU: u, crossingV: v }: Bearings): number {
    if (u !== this.rooms.u || v !== this.rooms.v) {
      const radii = CAVE_LAYERS.map((_, each) => {
        const roll = randomAt(this.seed, u, each, v)
        return roll < ROOM.chance ? lerp(ROOM.smallest, ROOM.largest, roll / ROOM.chance) : ROOM.junction
      })
      this.rooms = { u, v, radii }
    }
    return this.rooms.radii[layer]!
  }
}

export const caveBiomeAt = (y: number): number => CAVE_LAYERS[Math.floor((y - MIN_Y) / LAYER_HEIGHT)]!.biome

/** The y of feet in the middle of a layer's rooms. */
export const feetIn = (layer: number): number => bottomOf(layer) + PATH_LEVEL + 1

const layerOnRamp = ({ rampLayer, descent }: Bearings): number => rampLayer + (descent < RAMP.handover ? 1 : 0)

const bottomOf = (layer: number): number => MIN_Y + layer * LAYER_HEIGHT

/** Turns plain rock into the layer's own, and leaves ores to show. */
function lineWall(
  canvas: Canvas,
  x: number,
  z: number,
  from: number,
  to: number,
  style: CaveLayer,
  patch: number,
): void {
  const { blocks } = canvas
  for (let y = from; y <= to; y++) {
    const cell = blockIndex(x, y, z)
    if (blocks[cell] === STONE || blocks[cell] === DEEPSLATE) blocks[cell] = shade(style.walls, patch + GRAIN[y & 31]!)
  }
}
