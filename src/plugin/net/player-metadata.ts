import type { Player } from '../../engine/entities/player'
import { ARMOR, OFF_HAND, type Stack } from '../../engine/items/inventory'
import { itemInUse } from '../../engine/items/item-in-use'
import { BODY } from '../../game/survival/body'

const FLAG = { burning: 1, sneaking: 2, sprinting: 8, swimming: 16 }
const POSE = { standing: 0, sleeping: 2, swimming: 3, sneaking: 5 }
const HAND = { idle: 0, main: 1, off: 3 }

export function sharedFlagsOf(player: Player): number {
  const { isSneaking, isSprinting, isSwimming } = player
  const { burnsFor } = BODY.of(player)
  const gait = (isSneaking ? FLAG.sneaking : 0) | (isSprinting ? FLAG.sprinting : 0) | (isSwimming ? FLAG.swimming : 0)
  return gait | (burnsFor > 0 ? FLAG.burning : 0)
}

export function poseOf({ isAsleep, isSwimming, isSneaking }: Player): number {
  if (isAsleep) return POSE.sleeping
  return isSwimming ? POSE.swimming : isSneaking ? POSE.sneaking : POSE.standing
}

/** The hand whose item is in use. */
export function activeHandOf(player: Player): number {
  const slot = itemInUse(player)?.slot
  return slot === undefined ? HAND.idle : slot === OFF_HAND ? HAND.off : HAND.main
}

/** The protocol counts the hands, and then the armour from the feet up. */
export function equipmentOf({ inventory: { held, slots } }: Player): (Stack | undefined)[] {
  return [held, slots[OFF_HAND], ...slots.slice(ARMOR, OFF_HAND).reverse()]
}
