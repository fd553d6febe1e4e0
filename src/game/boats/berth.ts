import { sumOf } from '../../core/collections'
import { offset, type Point, scaled } from '../../core/geometry'
import { topOfObstacles } from '../../engine/motion/clearance'
import { currentAt, fluidHeightAt } from '../../engine/world/currents'
import type { World } from '../../engine/world/world'
import { givesHold } from '../../minecraft/block-grip'
import { blockName } from '../../minecraft/block-states'
import { isWater } from '../../minecraft/block-traits'
import { BOAT_SIZE, SPEED_KEPT, speedKeptOn } from '../../minecraft/boats'

const HALF_WIDTH = BOAT_SIZE.width / 2 - 0.001
/** A client looks this far under a boat for ground. */
const KEEL = 0.002
const WRECKING = /^(lava|fire|soul_fire|cactus)$/

/** A place where a boat is or might be, and what it would meet there. */
export class Berth {
  constructor(
    private readonly world: World,
    private readonly at: Point,
  ) {}

  get hasRoom(): boolean {
    return topOfObstacles(this.world, BOAT_SIZE, this.at) === undefined
  }

  get isAground(): boolean {
    return topOfObstacles(this.world, BOAT_SIZE, offset(this.at, 0, -KEEL, 0)) !== undefined
  }

  get isAfloat(): boolean {
    return this.waterLine > this.at.y
  }

  get isSwamped(): boolean {
    return this.waterLine > this.at.y + BOAT_SIZE.height
  }

  /** By ground, or by the likes of a cobweb. */
  get isHeld(): boolean {
    return this.isAground || this.cells().some((cell) => givesHold(this.world.blockHolding(cell)))
  }

  get isWrecking(): boolean {
    return this.cells().some((cell) => WRECKING.test(blockName(this.world.blockHolding(cell))))
  }

  /** The y of the highest water in the blocks that the hull reaches into, or -Infinity. */
  get waterLine(): number {
    return Math.max(...this.wetCells().map((cell) => cell.y + fluidHeightAt(this.world, cell)))
  }

  /** A vector of length 1, or 0 in still water. */
  get current(): Point {
    const flows = this.wetCells().map((cell) => currentAt(this.world, cell))
    const sum = { x: sumOf(flows, ({ x }) => x), y: 0, z: sumOf(flows, ({ z }) => z) }
    return scaled(sum, 1 / (Math.hypot(sum.x, sum.z) || 1))
  }

  /** The most of its speed that a boat can keep here, over one tick. */
  get speedKept(): number {
    if (this.isAfloat) return SPEED_KEPT.water
    if (!this.isAground) return SPEED_KEPT.air
    const ground = this.cellsAt(Math.floor(this.at.y - KEEL))
    return Math.max(...ground.map((cell) => speedKeptOn(this.world.blockHolding(cell))))
  }

  /** The blocks that the hull reaches into. */
  cells(): Point[] {
    const [bottom, top] = [Math.floor(this.at.y), Math.floor(this.at.y + BOAT_SIZE.height)]
    return bottom === top ? this.cellsAt(bottom) : [...this.cellsAt(bottom), ...this.cellsAt(top)]
  }

  private wetCells(): Point[] {
    return this.cells().filter((cell) => isWater(this.world.blockHolding(cell)))
  }

  private cellsAt(y: number): Point[] {
    const { at } = this
    const cells = []
    for (let x = Math.floor(at.x - HALF_WIDTH); x <= at.x + HALF_WIDTH; x++)
      for (let z = Math.floor(at.z - HALF_WIDTH); z <= at.z + HALF_WIDTH; z++) cells.push({ x, y, z })
    return cells
  }
}
