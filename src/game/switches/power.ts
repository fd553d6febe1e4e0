import type { Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import type { BlockCause } from '../../engine/world/block-cause'
import type { World } from '../../engine/world/world'
import { type Direction, DIRECTIONS, opposite, towards } from '../../minecraft/directions'
import { conductsPower, type Switch, switchIn } from '../../minecraft/switches'
import { claimGuarding, isGuarded } from '../claims/rights'

/** By a switch beside it, or by one that is fixed to a solid block beside it. There are no wires. */
export function isPowered(game: Game, world: World, at: Point): boolean {
  const owner = landOwnerAt(game, world, at)
  const isSource = (place: Point, base?: Direction) => {
    const found = switchIn(world.blockHolding(place))
    if (!found?.isOn || (base && found.base !== base)) return false
    // Anyone could put a lever just outside a claim.
    return owner === undefined || landOwnerAt(game, world, place) === owner
  }
  const passesPowerOn = (place: Point) =>
    conductsPower(world.blockHolding(place)) &&
    DIRECTIONS.some((side) => isSource(towards(place, side), opposite(side)))
  return neighboursOf(at).some((place) => isSource(place) || passesPowerOn(place))
}

/** Every place that a switch could power. */
export const reachOf = (at: Point, { base }: Switch): Point[] => [at, towards(at, base)].flatMap(neighboursOf)

export function landOwnerAt(game: Game, world: World, at: Point): string | undefined {
  return isGuarded(game, world) ? claimGuarding(game, at)?.owner : undefined
}

const neighboursOf = (at: Point): Point[] => DIRECTIONS.map((direction) => towards(at, direction))

/** Nobody is named, so that a switch springs back and its door shuts even behind someone who may no longer touch them. */
export const POWER: BlockCause = { action: 'power' }
