import { AIR, blockState } from '../../minecraft/block-states'
import { MIN_Y, type RawChunk, blockIndex } from '../terrain'

const BEDROCK = blockState('bedrock')
const DEEPSLATE = blockState('deepslate')
/** Before 1.18, the world's floor of bedrock lay from y 0 up to here. */
const OLD_FLOOR_TOP = 4

/**
 * Land from before 1.18 hangs over nothing until Minecraft generates what lies under y 0. This puts plain rock there and,
 * as Minecraft does, opens the old floor and leaves a void where there was one. Returns whether there was anything to do.
 */
export function fillBelowZero({ blocks }: RawChunk): boolean {
  if (blocks.subarray(0, blockIndex(0, 0, 0)).some((block) => block !== AIR)) return false
  for (let z = 0; z < 16; z++) {
    for (let x = 0; x < 16; x++) {
      if (blocks[blockIndex(x, 0, z)] === AIR) continue
      for (let y = MIN_Y; y <= OLD_FLOOR_TOP; y++) {
        const cell = blockIndex(x, y, z)
        if (y < 0 || blocks[cell] === BEDROCK) blocks[cell] = y === MIN_Y ? BEDROCK : DEEPSLATE
      }
    }
  }
  return true
}
