import { clamp } from '../../core/geometry'
import type { Random } from '../../core/random'
import { blockState } from '../../minecraft/block-states'
import { DEEPSLATE, STONE } from '../palette'
import type { Canvas } from './canvas'

const ore = (kind: string, lowest: number, highest: number, veinsPerChunk: number, size: number) => ({
  inStone: blockState(`${kind}_ore`),
  inDeepslate: blockState(`deepslate_${kind}_ore`),
  lowest,
  highest,
  veinsPerChunk,
  size,
})

const ORES = [
  ore('coal', 10, 190, 22, 12),
  ore('copper', -10, 70, 6, 10),
  ore('iron', -40, 72, 12, 8),
  ore('iron', 90, 200, 6, 8),
  ore('emerald', 100, 220, 5, 2),
  ore('lapis', -50, 20, 2, 6),
  ore('gold', -60, 10, 4, 7),
  ore('redstone', -62, -20, 4, 7),
  ore('diamond', -62, -36, 2, 5),
]

/** Each vein is a short random walk that stays in its chunk. */
export function scatterOres(canvas: Canvas, random: Random): void {
  const stream = random.fork('ores', canvas.minX, canvas.minZ)
  for (const { inStone, inDeepslate, lowest, highest, veinsPerChunk, size } of ORES) {
    for (let vein = 0; vein < veinsPerChunk; vein++) {
      let x = canvas.minX + stream.int(0, 15)
      let y = stream.int(lowest, highest)
      let z = canvas.minZ + stream.int(0, 15)
      for (let step = 0; step < size; step++) {
        canvas.add(x, y, z, inStone, STONE)
        canvas.add(x, y, z, inDeepslate, DEEPSLATE)
        const stride = stream.chance(0.5) ? 1 : -1
        if (step % 3 === 0) x = clamp(x + stride, canvas.minX, canvas.minX + 15)
        else if (step % 3 === 1) z = clamp(z + stride, canvas.minZ, canvas.minZ + 15)
        else y = clamp(y + stride, lowest, highest)
      }
    }
  }
}
