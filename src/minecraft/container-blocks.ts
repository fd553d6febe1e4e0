import { blockName, type BlockState } from './block-states'

/** The blocks that hold 27 stacks of their own. An ender chest holds none. */
export const CHEST_BLOCKS = ['chest', 'trapped_chest', 'barrel']

export const isChest = (state: BlockState): boolean => CHEST_BLOCKS.includes(blockName(state))
