import type { Point } from '../../core/geometry'
import { middleOf } from '../../world/dungeon/floor'
import type { Player } from '../../engine/entities/player'
import type { RaidFloor } from './raid-floor'

export interface Marker {
  readonly kind: 'self' | 'ally' | 'exit' | 'descent' | 'chest' | 'key' | 'rival'
  readonly at: Point
  readonly yaw?: number
}

/** What the minimap shows that can move or change. Of the enemies, only those worth hunting down. */
export function markersOn(floor: RaidFloor, viewer: Player): Marker[] {
  const { world, plan, chests, enemies } = floor
  const inRole = (role: string) => enemies.filter((enemy) => enemy.isAlive && enemy.placement.role === role)
  return [
    ...plan.portals.map(({ kind, at }) => ({ kind, at: middleOf(at) })),
    ...chests.flatMap(({ chest, rarity }): Marker[] =>
      rarity === 'common' || chest.isEmpty ? [] : [{ kind: 'chest', at: chest.block }],
    ),
    ...inRole('keykeeper').map((at): Marker => ({ kind: 'key', at })),
    ...inRole('rival').map((at): Marker => ({ kind: 'rival', at, yaw: at.yaw })),
    ...[...world.players]
      .filter((player) => player.canAct || player === viewer)
      .map((at): Marker => ({ kind: at === viewer ? 'self' : 'ally', at, yaw: at.yaw })),
  ]
}
