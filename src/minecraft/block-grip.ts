import type { BlockState } from './block-states'
import { isClimbable, isLava } from './block-traits'
import { registry } from './registry'

// What blocks do to a player's motion, besides being in the way.

const ENTANGLING = statesOf(/^(cobweb|powder_snow|sweet_berry_bush)$/)
const SHIFTY = statesOf(/^(bamboo|pointed_dripstone|scaffolding|powder_snow)$/)
const SLOWING = statesOf(/^honey_block$/)
const SPRINGY = statesOf(/^slime_block$|_bed$/)
const SURGING = statesOf(/^bubble_column$/)

export const breaksFall = (state: BlockState): boolean => isClimbable(state) || isLava(state) || ENTANGLING.has(state)

/** Its shape depends on its place or on who meets it, so only a client knows where it is solid. */
export const isShifty = (state: BlockState): boolean => SHIFTY.has(state)

/** Whether a player who touches it may stay up, with no floor under them. */
export const givesHold = (state: BlockState): boolean => breaksFall(state) || isShifty(state) || SLOWING.has(state)

export const isSpringy = (state: BlockState): boolean => SPRINGY.has(state)

export const isSurging = (state: BlockState): boolean => SURGING.has(state)

function statesOf(names: RegExp): Set<BlockState> {
  const states = new Set<BlockState>()
  for (const { name, minStateId, maxStateId } of registry.blocksArray) {
    if (names.test(name)) for (let state = minStateId; state <= maxStateId; state++) states.add(state)
  }
  return states
}
