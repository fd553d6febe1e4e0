import { clamp } from '../core/geometry'
import { type BlockState, blockState } from '../minecraft/block-states'

/** Blocks that lie in patches. The first and last are the rarest, and a block may be named more than once. */
export type Palette = readonly BlockState[]

export const palette = (...names: string[]): Palette => names.map(blockState)

/** The choice for a value of a noise field. */
export function shade<T>(choices: readonly T[], noise: number): T {
  return choices[clamp(Math.floor((noise / 1.5 + 0.5) * choices.length), 0, choices.length - 1)]!
}

export const WATER = blockState('water')
export const STONE = blockState('stone')
export const DEEPSLATE = blockState('deepslate')
