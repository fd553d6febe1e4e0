import { progress } from '../../core/geometry'
import { type Random, randomAt } from '../../core/random'
import { chunkKey } from '../terrain'
import { CAVE_LAYERS } from './cave-layers'
import { type Field, noiseField } from './noise'
import { length, type Spot } from './spots'

/** Where a column lies on the cave map. */
export interface Bearings {
  /** The nearest crossing, and the way from it to the column. */
  readonly crossingU: number
  readonly crossingV: number
  readonly du: number
  readonly dv: number
  /** The share of a tunnel's bend that it has here, in u and in v. */
  readonly swingU: number
  readonly swingV: number
  /** The layer down to which the ramp of this square leads. */
  readonly rampLayer: number
  /** Infinite if the square has no ramp. */
  readonly fromRamp: number
  /** How far down the ramp has come here, from 0 to 1. */
  readonly descent: number
}

/** Whether the ground at a place may be opened by an entrance that has made this much of its descent. */
export type MayOpen = (x: number, z: number, descent: number) => boolean

/** The two ends of a ramp. Its head is a few steps before its floor starts to fall. */
export interface Ramp {
  readonly head: Spot
  readonly foot: Spot
}

const CROSSING_SPACING = 80
export const TOP_LAYER = CAVE_LAYERS.length - 1
/** An entrance that has come this far down is well under the ground. */
export const MOUTH_DESCENT = 0.22

const SWAY = 18
/** The share of a ramp, at each end, that is level. */
const LANDING = 0.11
/** In squares. */
const RAMP_SEARCH = 7

const DIAGONALS = [0, 1, 2, 3]

/**
 * The plan that all layers share: a square grid on a map (u, v) that has been pushed about. Tunnels follow its lines
 * and rooms lie at its crossings, so everything is connected. Across each square a ramp runs from corner to corner and
 * down one layer, and the ramps to the top layer start from the surface.
 */
export class CaveMap {
  private readonly seed: number
  private readonly swayU: Field
  private readonly swayV: Field
  private readonly rampCorners = new Map<number, number | null>()

  constructor(
    random: Random,
    private readonly mayOpen: MayOpen,
  ) {
    this.seed = random.fork('ramps').seed
    this.swayU = noiseField(random, 'sway u', 190, 2)
    this.swayV = noiseField(random, 'sway v', 190, 2)
  }

  locate(x: number, z: number): Bearings {
    const u = (x + SWAY * this.swayU(x, z)) / CROSSING_SPACING
    const v = (z + SWAY * this.swayV(x, z)) / CROSSING_SPACING
    const squareU = Math.floor(u)
    const squareV = Math.floor(v)
    const corner = this.rampCorner(squareU, squareV)
    const alongU = mirrored(u - squareU, (corner ?? 0) & 1)
    const alongV = mirrored(v - squareV, (corner ?? 0) & 2)
    const du = (u - Math.round(u)) * CROSSING_SPACING
    const dv = (v - Math.round(v)) * CROSSING_SPACING
    return {
      crossingU: Math.round(u),
      crossingV: Math.round(v),
      du,
      dv,
      swingU: swingAt(dv),
      swingV: swingAt(du),
      rampLayer: rampLayerOf(squareU, squareV),
      fromRamp: corner === null ? Infinity : Math.abs(alongU - alongV) * CROSSING_SPACING * Math.SQRT1_2,
      descent: descentAt((alongU + alongV) / 2),
    }
  }

  /** Whether an entrance breaks the ground within `margin` of its middle line here. */
  isNearMouth(x: number, z: number, margin: number): boolean {
    const { rampLayer, fromRamp, descent } = this.locate(x, z)
    return rampLayer === TOP_LAYER && fromRamp < margin && descent < MOUTH_DESCENT
  }

  /** The ramps down to a layer, roughly the nearest to a place first. */
  *rampsTo(layer: number, { x, z }: Spot): Generator<Ramp> {
    const [u, v] = [x / CROSSING_SPACING, z / CROSSING_SPACING]
    const steps = Array.from({ length: 2 * RAMP_SEARCH + 1 }, (_, i) => i - RAMP_SEARCH)
    const squares = steps
      .flatMap((du) => steps.map((dv) => [Math.floor(u) + du, Math.floor(v) + dv] as const))
      .filter((square) => rampLayerOf(...square) === layer)
      .sort((a, b) => length(a[0] + 0.5 - u, a[1] + 0.5 - v) - length(b[0] + 0.5 - u, b[1] + 0.5 - v))
    for (const [squareU, squareV] of squares) {
      const corner = this.rampCorner(squareU, squareV)
      if (corner === null) continue
      const at = (along: number) =>
        this.placeOf(squareU + mirrored(along, corner & 1), squareV + mirrored(along, corner & 2))
      yield { head: at(LANDING / 2), foot: at(1) }
    }
  }

  /** The corner at which a square's ramp has its top: one bit for the far side in u, and one for v. */
  private rampCorner(squareU: number, squareV: number): number | null {
    const key = chunkKey(squareU, squareV)
    let corner = this.rampCorners.get(key)
    if (corner === undefined) {
      const first = Math.floor(randomAt(this.seed, squareU, 0, squareV) * DIAGONALS.length)
      const isEntrance = rampLayerOf(squareU, squareV) === TOP_LAYER
      const corners = DIAGONALS.map((turn) => turn ^ first)
      corner = corners.find((choice) => !isEntrance || this.suitsEntrance(squareU, squareV, choice)) ?? null
      this.rampCorners.set(key, corner)
    }
    return corner
  }

  private suitsEntrance(squareU: number, squareV: number, corner: number): boolean {
    for (let along = LANDING / 2; along < 1 - LANDING; along += 0.03) {
      const { x, z } = this.placeOf(squareU + mirrored(along, corner & 1), squareV + mirrored(along, corner & 2))
      if (!this.mayOpen(Math.round(x), Math.round(z), descentAt(along))) return false
    }
    return true
  }

  /** Undoes the sway, by closing in on the answer. */
  private placeOf(u: number, v: number): Spot {
    let x = u * CROSSING_SPACING
    let z = v * CROSSING_SPACING
    for (let round = 0; round < 6; round++) {
      x = u * CROSSING_SPACING - SWAY * this.swayU(x, z)
      z = v * CROSSING_SPACING - SWAY * this.swayV(x, z)
    }
    return { x, z }
  }
}

/** How far a column is from the nearest tunnel's middle. Tunnels swing aside by `bend`, most of all halfway along. */
export function tunnelDistance({ du, dv, swingU, swingV }: Bearings, bend: number): number {
  return Math.min(Math.abs(du + bend * swingU), Math.abs(dv + bend * swingV))
}

/** The least that `tunnelDistance` can be, for a bend of up to this much either way. */
export function minTunnelDistance({ du, dv, swingU, swingV }: Bearings, bend: number): number {
  return Math.min(Math.abs(du) - bend * swingU, Math.abs(dv) - bend * swingV)
}

const swingAt = (along: number): number => Math.sin((Math.PI * along) / CROSSING_SPACING) ** 2

const rampLayerOf = (squareU: number, squareV: number): number => (squareU & 1) + 2 * (squareV & 1)

const mirrored = (share: number, flag: number): number => (flag === 0 ? share : 1 - share)

const descentAt = (along: number): number => progress(along, LANDING, 1 - LANDING)
