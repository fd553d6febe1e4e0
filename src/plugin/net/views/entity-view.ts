import { clamp, distance } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import type { Entity } from '../../../engine/entities/entity'
import { projectilesIn } from '../../../engine/entities/projectile'
import { propsIn } from '../../../engine/entities/prop'
import { groundItemsIn } from '../../../engine/items/ground-item'
import { aimOf } from '../../../game/command-bar/bar'
import type { ShownEntity } from '../entity-packets'
import { type EntityTracker, isPresent } from '../entity-tracker'
import type { PlayerChanges } from '../player-changes'
import type { ChunkView } from './chunk-view'
import { LastSent, type View } from './view'
import { type ViewerContext, ViewerState } from './viewer-state'

interface EntityContext extends ViewerContext {
  readonly chunks: Pick<ChunkView, 'shows' | 'nearSent'>
}

/** Creatures show from a little past the furthest spawn. */
export const CREATURE_RANGE = 72
const PLAYER_RANGE = 128
const OBJECT_RANGE = 48
/** What has been shown stays for this many blocks more, so that nothing flickers at the edge. */
const HIDE_MARGIN = 4
/** Spreads the work of a teleport into a crowd over a few ticks. */
const MAX_SPAWNS_PER_TICK = 8
/** How often to look for what has walked into range, or out of it. */
const UPDATE_VISIBLE_EVERY = SECOND

/** Chooses the creatures, players and things that one player sees. From then on, the tracker sends their moves. */
export class EntityView implements View {
  private readonly shown = new Map<ShownEntity, ViewerState>()
  private readonly last = new LastSent()
  /** In range, and yet to be shown. The next is last. */
  private pendingSpawns: ShownEntity[] = []
  private removedIds: number[] = []
  private outlined: ViewerState | undefined

  constructor(
    private readonly context: EntityContext,
    private readonly tracker: EntityTracker,
    private readonly playerChanges: PlayerChanges,
  ) {}

  shows(entity: Entity): boolean {
    return this.shown.has(entity as ShownEntity)
  }

  /** Shows something that has just come into the world, without waiting for the next `updateVisible`. */
  queueSpawn(entity: ShownEntity): void {
    if (this.isInRange(entity) && !this.shown.has(entity)) this.pendingSpawns.push(entity)
  }

  hide(entity: ShownEntity): void {
    this.tracker.removeViewer(entity, this.shown.get(entity)!)
    this.shown.delete(entity)
    this.removedIds.push(entity.id)
  }

  sync(): void {
    const { player, networkTicks, chunks } = this.context
    const hasNewChunks = [
      this.last.changed('teleports', player.teleports),
      this.last.changed('chunks', chunks.nearSent),
    ]
    const havePlayersChanged = this.last.changed('players', this.playerChanges.revision)
    if (hasNewChunks.includes(true) || (networkTicks + player.id) % UPDATE_VISIBLE_EVERY === 0) this.updateVisible()
    else if (havePlayersChanged) this.updateVisiblePlayers()
    this.sendRemovals()
    let room = MAX_SPAWNS_PER_TICK
    for (const projectile of projectilesIn(player.world)) if (room > 0 && this.show(projectile)) room--
    // However busy the tick, each client is shown one, so that none waits on the others.
    room = clamp(this.tracker.spawnsLeft, 1, room)
    while (room > 0 && this.pendingSpawns.length > 0) if (this.show(this.pendingSpawns.pop()!)) room--
    this.outlineAim()
  }

  clear(): void {
    for (const entity of this.shown.keys()) this.hide(entity)
    this.sendRemovals()
    this.pendingSpawns = []
  }

  /** The foe that an order would be about. */
  private outlineAim(): void {
    const foe = aimOf(this.context.game, this.context.player)
    const state = foe && this.shown.get(foe as ShownEntity)
    if (state === this.outlined) return
    if (this.outlined && this.shows(this.outlined.entity)) this.outlined.setOutline(false)
    state?.setOutline(true)
    this.outlined = state
  }

  private updateVisible(): void {
    const { player, networkTicks } = this.context
    for (const state of this.shown.values()) {
      if (!this.isVisible(state.entity, HIDE_MARGIN)) this.hide(state.entity)
      else if (networkTicks >= state.dueAt) state.sync()
    }
    const { mobs, players } = player.world
    const groundItems = groundItemsIn(player.world)
    const unshown = mobs.within(CREATURE_RANGE, player).filter((mob) => !this.shown.has(mob))
    this.pendingSpawns = unshown.sort((a, b) => distance(b, player) - distance(a, player))
    const props = propsIn(player.world).within(OBJECT_RANGE, player)
    for (const others of [props, groundItems, players]) for (const other of others) this.queueSpawn(other)
    for (const { ride } of players) if (ride) this.queueSpawn(ride.vehicle as ShownEntity)
  }

  private updateVisiblePlayers(): void {
    for (const other of this.context.player.world.players) {
      if (this.shown.has(other) && !this.isVisible(other, HIDE_MARGIN)) this.hide(other)
      else this.queueSpawn(other)
    }
  }

  /** Returns whether it was news. */
  private show(entity: ShownEntity): boolean {
    if (!this.isInRange(entity) || this.shown.has(entity) || !this.isVisible(entity)) return false
    const state = new ViewerState(this.context, this, entity)
    this.shown.set(entity, state)
    this.tracker.addViewer(entity, state)
    state.sendInitialState()
    return true
  }

  private sendRemovals(): void {
    if (this.removedIds.length > 0) this.context.out.send('entity_destroy', { entityIds: this.removedIds.splice(0) })
  }

  private isInRange(entity: ShownEntity, slack = 0): boolean {
    const { player } = this.context
    // A vehicle shows for as far as its rider does, who would otherwise stand on air.
    const [rider] = entity.passengers
    const range =
      rider || entity.kind === 'player' ? PLAYER_RANGE : entity.kind === 'mob' ? CREATURE_RANGE : OBJECT_RANGE
    return entity.world === player.world && distance(rider ?? entity, player) <= range + slack
  }

  private isVisible(entity: ShownEntity, slack = 0): boolean {
    const { player, chunks } = this.context
    return entity !== player && this.isInRange(entity, slack) && isPresent(entity) && chunks.shows(entity)
  }
}
