import type { Item } from '../../content/item-catalog'
import { flatDistance } from '../../core/geometry'
import { DEGREES } from '../../engine/entities/entity'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { OFF_HAND } from '../../engine/items/inventory'
import { WildCreature } from '../creatures/wild'
import { isConsumable, wouldConsume } from '../survival/eating'

/** A client's 3 blocks, and slack for someone who has moved. */
const REACH = 6
/**
 * A wild creature is being aimed at if it is this near, and within this angle to either side of the thrower's gaze. It is
 * narrow for one that is unhurt, since a meadow has those on every side.
 */
const AIM = { distance: 16, degrees: { hurt: 30, unhurt: 5 } }

export function clickedPlayer(player: Player, entityId: number): Player | undefined {
  return player.world
    .playersWithin(REACH, player)
    .find((each) => each.id === entityId && each !== player && each.canAct)
}

/** Whether the click was meant for that player, who may only have been in the way of a meal or a throw. */
export function meansPlayer(game: Game, player: Player): boolean {
  if (player.isInFight) return false
  if (player.isSneaking) return true
  const { held, slots } = player.inventory
  return ![held, slots[OFF_HAND]].some((stack) => stack && hasUseFor(game, player, game.content.items.get(stack.item)))
}

function hasUseFor(game: Game, player: Player, item: Item): boolean {
  return item.orb ? isAimingAtWildCreature(player) : isConsumable(item) && wouldConsume(player, item)
}

function isAimingAtWildCreature({ world, eyes, facing }: Player): boolean {
  return world.mobs.within(AIM.distance, eyes).some((mob) => {
    const ahead = ((mob.x - eyes.x) * facing.x + (mob.z - eyes.z) * facing.z) / Math.hypot(facing.x, facing.z)
    const degrees = AIM.degrees[mob.health < mob.maxHealth ? 'hurt' : 'unhurt']
    return mob instanceof WildCreature && ahead >= flatDistance(mob, eyes) * Math.cos(degrees / DEGREES)
  })
}
