import type { Point } from '../../core/geometry'
import { rollBlockDrops } from '../../minecraft/block-drops'
import { AIR, type BlockState, blockName, blockState } from '../../minecraft/block-states'
import { isLeaves, isWater } from '../../minecraft/block-traits'
import { DIRECTIONS, SIDES, towards } from '../../minecraft/directions'
import type { Game } from '../game'
import { breakContainer } from '../items/container-blocks'
import { spillFromBlock } from '../items/ground-item'
import type { Player } from '../player'
import type { World } from '../world'
import { sanctuaryAt } from './access'
import { joinedUp } from './joints'
import { isLog, noteFelledLog } from './leaves'
import { isReplaceable, isSupported, otherHalfOf } from './support'

const WATER = blockState('water')
const FALLS = /^(red_)?sand$|^gravel$|_concrete_powder$|anvil$/
/** A greater collapse goes on over the ticks that follow. */
const SETTLED_AT_ONCE = 16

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
export function settleAround(game: Game, world: World, changed: readonly Point[]): void {
  const unsettled = [...changed]
  for (let settled = 0; settled < SETTLED_AT_ONCE && unsettled.length > 0; settled++) {
    const origin = unsettled.shift()!
    for (const at of [origin, ...DIRECTIONS.map((direction) => towards(origin, direction))]) {
      if (!world.isLoadedAround(at)) continue
      const state = world.blockHolding(at)
      if (!isSupported(world, at, state)) unsettled.push(...remove(game, world, at))
      else if (FALLS.test(blockName(state))) unsettled.push(...fall(game, world, at, state))
      else world.setBlock(at, joinedUp(world, at, state))
    }
  }
  world.unsettled.push(...unsettled)
}

export function keepSettling(game: Game): void {
  settleAround(game, game.island, game.island.unsettled.splice(0, SETTLED_AT_ONCE))
}

/** Lets a felled tree's leaves fall, one at a time. */
export function witherLeaves(game: Game): void {
  const { island } = game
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
  if (isLog(state)) noteFelledLog(game, world, at)
  return parts
}

/** It lands at once. Returns the blocks that changed. */
function fall(game: Game, world: World, from: Point, state: BlockState): Point[] {
  let to = from
  while (world.isInside(towards(to, 'down')) && isReplaceable(world.blockHolding(towards(to, 'down'))))
    to = towards(to, 'down')
  if (to === from) return []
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
