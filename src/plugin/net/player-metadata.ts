import { ARMOR, OFF_HAND, type Stack } from '../../engine/items/inventory'
import type { Player } from '../../engine/entities/player'

const FLAG = { burning: 1, sneaking: 2, sprinting: 8, swimming: 16 }
const POSE = { standing: 0, sleeping: 2, swimming: 3, sneaking: 5 }
const HAND = { idle: 0, main: 1, off: 3 }

export function sharedFlagsOf({ burnsFor, isSneaking, isSprinting, isSwimming }: Player): number {
  const gait = (isSneaking ? FLAG.sneaking : 0) | (isSprinting ? FLAG.sprinting : 0) | (isSwimming ? FLAG.swimming : 0)
  return gait | (burnsFor > 0 ? FLAG.burning : 0)
}

export function poseOf({ isAsleep, isSwimming, isSneaking }: Player): number {
  if (isAsleep) return POSE.sleeping
  return isSwimming ? POSE.swimming : isSneaking ? POSE.sneaking : POSE.standing
}

/** The hand that is held to the mouth. */
export function activeHandOf({ consuming }: Player): number {
  return !consuming ? HAND.idle : consuming.slot === OFF_HAND ? HAND.off : HAND.main
}

/** The protocol counts the hands, and then the armour from the feet up. */
export function equipmentOf({ inventory: { held, slots } }: Player): (Stack | undefined)[] {
  return [held, slots[OFF_HAND], ...slots.slice(ARMOR, OFF_HAND).reverse()]
}
