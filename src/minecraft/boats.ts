import { blockName, type BlockState } from './block-states'

/** The items, in the order in which a boat's metadata numbers its woods. */
export const BOATS = [
  'oak_boat',
  'spruce_boat',
  'birch_boat',
  'jungle_boat',
  'acacia_boat',
  'cherry_boat',
  'dark_oak_boat',
  'mangrove_boat',
  'bamboo_raft',
] as const

export type BoatItem = (typeof BOATS)[number]

export const isBoatItem = (item: string): item is BoatItem => BOATS.includes(item as BoatItem)

export const BOAT_SIZE = { width: 1.375, height: 0.5625 }

/** In blocks and ticks. A driver's client works out its boat's moves from these. */
export const BOAT_MOTION = { gravity: 0.04, thrust: 0.04, draught: 0.3656 }

/** The share of its speed that a boat keeps from one tick to the next. */
export const SPEED_KEPT = { water: 0.9, air: 0.9, land: 0.6 }

const SLIPPERY: Record<string, number> = {
  slime_block: 0.8,
  ice: 0.98,
  packed_ice: 0.98,
  frosted_ice: 0.98,
  blue_ice: 0.989,
}

export const speedKeptOn = (ground: BlockState): number => SLIPPERY[blockName(ground)] ?? SPEED_KEPT.land

/** How far a seated player's feet hang below the top of the boat. */
export const seatDepthOf = (item: BoatItem): number => 0.6 + BOAT_SIZE.height * (item === 'bamboo_raft' ? 1 / 9 : 2 / 3)
