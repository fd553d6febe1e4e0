import { AIR, type BlockState, blockState } from './block-states'
import { isLava, isWater } from './block-traits'

export type FluidKind = 'water' | 'lava'

/** The water or lava in one block. */
export interface Fluid {
  readonly kind: FluidKind
  /** From 1 to `MAX_AMOUNT`. */
  readonly amount: number
  readonly isSource: boolean
  /** It is fed from above. */
  readonly isFalling: boolean
}

export const MAX_AMOUNT = 8
/** The states of each are its levels: 0 for a source, 1 to 7 ever shallower, and from 8 on falling. */
export const SOURCE_OF: Readonly<Record<FluidKind, BlockState>> = {
  water: blockState('water'),
  lava: blockState('lava'),
}
const LEVELS = 16

const BY_LEVEL = { water: levelsOf('water'), lava: levelsOf('lava') }

/** A waterlogged block, or a plant of the sea, holds a source. */
export function fluidIn(state: BlockState): Fluid | undefined {
  if (isLava(state)) return BY_LEVEL.lava[state - SOURCE_OF.lava]
  return isWater(state) ? BY_LEVEL.water[isBareFluid(state) ? state - SOURCE_OF.water : 0] : undefined
}

/** Water or lava with nothing standing in it. */
export function isBareFluid(state: BlockState): boolean {
  return isLava(state) || (state >= SOURCE_OF.water && state < SOURCE_OF.water + LEVELS)
}

export const isSource = (state: BlockState): boolean => fluidIn(state)?.isSource === true
export const isWaterSource = (state: BlockState): boolean => isWater(state) && isSource(state)
export const isFlowing = (state: BlockState): boolean => fluidIn(state)?.isSource === false

/** What is left when a block is taken away: the water that it stood in, or else air. */
export const drained = (state: BlockState): BlockState => (isWaterSource(state) ? SOURCE_OF.water : AIR)

/** An amount of `MAX_AMOUNT` is falling, and one of 0 or less is air. */
export function flowingState(kind: FluidKind, amount: number): BlockState {
  return amount <= 0 ? AIR : SOURCE_OF[kind] + (amount === MAX_AMOUNT ? MAX_AMOUNT : MAX_AMOUNT - amount)
}

function levelsOf(kind: FluidKind): Fluid[] {
  return Array.from({ length: LEVELS }, (_, level) => ({
    kind,
    amount: level < MAX_AMOUNT ? MAX_AMOUNT - level : MAX_AMOUNT,
    isSource: level === 0,
    isFalling: level >= MAX_AMOUNT,
  }))
}
