import { OFF_HAND } from '../../game/items/inventory'
import type { Player } from '../../game/player'

const FLAG = { burning: 1, sneaking: 2, sprinting: 8 }
const POSE = { standing: 0, sleeping: 2, sneaking: 5 }
const HAND = { idle: 0, main: 1, off: 3 }

export function sharedFlagsOf({ burnsFor, isSneaking, isSprinting }: Player): number {
  return (burnsFor > 0 ? FLAG.burning : 0) | (isSneaking ? FLAG.sneaking : 0) | (isSprinting ? FLAG.sprinting : 0)
}

export function poseOf({ isAsleep, isSneaking }: Player): number {
  return isAsleep ? POSE.sleeping : isSneaking ? POSE.sneaking : POSE.standing
}

/** The hand that is held to the mouth. */
export function busyHandOf({ consuming }: Player): number {
  return !consuming ? HAND.idle : consuming.slot === OFF_HAND ? HAND.off : HAND.main
}
