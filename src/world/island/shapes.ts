import { type Point, lerp } from '../../core/geometry'
import { type Random, pickBy, randomAt } from '../../core/random'
import { AIR, type BlockState, blockState } from '../../minecraft/block-states'
import { type Palette, palette } from '../palette'
import type { Canvas } from './canvas'

/**
 * Something wider than a column. Every chunk that it reaches builds it from the same stream and keeps its own part,
 * so what it draws from the stream must never depend on what is on the canvas.
 */
export interface Feature {
  /** No block of it is further from its foot, along either axis. */
  readonly reach: number
  /** `foot` is the first block above the ground. */
  build(canvas: Canvas, foot: Point, random: Random): void
}

export const MAX_REACH = 9

export interface Wood {
  readonly log: BlockState
  /** Bark on every side, for branches. */
  readonly bough: BlockState
  readonly leaves: Palette
}

export const wood = (kind: string, ...leaves: string[]): Wood => ({
  log: blockState(`${kind}_log`),
  bough: blockState(`${kind}_wood`),
  leaves: palette(...(leaves.length > 0 ? leaves : [kind]).map((name) => `${name}_leaves[persistent=true]`)),
})

/** A level disc with a ragged rim. It fills only `medium`. */
export function disc(
  canvas: Canvas,
  x: number,
  y: number,
  z: number,
  radius: number,
  blocks: Palette,
  medium = AIR,
): void {
  const maxX = Math.min(Math.floor(x + radius), canvas.minX + 15)
  const maxZ = Math.min(Math.floor(z + radius), canvas.minZ + 15)
  for (let atZ = Math.max(Math.ceil(z - radius), canvas.minZ); atZ <= maxZ; atZ++) {
    for (let atX = Math.max(Math.ceil(x - radius), canvas.minX); atX <= maxX; atX++) {
      const spare = radius * radius - (atX - x) ** 2 - (atZ - z) ** 2
      if (spare < 0) continue
      const roll = randomAt(0, atX, y, atZ)
      if (radius < 2 || spare > roll * radius) canvas.add(atX, y, atZ, pickBy(roll, blocks), medium)
    }
  }
}

/** A mound of discs: `below` layers that widen up to `middle`, and `above` that narrow over it. */
export function dome(
  canvas: Canvas,
  middle: Point,
  radius: number,
  below: number,
  above: number,
  blocks: Palette,
  medium = AIR,
): void {
  for (let dy = -below; dy <= above; dy++) {
    const share = dy / ((dy < 0 ? below : above) + 0.5)
    disc(canvas, middle.x, middle.y + dy, middle.z, radius * Math.sqrt(1 - share * share), blocks, medium)
  }
}

export function line(canvas: Canvas, from: Point, to: Point, state: BlockState): void {
  const steps = Math.ceil(Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y), Math.abs(to.z - from.z)))
  for (let step = 0; step <= steps; step++) {
    const share = step / steps
    const y = Math.round(lerp(from.y, to.y, share))
    canvas.set(Math.round(lerp(from.x, to.x, share)), y, Math.round(lerp(from.z, to.z, share)), state)
  }
}

/** Blocks at even angles round `middle`, turned at random. */
export function around(middle: Point, count: number, radius: number, random: Random): Point[] {
  const turn = random.next()
  return Array.from({ length: count }, (_, i) => {
    const angle = 2 * Math.PI * (turn + i / count)
    return {
      x: Math.round(middle.x + radius * Math.cos(angle)),
      y: middle.y,
      z: Math.round(middle.z + radius * Math.sin(angle)),
    }
  })
}
