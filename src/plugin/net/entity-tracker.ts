import type { Entity } from '../../engine/entities/entity'
import { projectilesIn } from '../../engine/entities/projectile'
import { groundItemsIn } from '../../engine/items/ground-item'
import { encode } from './encode'
import { modelOf, type ShownEntity, toWireVelocity, uuidFor } from './entity-packets'
import { moveFrames } from './move-frames'
import type { Outbox } from './outbox'
import { activeHandOf, equipmentOf, poseOf, sharedFlagsOf } from './player-metadata'

/** A relative move counts in these parts of a block, and must fit 16 bits. */
const STEPS_PER_BLOCK = 4096
const MAX_RELATIVE_MOVE = 0x7fff

const MAX_SPAWNS_ON_ALL_CLIENTS = 64

/** A client that has been shown an entity. */
export interface Viewer {
  readonly out: Outbox
  /** More than its place may have changed. */
  sync(): void
  onGone(): void
}

/** Follows each entity that anyone sees once a tick, however many see it. */
export class EntityTracker {
  /** How many more entities may be spawned in this tick, on all clients together. */
  spawnsLeft = MAX_SPAWNS_ON_ALL_CLIENTS
  /** Those that had passengers at the last broadcast. */
  vehicles: Entity[] = []
  private readonly tracked = new Map<ShownEntity, TrackedEntity>()

  /** Also spawns it on the client. */
  addViewer(entity: ShownEntity, viewer: Viewer): void {
    const tracked = this.tracked.get(entity) ?? new TrackedEntity(entity)
    this.tracked.set(entity, tracked)
    tracked.setViewers([...tracked.viewers, viewer])
    viewer.out.sendFrame(tracked.spawn())
    this.spawnsLeft--
  }

  removeViewer(entity: ShownEntity, viewer: Viewer): void {
    const tracked = this.tracked.get(entity)!
    tracked.setViewers(tracked.viewers.filter((other) => other !== viewer))
    if (tracked.viewers.length === 0) this.tracked.delete(entity)
  }

  /** An entity that cannot be shown is reported, and hidden. */
  broadcast(onFault: (error: unknown) => void): void {
    this.spawnsLeft = MAX_SPAWNS_ON_ALL_CLIENTS
    this.vehicles = []
    for (const tracked of this.tracked.values()) {
      if (tracked.entity.passengers.length > 0) this.vehicles.push(tracked.entity)
      try {
        tracked.broadcast()
      } catch (error) {
        onFault(error)
        tracked.remove()
      }
    }
  }
}

export function isPresent(entity: ShownEntity): boolean {
  switch (entity.kind) {
    case 'mob':
      return entity.world.mobs.has(entity)
    case 'player':
      return entity.canAct && entity.isOnline
    case 'projectile':
      return projectilesIn(entity.world).has(entity)
    case 'prop':
      return entity.isPresent
    case 'item':
      return groundItemsIn(entity.world).has(entity)
  }
}

/** Where clients were last told that an entity is. */
class TrackedEntity {
  viewers: readonly Viewer[] = []
  /** Of the viewers. There are far fewer outboxes than viewers, so a move that goes straight to them stays in the cache. */
  private outboxes: readonly Outbox[] = []
  private stateKey: number | string
  private hadTarget = false
  // Rounded as on the wire, so that relative moves never add up to a drift.
  private x = 0
  private y = 0
  private z = 0
  private yaw = 0
  private pitch = 0
  private onGround = false

  constructor(readonly entity: ShownEntity) {
    this.stateKey = stateKeyOf(entity)
    this.updatePosition()
  }

  setViewers(viewers: readonly Viewer[]): void {
    this.viewers = viewers
    this.outboxes = viewers.map(({ out }) => out)
  }

  broadcast(): void {
    const { entity } = this
    if (!isPresent(entity)) return this.remove()
    const move = this.updatePosition()
    if (move) for (const out of this.outboxes) out.sendFrame(move)
    const stateKey = stateKeyOf(entity)
    const hasTarget = entity.kind === 'mob' && entity.target !== undefined
    if (hasTarget || this.hadTarget || stateKey !== this.stateKey) for (const viewer of this.viewers) viewer.sync()
    this.hadTarget = hasTarget
    this.stateKey = stateKey
  }

  remove(): void {
    for (const viewer of this.viewers) viewer.onGone()
  }

  spawn(): Buffer {
    const { entity } = this
    const velocity = 'velocity' in entity && !entity.onGround ? entity.velocity : { x: 0, y: 0, z: 0 }
    return encode('spawn_entity', {
      ...this.placement(),
      objectUUID: entity.kind === 'player' ? entity.uuid : uuidFor(entity.id),
      type: modelOf(entity).id,
      headPitch: this.yaw,
      objectData: entity.kind === 'prop' ? entity.objectData : 0,
      velocity: toWireVelocity(velocity),
    })
  }

  /** Returns the packets that tell of the move, if it has moved. */
  private updatePosition(): Buffer | undefined {
    const { entity } = this
    const { onGround } = entity
    const dX = toSteps(entity.x) - this.x
    const dY = toSteps(entity.y) - this.y
    const dZ = toSteps(entity.z) - this.z
    const yaw = toAngleByte(entity.yaw)
    const pitch = toAngleByte(entity.pitch)
    const hasTurned = yaw !== this.yaw || pitch !== this.pitch
    // A parrot flaps until it is told that it has landed.
    if (!hasTurned && dX === 0 && dY === 0 && dZ === 0 && onGround === this.onGround) return undefined
    this.x += dX
    this.y += dY
    this.z += dZ
    this.yaw = yaw
    this.pitch = pitch
    this.onGround = onGround
    return Math.max(Math.abs(dX), Math.abs(dY), Math.abs(dZ)) > MAX_RELATIVE_MOVE
      ? this.teleport()
      : moveFrames(entity.id, { dX, dY, dZ, onGround, look: hasTurned ? { yaw, pitch } : undefined })
  }

  private teleport(): Buffer {
    return Buffer.concat([
      encode('entity_teleport', { ...this.placement(), onGround: this.onGround }),
      encode('entity_head_rotation', { entityId: this.entity.id, headYaw: this.yaw }),
    ])
  }

  private placement() {
    const { entity, x, y, z, yaw, pitch } = this
    return { entityId: entity.id, x: x / STEPS_PER_BLOCK, y: y / STEPS_PER_BLOCK, z: z / STEPS_PER_BLOCK, yaw, pitch }
  }
}

/** Changes with all that every viewer must see at once. */
function stateKeyOf(entity: ShownEntity): number | string {
  if (entity.kind === 'mob') return entity.health
  if (entity.kind === 'item') return entity.stack.count
  if (entity.kind === 'projectile') return 0
  if (entity.kind === 'prop') return entity.revision
  return `${sharedFlagsOf(entity)} ${poseOf(entity)} ${activeHandOf(entity)} ${equipmentOf(entity)
    .map((stack) => stack?.item)
    .join()}`
}

const toSteps = (coordinate: number): number => Math.round(coordinate * STEPS_PER_BLOCK)
export const toAngleByte = (degrees: number): number => (Math.round((degrees * 256) / 360) << 24) >> 24
