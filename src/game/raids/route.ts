import { type Tile, middleOf, tileHolding } from '../../world/dungeon/floor'
import { SIDES, stepsFrom } from '../../world/dungeon/tiles'
import type { Mob } from '../../engine/entities/mob'

/** A long walk across a floor, a tile at a time, for goals too far for a mover's own search. */
export class Route {
  private readonly steps: Int16Array

  constructor(
    private readonly walker: Mob,
    private readonly tiles: readonly string[],
    goal: Tile,
    private readonly blocksPerSecond: number,
  ) {
    this.steps = stepsFrom(tiles, goal)
  }

  /** Returns false at the goal, or where it cannot be reached. */
  follow(): boolean {
    const { mover } = this.walker
    if (mover.isMoving) return true
    const [column, row] = tileHolding(this.walker)
    const left = this.stepsAt([column, row])
    const next = SIDES.map(([dx, dy]): Tile => [column + dx, row + dy]).find((tile) => this.stepsAt(tile) === left - 1)
    if (left <= 0 || !next) return false
    mover.goTo(middleOf(next), this.blocksPerSecond)
    return true
  }

  private stepsAt([column, row]: Tile): number {
    return this.steps[row * this.tiles.length + column] ?? -1
  }
}
