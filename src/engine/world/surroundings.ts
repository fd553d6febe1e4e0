import type { BlockState } from '../../minecraft/block-states'
import type { Player } from '../entities/player'
import { fluidAt } from './currents'

export function isHeadUnderWater({ world, eyes }: Player): boolean {
  return fluidAt(world, eyes)?.kind === 'water'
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
