import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { spillFromBlock } from '../../engine/items/ground-item'
import type { BlockCause } from '../../engine/world/block-cause'
import { setBlock } from '../../engine/world/set-block'
import type { World } from '../../engine/world/world'
import { rollBlockDrops } from '../../minecraft/block-drops'
import { AIR, blockState } from '../../minecraft/block-states'
import { isWater } from '../../minecraft/block-traits'
import { SIDES, towards } from '../../minecraft/directions'
import { otherHalfOf } from './support'

const WATER = blockState('water')

interface Digger {
  readonly player: Player
  /** A vanilla item. */
  readonly tool: string | undefined
}

/** Takes a block away, with its other half if it has one, and drops what it leaves. */
export function breakBlock(game: Game, world: World, at: Point, cause: BlockCause, digger?: Digger): void {
  const state = world.blockHolding(at)
  for (const part of [at, ...(otherHalfOf(world, at, state) ?? [])]) vacate(game, world, part, cause)
  if (digger?.player.mode !== 'creative')
    spillFromBlock(game, world, at, rollBlockDrops(state, digger?.tool, game.random))
  game.events.emit('blockBroken', { world, at, state, cause, player: digger?.player })
}

/** Liquids do not flow, but water closes over a hole that it would have filled. */
export function vacate(game: Game, world: World, at: Point, cause: BlockCause): void {
  const isWet = (place: Point) => isWater(world.blockHolding(place))
  const floods = isWet(at) || isWet(towards(at, 'up')) || SIDES.filter((side) => isWet(towards(at, side))).length >= 2
  setBlock(game, world, at, floods ? WATER : AIR, cause)
}
