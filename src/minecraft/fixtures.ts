import { blockName, type BlockState } from './block-states'
import { isSolid } from './block-traits'

const THIN_BUT_FIRM = /_(sign|banner|pressure_plate)$/

/** Whether a sign or an item frame can be fixed to it. Unlike a torch, these need no whole face, so a chest will do. */
export const holdsFixtures = (state: BlockState): boolean => isSolid(state) || THIN_BUT_FIRM.test(blockName(state))
