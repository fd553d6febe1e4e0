import type { Raids } from '../../content/raids/raids-schema'
import { clamp, flatDistance, type Point } from '../../core/geometry'
import type { Entity } from '../../engine/entities/entity'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Player } from '../../engine/entities/player'
import { hasClearLine } from '../../engine/motion/collision'
import { BUSH, type FloorMap, tileHolding } from '../../world/dungeon/floor'
import { markAt } from '../../world/dungeon/tiles'

/** In radians: 0 for something straight ahead of `body`, and pi for straight behind. */
export function angleTo(body: Entity, other: Point): number {
  const { x, z } = body.facing
  const cosine = (x * (other.x - body.x) + z * (other.z - body.z)) / (flatDistance(body, other) || 1)
  return Math.acos(clamp(cosine, -1, 1))
}

/** For an enemy that knows where to look. Walls block sight, and a bush hides all but the near. */
export function canSee(enemy: Entity, foe: LivingEntity, map: FloorMap, senses: Raids['senses']): boolean {
  const isHidden = markAt(map.tiles, tileHolding(foe)) === BUSH
  return (
    enemy.gapTo(foe) <= (isHidden ? senses.bush_reveal : senses.sight) &&
    hasClearLine(enemy.world, enemy.eyes, foe.eyes)
  )
}

/** For one that is unaware. */
export function notices(enemy: Entity, player: Player, map: FloorMap, senses: Raids['senses']): boolean {
  const isInView = angleTo(enemy, player) <= (senses.field_of_view * Math.PI) / 360
  const isHeard = !player.isSneaking && enemy.gapTo(player) <= senses.hearing
  return (isInView || isHeard) && canSee(enemy, player, map, senses)
}
