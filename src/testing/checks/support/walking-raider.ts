import type { Rung } from '../../../content/raids/ladder'
import { sumOf } from '../../../core/collections'
import { type Point, flatDistance, formatBlock } from '../../../core/geometry'
import { FLOOR, GATE, middleOf, tileHolding } from '../../../world/dungeon/floor'
import { ensure } from '../../findings'
import { walkAlong } from '../../harness/walking'
import { Raider } from './raider'
import { tileRoute } from './tile-route'

/** A raider that goes everywhere on foot. */
export class WalkingRaider extends Raider {
  blocksWalked = 0
  /** Whether its routes may lead through the vault's gate. */
  takesGate = false
  private teleportsOnArrival = 0

  override async goTo(goal: Point): Promise<void> {
    const { bot, seen } = this.tester
    const tiles = this.floor.map.tiles.map((row) => (this.takesGate ? row.replace(GATE, FLOOR) : row))
    const route = tileRoute(tiles, tileHolding(bot.entity.position), tileHolding(goal))
    ensure(route, `the map of ${this.floorName} shows no way to ${formatBlock(goal)}`)
    const waypoints = [...(route.length > 1 ? route.map(middleOf) : []), goal]
    this.blocksWalked += sumOf(waypoints, (to, i) => flatDistance(waypoints[i - 1] ?? bot.entity.position, to))
    await walkAlong(this.tester, waypoints)
    await this.tester.settle()
    ensure(seen.teleports.length === this.teleportsOnArrival, `the walker was teleported inside ${this.floorName}`)
  }

  override async arriveOn(rung: Rung): Promise<void> {
    await super.arriveOn(rung)
    this.teleportsOnArrival = this.tester.seen.teleports.length
  }
}
