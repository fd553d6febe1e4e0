import { offset } from '../../core/geometry'
import type { BlockState } from '../../minecraft/block-states'
import { isWater } from '../../minecraft/block-traits'
import type { Player } from '../entities/player'

/** Water's surface lies this far below the top of its block. */
const FREEBOARD = 1 / 9

export function isHeadUnderWater({ world, eyes }: Player): boolean {
  return isWater(world.blockHolding(offset(eyes, 0, FREEBOARD, 0)))
}

/** Every block that the player's body is in. */
export function blocksTouching({
  world,
  x,
  y,
  z,
  size,
}: Pick<Player, 'world' | 'x' | 'y' | 'z' | 'size'>): BlockState[] {
  const half = size.width / 2 - 0.001
  const states = []
  for (let blockY = Math.floor(y); blockY < y + size.height; blockY++) {
    for (let blockX = Math.floor(x - half); blockX <= x + half; blockX++) {
      for (let blockZ = Math.floor(z - half); blockZ <= z + half; blockZ++)
        states.push(world.blockAt(blockX, blockY, blockZ))
    }
  }
  return states
}
