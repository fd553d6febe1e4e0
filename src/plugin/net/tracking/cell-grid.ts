import type { Point } from '../../../core/geometry'
import { removeFrom } from '../../../core/remove-from'
import type { Entity } from '../../../engine/entities/entity'
import type { World } from '../../../engine/world/world'
import { chunkKey } from '../../../world/terrain'
import type { ShownEntity } from '../entity-packets'
import { Cell, rangeOf, RANGES, type Subscriber, toCell } from './cell'
import { TrackedEntity, type Viewer } from './tracked-entity'

/** A client is shown a cell in one tick, so a chunk with more in it than this has several. */
const MAX_MEMBERS = 64

/** The cells of one world. There is a cell only while something is in it. */
export class CellGrid {
  readonly cells = new Set<Cell>()
  private readonly byRange = new Map(RANGES.map((range) => [range, new Map<number, Cell[]>()]))
  private readonly entities = new Map<Entity, TrackedEntity>()
  private playersAdded = 0

  constructor(
    private readonly world: World,
    private readonly subscribers: ReadonlySet<Subscriber>,
  ) {}

  has(entity: ShownEntity): boolean {
    return this.entities.has(entity)
  }

  viewersOf(entity: Entity): readonly Viewer[] {
    return this.entities.get(entity)?.viewers ?? []
  }

  /** Returns how many clients will spawn it. */
  add(entity: ShownEntity): number {
    // A mob's beat is that of its long steps. Players' ids may be all odd, as each comes with a creature.
    const beat = entity.kind === 'player' ? this.playersAdded++ : entity.id
    const [tracked, cell] = [new TrackedEntity(entity, beat), this.cellFor(entity)]
    this.entities.set(entity, tracked)
    cell.members.push(tracked)
    for (const subscriber of cell.subscribers) subscriber.queueSpawn(tracked)
    return cell.subscribers.length
  }

  /** Only those who have just one of the two cells hear of it. */
  move(tracked: TrackedEntity, from: Cell): void {
    const to = this.cellFor(tracked.entity)
    to.members.push(tracked)
    for (const subscriber of from.subscribers) if (!subscriber.cells.has(to)) subscriber.hide(tracked.entity)
    for (const subscriber of to.subscribers) if (!subscriber.cells.has(from)) subscriber.queueSpawn(tracked)
    this.leave(tracked, from)
  }

  remove(tracked: TrackedEntity, from: Cell): void {
    this.entities.delete(tracked.entity)
    for (const subscriber of from.subscribers) subscriber.hide(tracked.entity)
    this.leave(tracked, from)
  }

  /** Every cell that could be in its own range of a place, and some that are not. */
  around({ x, z }: Point): Cell[] {
    const found: Cell[] = []
    for (const [range, cells] of this.byRange) {
      for (let cellX = toCell(x - range); cellX <= toCell(x + range); cellX++) {
        for (let cellZ = toCell(z - range); cellZ <= toCell(z + range); cellZ++) {
          const inChunk = cells.get(chunkKey(cellX, cellZ))
          if (inChunk) for (const cell of inChunk) found.push(cell)
        }
      }
    }
    return found
  }

  private cellFor(entity: ShownEntity): Cell {
    const range = rangeOf(entity.kind, entity.passengers.length > 0)
    const cells = this.byRange.get(range)!
    const inChunk = cells.get(keyOf(entity)) ?? []
    const known = inChunk.find(({ members }) => members.length < MAX_MEMBERS)
    if (known) return known
    const cell = new Cell(this.world, range, entity)
    cells.set(keyOf(cell), [...inChunk, cell])
    this.cells.add(cell)
    for (const subscriber of this.subscribers) if (subscriber.wants(cell)) cell.subscribe(subscriber)
    return cell
  }

  private leave(tracked: TrackedEntity, cell: Cell): void {
    removeFrom(cell.members, tracked)
    if (cell.members.length > 0) return
    for (const subscriber of [...cell.subscribers]) cell.unsubscribe(subscriber)
    const cells = this.byRange.get(cell.range)!
    const inChunk = cells.get(keyOf(cell))!
    removeFrom(inChunk, cell)
    if (inChunk.length === 0) cells.delete(keyOf(cell))
    this.cells.delete(cell)
  }
}

const keyOf = ({ x, z }: Point): number => chunkKey(toCell(x), toCell(z))
