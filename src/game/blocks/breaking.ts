import type { Point } from '../../core/geometry'
import { rollBlockDrops } from '../../minecraft/block-drops'
import { AIR, type BlockState, blockName, blockState } from '../../minecraft/block-states'
import { isLeaves, isWater } from '../../minecraft/block-traits'
import { DIRECTIONS, SIDES, towards } from '../../minecraft/directions'
import { MIN_Y } from '../../world/terrain'
import type { Game } from '../../engine/game'
import { breakContainer } from '../containers/container-blocks'
import { spillFromBlock } from '../../engine/items/ground-item'
import type { Player } from '../../engine/entities/player'
import type { World } from '../../engine/world/world'
import { sanctuaryAt } from './access'
import { updatedShape } from './shape-updates'
import { isAmongLeaves, isLog, leavesLeftBy } from './leaf-decay'
import { isReplaceable, isSupported, otherHalfOf } from './support'

const WATER = blockState('water')
const FALLS = /^(red_)?sand$|^gravel$|_concrete_powder$|anvil$/
/** How many changes have their neighbours updated in one go. A greater collapse goes on over the ticks that follow. */
const MAX_UPDATES = { perEdit: 4, perTick: 8 }

interface Breaker {
  readonly by: Player
  /** A vanilla item. */
  readonly tool: string | undefined
}

/** Takes a block away, drops what it leaves, and lets its neighbours react. */
export function breakBlock(game: Game, world: World, at: Point, breaker?: Breaker): void {
  settleAround(game, world, remove(game, world, at, breaker))
}

/** After a change: what has lost its hold breaks, sand falls, and fences and stairs join up anew. */
export function settleAround(game: Game, world: World, changed: readonly Point[], most = MAX_UPDATES.perEdit): void {
  const unsettled = [...changed]
  for (let settled = 0; settled < most && unsettled.length > 0; settled++) {
    const origin = unsettled.shift()!
    for (const at of [origin, ...DIRECTIONS.map((direction) => towards(origin, direction))]) {
      if (!world.isLoadedAround(at)) continue
      const state = world.blockHolding(at)
      if (!isSupported(world, at, state)) unsettled.push(...remove(game, world, at))
      else if (FALLS.test(blockName(state))) unsettled.push(...fall(game, world, at, state))
      else world.setBlock(at, updatedShape(world, at, state))
    }
  }
  world.unsettled.push(...unsettled)
}

export function keepSettling(game: Game): void {
  const { island } = game
  settleAround(game, island, island.unsettled.splice(0, MAX_UPDATES.perTick), MAX_UPDATES.perTick)
}

/** Lets a felled tree's leaves fall, one at a time. The search for them is dear, so a tick makes only one. */
export function witherLeaves(game: Game): void {
  const { island } = game
  const stump = island.stumps.shift()
  if (stump) for (const leaf of game.random.shuffled(leavesLeftBy(island, stump))) island.witheringLeaves.push(leaf)
  const at = island.witheringLeaves.shift()
  if (at && island.isLoadedAround(at) && isLeaves(island.blockHolding(at))) breakBlock(game, island, at)
}

/** Returns the blocks that changed. */
function remove(game: Game, world: World, at: Point, breaker?: Breaker): Point[] {
  const state = world.blockHolding(at)
  const parts = [at, ...(otherHalfOf(world, at, state) ?? [])]
  breakContainer(game, world, at)
  for (const part of parts) vacate(world, part)
  game.events.emit('blockBroken', { world, at, state, by: breaker?.by })
  if (breaker?.by.mode !== 'creative')
    spillFromBlock(game, world, at, rollBlockDrops(state, breaker?.tool, game.random))
  if (isLog(state) && isAmongLeaves(world, at)) world.stumps.push(at)
  return parts
}

/** It lands at once. Returns the blocks that changed. */
function fall(game: Game, world: World, from: Point, state: BlockState): Point[] {
  let { y } = from
  while (y > MIN_Y && isReplaceable(world.blockAt(from.x, y - 1, from.z))) y--
  if (y === from.y) return []
  const to = { ...from, y }
  // Nobody could dig it away again there.
  if (sanctuaryAt(game, to) && !sanctuaryAt(game, from)) return remove(game, world, from)
  world.setBlock(to, state)
  vacate(world, from)
  return [from, to]
}

/** Liquids do not flow, but water closes over a hole that it would have filled. */
export function vacate(world: World, at: Point): void {
  const isWet = (place: Point) => isWater(world.blockHolding(place))
  const floods = isWet(at) || isWet(towards(at, 'up')) || SIDES.filter((side) => isWet(towards(at, side))).length >= 2
  world.setBlock(at, floods ? WATER : AIR)
}
