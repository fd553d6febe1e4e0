import { pickBy } from '../../core/random'
import { blockState } from '../../minecraft/block-states'
import { WATER, palette, shade } from '../palette'
import { SEA_LEVEL } from '../terrain'
import type { Canvas } from './canvas'

/** Something one column wide that starts at `y`. `size` is a roll from 0 to 1, and `patch` a noise field's value. */
export type Plant = (canvas: Canvas, x: number, y: number, z: number, size: number, patch: number) => void

/** One of these blocks, the same one throughout a patch. */
export function small(...names: string[]): Plant {
  const kinds = palette(...names)
  return (canvas, x, y, z, _size, patch) => canvas.add(x, y, z, shade(kinds, patch))
}

export function tall(name: string): Plant {
  const lower = blockState(`${name}[half=lower]`)
  const upper = blockState(`${name}[half=upper]`)
  return (canvas, x, y, z) => {
    if (canvas.get(x, y, z) !== canvas.get(x, y + 1, z)) return
    canvas.set(x, y, z, lower)
    canvas.set(x, y + 1, z, upper)
  }
}

/** Keeps a plant to drifts, with none between them. */
export function inDrifts(plant: Plant): Plant {
  return (canvas, x, y, z, size, patch) => {
    if (Math.abs(patch) > 0.4) plant(canvas, x, y, z, size, patch)
  }
}

export function submerged(...names: string[]): Plant {
  const kinds = palette(...names)
  return (canvas, x, y, z, size) => canvas.add(x, y, z, pickBy(size, kinds), WATER)
}

const KELP_STEM = blockState('kelp_plant')
const KELP_TIP = blockState('kelp')
const LILY_PAD = blockState('lily_pad')

export const kelp: Plant = (canvas, x, y, z, size, patch) => {
  const top = Math.floor(y + (SEA_LEVEL - y) * (0.4 + 0.6 * size))
  if (patch < 0 || top <= y) return
  for (let stem = y; stem < top; stem++) canvas.add(x, stem, z, KELP_STEM, WATER)
  canvas.add(x, top, z, KELP_TIP, WATER)
}

export const lilyPad: Plant = (canvas, x, _y, z) => canvas.add(x, SEA_LEVEL + 1, z, LILY_PAD)
