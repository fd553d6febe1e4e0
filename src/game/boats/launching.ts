import { blockOf, offset, type Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import { propsIn } from '../../engine/entities/prop'
import type { Game } from '../../engine/game'
import { blockInSight } from '../../engine/world/line-of-sight'
import { isWater } from '../../minecraft/block-traits'
import { BOAT_SIZE, isBoatItem } from '../../minecraft/boats'
import { mayBuild } from '../blocks/access'
import { Berth } from './berth'
import { Boat } from './boat'
import { takeCharge } from './fleet'

/** Puts the boat in `slot` on the water or the ground that the player looks at. */
export function launch(game: Game, player: Player, slot: number): void {
  const { world, inventory, uuid, yaw } = player
  const item = inventory.slots[slot]?.item ?? ''
  const hit = blockInSight(player, isWater)
  if (!hit || !isBoatItem(item)) return
  if (world !== game.island) return game.actionBar(player, 'You cannot use a boat here')
  const at = offset(hit.at, hit.cursor.x, hit.cursor.y, hit.cursor.z)
  const near = propsIn(world)
    .within(game.rules.boats.crowd.within, at)
    .filter((prop) => prop instanceof Boat)
  // One click comes as two inputs, and in creative mode the second finds the boat of the first.
  if (near.some((boat) => overlaps(boat, at)) || !mayBuild(game, player, blockOf(at))) return
  if (near.length >= game.rules.boats.crowd.most) return game.actionBar(player, 'There are too many boats here')
  if (!new Berth(world, at).hasRoom) return game.actionBar(player, 'There is no room for a boat there')
  // A listener may have taken the item away.
  if (inventory.slots[slot]?.item !== item) return
  if (player.mode !== 'creative') inventory.useOne(slot)
  takeCharge(game, player, new Boat(game, at, { item, yaw, owner: uuid, usedAt: game.now }))
}

function overlaps(boat: Point, { x, y, z }: Point): boolean {
  const { width, height } = BOAT_SIZE
  return Math.abs(boat.x - x) < width && Math.abs(boat.z - z) < width && Math.abs(boat.y - y) < height
}
