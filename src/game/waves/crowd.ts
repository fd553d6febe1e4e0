import { type Point, clamp, flatDistance } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { type ArenaPlan, isOpen } from '../../world/arena/plan'
import { TILE_SIZE, type Tile, middleOf, tileHolding } from '../../world/dungeon/floor'
import { SIDES, stepsFrom } from '../../world/dungeon/tiles'
import type { Mob } from '../../engine/entities/mob'

/** In radians. One who finds someone in the way tries to either side, so that a crowd surrounds its foe. */
const SWERVES = [0, 0.8, 1.6, -0.8, -1.6].map((angle) => [Math.cos(angle), Math.sin(angle)] as const)

/** Gets many enemies about one arena with no path searches, and keeps them from standing in one another. */
export class Crowd {
  /** The steps to a tile from every other, for each tile that has been a goal. */
  private readonly stepsTo = new Map<number, Int16Array>()
  /** The id of whoever stands in each block. */
  private readonly taken: Int32Array
  private readonly size: number

  constructor(private readonly plan: ArenaPlan) {
    this.size = plan.tiles.length
    this.taken = new Int32Array((this.size * TILE_SIZE) ** 2)
  }

  /** Call it once a tick. */
  locate(bodies: readonly Mob[]): void {
    this.taken.fill(0)
    for (const { x, z, id } of bodies) this.taken[this.blockOf(x, z)] = id
  }

  /** The next place to make for, on the way round whatever cover lies between. */
  wayTo(goal: Point, from: Point): Point {
    const [here, there] = [tileHolding(from), tileHolding(goal)]
    if (!isOpen(this.plan, there)) return goal
    const steps = this.stepsTo.get(this.indexOf(there)) ?? stepsFrom(this.plan.tiles, there)
    this.stepsTo.set(this.indexOf(there), steps)
    const left = steps[this.indexOf(here)]!
    const nearer = SIDES.map(([dx, dy]): Tile => [here[0] + dx, here[1] + dy]).filter(
      (tile) => left > 0 && steps[this.indexOf(tile)] === left - 1,
    )
    const [one, other] = nearer
    if (!one) return goal
    const diagonal = other && ([one[0] + other[0] - here[0], one[1] + other[1] - here[1]] as const)
    return middleOf(diagonal && steps[this.indexOf(diagonal)] === left - 2 ? diagonal : one)
  }

  /** One tick's walk. With `shoves`, others are no obstacle. Returns what stopped it, if anything did. */
  step(body: Mob, to: Point, blocksPerSecond: number, shoves: boolean): 'crowd' | 'cover' | undefined {
    const pace = blocksPerSecond / SECOND
    const share = Math.min(1, pace / (flatDistance(body, to) || 1))
    const [east, south] = [(to.x - body.x) * share, (to.z - body.z) * share]
    const hand = body.id % 2 === 0 ? 1 : -1
    for (const [cos, rightward] of SWERVES) {
      const sin = hand * rightward
      const [dx, dz] = [east * cos - south * sin, east * sin + south * cos]
      const block = this.blockOf(body.x + dx, body.z + dz)
      if (!shoves && block !== this.blockOf(body.x, body.z) && this.taken[block]) continue
      if (body.mover.stepBy(dx, 0, dz)) return void (this.taken[block] = body.id)
      // It slides along what it has walked into.
      if (!body.mover.stepBy(clamp(to.x - body.x, -pace, pace), 0, 0) || Math.abs(east) < pace / 10)
        body.mover.stepBy(0, 0, clamp(to.z - body.z, -pace, pace))
      return 'cover'
    }
    return 'crowd'
  }

  private indexOf([column, row]: Tile): number {
    return row * this.size + column
  }

  private blockOf(x: number, z: number): number {
    return Math.floor(z) * this.size * TILE_SIZE + Math.floor(x)
  }
}
