import type { WeightedBlocks } from '../../../content/raids/looks-schema'
import { type BlockState, blockState } from '../../../minecraft/block-states'

/** Gives a block for a roll from 0 up to 1. */
export type Mix = (roll: number) => BlockState

const mixes = new WeakMap<WeightedBlocks, Mix>()

export function mixOf(weights: WeightedBlocks): Mix {
  let mix = mixes.get(weights)
  if (!mix) {
    const states = Object.keys(weights).map(blockState)
    let total = 0
    const limits = Object.values(weights).map((weight) => (total += weight))
    mix = (roll) => {
      let i = 0
      while (limits[i]! <= roll * total) i++
      return states[i]!
    }
    mixes.set(weights, mix)
  }
  return mix
}
