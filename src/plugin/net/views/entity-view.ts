import { SECOND } from '../../../core/time'
import type { Entity } from '../../../engine/entities/entity'
import type { Player } from '../../../engine/entities/player'
import { aimOf } from '../../../game/command-bar/bar'
import type { ShownEntity } from '../entity-packets'
import type { Outbox } from '../outbox'
import type { Cell, Subscriber } from '../tracking/cell'
import type { EntityTracker } from '../tracking/entity-tracker'
import type { TrackedEntity } from '../tracking/tracked-entity'
import type { ChunkView } from './chunk-view'
import type { View } from './view'
import { type ViewerContext, ViewerState } from './viewer-state'

interface EntityContext extends ViewerContext {
  readonly chunks: Pick<ChunkView, 'shows' | 'nearSent' | 'unloaded' | 'world'>
}

/** A cell that has been shown stays for this many blocks more, so that nothing flickers at the edge. */
const HIDE_MARGIN = 4
/** Spreads the work of a teleport into a crowd over a few ticks. A cell comes whole, so the last may go past it. */
const MAX_SPAWNS_PER_TICK = 16
/** However busy the ticks, each client is shown a cell this often, so that none waits on the others. */
const SURE_TURN_EVERY = 4
/** How often to look for cells that have come into range, or gone out of it. */
const UPDATE_CELLS_EVERY = SECOND

/** Chooses the cells that one player sees, and spawns what is in them. From then on, the tracker sends their moves. */
export class EntityView implements View, Subscriber {
  readonly player: Player
  readonly out: Outbox
  readonly cells = new Set<Cell>()
  /** Counts the players and vehicles that have been shown or hidden. */
  ridersRevision = 0
  private readonly shown = new Map<ShownEntity, ViewerState>()
  /** In range, and yet to be shown. The next is last. */
  private pendingCells: Cell[] = []
  private arrivals: TrackedEntity[] = []
  private removedIds: number[] = []
  private outlined: ViewerState | undefined
  // As they were when the cells were last chosen.
  private teleports = -1
  private nearSent = -1
  private unloaded = 0

  constructor(
    private readonly context: EntityContext,
    private readonly tracker: EntityTracker,
  ) {
    this.player = context.player
    this.out = context.out
  }

  shows(entity: Entity): boolean {
    return this.shown.has(entity as ShownEntity)
  }

  wants(cell: Cell, slack = 0): boolean {
    const { player } = this
    if (cell.world !== player.world || cell.distanceTo(player) > cell.range + slack) return false
    const { chunks } = this.context
    return chunks.world === cell.world && chunks.shows(cell)
  }

  queueSpawn(tracked: TrackedEntity): void {
    this.arrivals.push(tracked)
  }

  hide(entity: ShownEntity): void {
    const state = this.shown.get(entity)
    if (!state) return
    state.tracked.removeViewer(state)
    this.shown.delete(entity)
    this.removedIds.push(entity.id)
    this.noteRider(state.tracked)
  }

  /** What has come into its cells, or left them. It cannot wait for ground, since their moves follow. */
  syncArrivals(): void {
    this.sendRemovals()
    if (this.arrivals.length > 0) for (const tracked of this.arrivals.splice(0)) this.show(tracked)
  }

  sync(): void {
    const { player, networkTicks, chunks } = this.context
    const turn = networkTicks + player.id
    if (player.teleports !== this.teleports || chunks.nearSent !== this.nearSent || turn % UPDATE_CELLS_EVERY === 0)
      this.updateCells()
    else if (chunks.unloaded !== this.unloaded) this.dropCells()
    let room = Math.min(MAX_SPAWNS_PER_TICK, Math.max(this.tracker.spawnsLeft, turn % SURE_TURN_EVERY === 0 ? 1 : 0))
    while (room > 0 && this.pendingCells.length > 0) room -= this.subscribeTo(this.pendingCells.pop()!)
    this.outlineAim()
  }

  clear(): void {
    this.tracker.subscribers.delete(this)
    for (const cell of this.cells) this.unsubscribeFrom(cell)
    this.sendRemovals()
    this.pendingCells = []
    this.arrivals = []
    this.teleports = -1
  }

  /** The foe that an order would be about. */
  private outlineAim(): void {
    const foe = aimOf(this.context.game, this.player)
    const state = foe && this.shown.get(foe as ShownEntity)
    if (state === this.outlined) return
    if (this.outlined && this.shows(this.outlined.entity)) this.outlined.setOutline(false)
    state?.setOutline(true)
    this.outlined = state
  }

  private updateCells(): void {
    const { player, tracker } = this
    tracker.subscribers.add(this)
    this.teleports = player.teleports
    this.nearSent = this.context.chunks.nearSent
    this.dropCells()
    this.pendingCells = tracker
      .gridOf(player.world)
      .around(player)
      .filter((cell) => !this.cells.has(cell) && this.wants(cell))
      .sort((a, b) => b.distanceTo(player) - a.distanceTo(player))
  }

  /** A cell must go with its chunk, or what walked out of it would stay there on the client. */
  private dropCells(): void {
    this.unloaded = this.context.chunks.unloaded
    for (const cell of this.cells) if (!this.wants(cell, HIDE_MARGIN)) this.unsubscribeFrom(cell)
    this.sendRemovals()
  }

  /** Returns how many entities that spawned. */
  private subscribeTo(cell: Cell): number {
    const { members } = cell
    if (members.length === 0 || !this.wants(cell)) return 0
    cell.subscribe(this)
    for (const tracked of members) this.show(tracked)
    this.tracker.spawnsLeft -= members.length
    return members.length
  }

  private unsubscribeFrom(cell: Cell): void {
    cell.unsubscribe(this)
    for (const { entity } of cell.members) this.hide(entity)
  }

  private show(tracked: TrackedEntity): void {
    if (tracked.entity === this.player) return
    const state = new ViewerState(this.context, tracked)
    this.shown.set(tracked.entity, state)
    tracked.addViewer(state, this.context.chunks)
    state.sendInitialState()
    this.noteRider(tracked)
  }

  private noteRider({ kind, entity }: TrackedEntity): void {
    if (kind === 'player' || entity.passengers.length > 0) this.ridersRevision++
  }

  private sendRemovals(): void {
    if (this.removedIds.length > 0) this.out.send('entity_destroy', { entityIds: this.removedIds.splice(0) })
  }
}
