import { offset, type Point } from '../../core/geometry'
import type { LivingEntity } from '../../engine/entities/living-entity'
import { MAX_MOB_RADIUS } from '../../engine/entities/mob'
import { blocksAlong, entryInto, type Ray } from '../../engine/motion/ray'
import type { World } from '../../engine/world/world'
import { type Box, collisionBoxes } from '../../minecraft/block-shapes'

/** Vanilla counts a pass this close to a body as a hit. */
const NEAR_MISS = 0.3
/** From a player's feet to past the top of their head. */
const PLAYER_RADIUS = 2.5

type Collision = { readonly distance: number } & ({ readonly body: LivingEntity } | { readonly block: Point })

/** What a missile runs into within `length`: a block, by its true shape, or a body that is a target. */
export function firstHit(
  world: World,
  ray: Ray,
  length: number,
  isTarget: (body: LivingEntity) => boolean,
): Collision | undefined {
  let first = firstBlock(world, ray, length)
  const { from } = ray
  const near = [
    ...world.mobs.within(length + MAX_MOB_RADIUS, from),
    ...world.playersWithin(length + PLAYER_RADIUS, from),
  ]
  for (const body of near) {
    const distance = entryInto(boxRound(body), ray)?.distance ?? Infinity
    if (distance < (first?.distance ?? length) && isTarget(body)) first = { distance, body }
  }
  return first
}

function firstBlock(world: World, ray: Ray, length: number): Collision | undefined {
  for (const block of blocksAlong(ray, length)) {
    const within = { ...ray, from: offset(ray.from, -block.x, -block.y, -block.z) }
    const entries = collisionBoxes(world.blockHolding(block)).map((box) => entryInto(box, within)?.distance ?? Infinity)
    const distance = Math.min(...entries)
    if (distance <= length) return { distance, block }
  }
  return undefined
}

function boxRound({ x, y, z, size }: LivingEntity): Box {
  const half = size.width / 2 + NEAR_MISS
  return [x - half, y - NEAR_MISS, z - half, x + half, y + size.height + NEAR_MISS, z + half]
}
