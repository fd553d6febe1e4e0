import { distance, lerp, type Point } from '../../core/geometry'
import { collisionHeight, isEdgeways, isSeeThrough, isSolid } from '../../minecraft/block-traits'
import type { Blocks, Size } from './hitbox'

const TOUCHING = 1e-4
const SIGHT_STEP = 0.5

/** The top of the highest block that a body here would overlap, or undefined when it fits. */
export function obstruction(world: Blocks, size: Size, x: number, y: number, z: number): number | undefined {
  const half = size.width / 2 - TOUCHING
  let top: number | undefined
  for (let blockY = Math.floor(y + size.height - TOUCHING); blockY >= Math.floor(y) && top === undefined; blockY--) {
    for (let blockX = Math.floor(x - half); blockX <= x + half; blockX++) {
      for (let blockZ = Math.floor(z - half); blockZ <= z + half; blockZ++) {
        const state = world.blockAt(blockX, blockY, blockZ)
        if (!isSolid(state) || isEdgeways(state)) continue
        const reaches = blockY + collisionHeight(state)
        if (reaches > y + TOUCHING) top = Math.max(top ?? reaches, reaches)
      }
    }
  }
  return top
}

export function fits(world: Blocks, size: Size, { x, y, z }: Point): boolean {
  return obstruction(world, size, x, y, z) === undefined
}

/** Whether the edges and the middle of a body would all stay in their blocks. */
export function isAmongSameBlocks(size: Size, x: number, y: number, z: number, to: Point): boolean {
  const half = size.width / 2 - TOUCHING
  return (
    spansAlike(x - half, to.x - half, 2 * half) &&
    spansAlike(z - half, to.z - half, 2 * half) &&
    spansAlike(y, to.y, size.height - TOUCHING)
  )
}

const spansAlike = (a: number, b: number, length: number): boolean =>
  Math.floor(a) === Math.floor(b) &&
  Math.floor(a + length / 2) === Math.floor(b + length / 2) &&
  Math.floor(a + length) === Math.floor(b + length)

/** Leaves, bamboo and open doors do not count as being in the way. */
export function hasClearLine(world: Blocks, from: Point, to: Point): boolean {
  const steps = Math.ceil(distance(from, to) / SIGHT_STEP)
  const { x: fromX, y: fromY, z: fromZ } = from
  const { x: toX, y: toY, z: toZ } = to
  for (let step = 1; step < steps; step++) {
    const share = step / steps
    const y = lerp(fromY, toY, share)
    const blockY = Math.floor(y)
    const state = world.blockAt(Math.floor(lerp(fromX, toX, share)), blockY, Math.floor(lerp(fromZ, toZ, share)))
    if (y - blockY < collisionHeight(state) && !isSeeThrough(state)) return false
  }
  return true
}
