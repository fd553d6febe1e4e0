import type { WeightedBlocks } from '../../content/raids/looks-schema'
import { remembered } from '../../core/collections'
import { distance, lerp } from '../../core/geometry'
import { randomAt } from '../../core/random'
import { blockState, type BlockState } from '../../minecraft/block-states'
import { mixOf } from '../dungeon/blocks/mix'
import type { Volume } from '../dungeon/blocks/volume'
import { CENTRE } from './plan'

/** One block, or a weighted mix. */
export type Material = string | WeightedBlocks
/** From the arena's centre, and from the layer in which feet stand. */
export type Place = readonly [x: number, up: number, z: number]

const SEED = 1

const stateOf = remembered(blockState)

/** A mix always gives the same block at the same place. */
export const blockFrom = (material: Material, x: number, y: number, z: number): BlockState =>
  typeof material === 'string' ? stateOf(material) : mixOf(material)(randomAt(SEED, x, y, z))

/** The shapes that arenas are made of. */
export class Sculptor {
  constructor(private readonly volume: Volume) {}

  put(x: number, up: number, z: number, material: Material): void {
    const [column, layer, row] = [Math.floor(CENTRE.x + x), Math.floor(up), Math.floor(CENTRE.z + z)]
    this.volume.set(column, layer, row, blockFrom(material, column, layer, row))
  }

  /** From `from` up to, but not including, `to`. */
  column(x: number, z: number, from: number, to: number, material: Material): void {
    for (let up = from; up < to; up++) this.put(x, up, z, material)
  }

  /** Both corners are included. */
  box([x0, from, z0]: Place, [x1, to, z1]: Place, material: Material): void {
    for (let z = z0; z <= z1; z++) for (let x = x0; x <= x1; x++) this.column(x, z, from, to + 1, material)
  }

  /** Layer on layer of discs, with these radii. */
  stack([x, up, z]: Place, radii: readonly number[], material: Material): void {
    radii.forEach((radius, layer) => {
      for (let atZ = Math.floor(z - radius); atZ <= z + radius; atZ++) {
        for (let atX = Math.floor(x - radius); atX <= x + radius; atX++) {
          if (Math.hypot(atX + 0.5 - x, atZ + 0.5 - z) <= radius) this.put(atX, up + layer, atZ, material)
        }
      }
    })
  }

  /** A straight shaft, which tapers from this radius to a point. With none, it is a line. */
  spike(from: Place, to: Place, radius: number, material: Material): void {
    const [start, end] = [from, to].map(([x, y, z]) => ({ x, y, z }))
    const steps = Math.ceil(2 * distance(start!, end!))
    for (let step = 0; step <= steps; step++) {
      const [x, up, z] = [0, 1, 2].map((axis) => lerp(from[axis]!, to[axis]!, step / steps)) as [number, number, number]
      this.put(x, up, z, material)
      this.stack([x, up, z], [radius * (1 - step / steps)], material)
    }
  }
}
