import { attachment } from '../../../core/attachment'
import type { Entity } from '../../../engine/entities/entity'
import { projectilesIn } from '../../../engine/entities/projectile'
import { propsIn } from '../../../engine/entities/prop'
import type { Game } from '../../../engine/game'
import { groundItemsIn } from '../../../engine/items/ground-item'
import type { World } from '../../../engine/world/world'
import type { ShownEntity } from '../entity-packets'
import { type Cell, isSameChunk, rangeOf, type Subscriber } from './cell'
import { CellGrid } from './cell-grid'
import { MoveWriter } from './move-writer'
import type { TrackedEntity } from './tracked-entity'

const MAX_SPAWNS_ON_ALL_CLIENTS = 256

/** Sorts the entities of every world into cells, and sends each cell's moves to its subscribers. */
export class EntityTracker {
  /** How many more entities may be spawned in this tick, on all clients together. */
  spawnsLeft = MAX_SPAWNS_ON_ALL_CLIENTS
  /** Those that had passengers at the last broadcast. */
  vehicles: Entity[] = []
  /** Counts the changes in who sits on what. */
  seatsRevision = 0
  readonly subscribers = new Set<Subscriber>()
  readonly gridOf = attachment((world: World) => new CellGrid(world, this.subscribers))
  /** Those that have come into a world, and wait for their turn to be shown. */
  private readonly newcomersOf = attachment((_: World) => new Set<ShownEntity>())
  private readonly writer = new MoveWriter()
  private readonly ownMoves = new Map<ShownEntity, readonly [number, number]>()
  private seats: (readonly Entity[])[] = []
  private lastTick = 0
  private broadcasts = 0

  constructor(private readonly game: Game) {}

  broadcast(): void {
    const { now, worlds } = this.game
    const steadyNow = now === this.lastTick + 1 ? now : undefined
    this.lastTick = now
    this.broadcasts++
    this.spawnsLeft = MAX_SPAWNS_ON_ALL_CLIENTS
    this.vehicles = []
    for (const world of worlds) {
      const grid = this.gridOf(world)
      // Cells change only once all have been sent, so that a move goes to just those who had the entity before it.
      const changes: (() => void)[] = []
      for (const cell of grid.cells) this.broadcastCell(grid, cell, steadyNow, changes)
      for (const change of changes) change()
      this.admitNewcomers(world, grid)
    }
    // A list of passengers is replaced, never changed.
    const seats = this.vehicles.map(({ passengers }) => passengers)
    if (seats.length !== this.seats.length || seats.some((each, index) => each !== this.seats[index]))
      this.seatsRevision++
    this.seats = seats
  }

  private broadcastCell(grid: CellGrid, cell: Cell, now: number | undefined, changes: (() => void)[]): void {
    const { writer, ownMoves } = this
    writer.reset(cell.members.length)
    for (const tracked of cell.members) {
      if (now !== undefined && tracked.skipsTick(now)) continue
      const { entity, kind } = tracked
      const before = writer.end
      if (!isIn(cell.world, entity) || !this.update(tracked, now)) {
        changes.push(grid.remove.bind(grid, tracked, cell))
        continue
      }
      if (kind === 'player' && writer.end > before) ownMoves.set(entity, [before, writer.end])
      const isRidden = entity.passengers.length > 0
      if (isRidden) this.vehicles.push(entity)
      if (!isSameChunk(cell, tracked.place) || rangeOf(kind, isRidden) !== cell.range)
        changes.push(grid.move.bind(grid, tracked, cell))
    }
    if (writer.end > 0) cell.publish(writer, ownMoves)
    if (ownMoves.size > 0) ownMoves.clear()
  }

  /** An entity that cannot be shown is reported, and hidden. */
  private update(tracked: TrackedEntity, now: number | undefined): boolean {
    try {
      tracked.update(this.writer, now, this.broadcasts)
      return true
    } catch (error) {
      this.game.logFault('showing an entity', error)
      return false
    }
  }

  private admitNewcomers(world: World, grid: CellGrid): void {
    const admit = (entity: ShownEntity) => {
      if (!grid.has(entity) && isIn(world, entity)) this.spawnsLeft -= grid.add(entity)
    }
    world.players.forEach(admit)
    projectilesIn(world).forEach(admit)
    const waiting = this.newcomersOf(world)
    for (const mob of world.mobs.takeNewcomers()) waiting.add(mob)
    for (const prop of propsIn(world).takeNewcomers()) waiting.add(prop)
    for (const item of groundItemsIn(world)) if (!grid.has(item)) waiting.add(item)
    // However busy the tick, each world is shown one, so that none waits on the others.
    for (const entity of waiting) {
      waiting.delete(entity)
      admit(entity)
      if (this.spawnsLeft <= 0) return
    }
  }
}

function isIn(world: World, entity: ShownEntity): boolean {
  if (entity.world !== world) return false
  switch (entity.kind) {
    case 'mob':
      return world.mobs.has(entity)
    case 'player':
      return entity.canAct && entity.isOnline
    case 'projectile':
      return projectilesIn(world).has(entity)
    case 'prop':
      return entity.isPresent
    case 'item':
      return groundItemsIn(world).has(entity)
  }
}
