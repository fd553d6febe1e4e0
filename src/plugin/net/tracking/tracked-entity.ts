import { removeFrom } from '../../../core/remove-from'
import { distance, type Point } from '../../../core/geometry'
import type { Mob } from '../../../engine/entities/mob'
import { STRIDE } from '../../../engine/entities/pacing'
import { encode } from '../encode'
import { modelOf, type ShownEntity, toAngleByte, toWireVelocity, uuidFor } from '../entity-packets'
import type { Outbox } from '../outbox'
import { activeHandOf, equipmentOf, poseOf, sharedFlagsOf } from '../player-metadata'
import { Glide, GLIDE_TICKS } from './glide'
import type { MoveWriter } from './move-writer'

/** A relative move counts in these parts of a block, and must fit 16 bits. */
const STEPS_PER_BLOCK = 4096
const MAX_RELATIVE_MOVE = 0x7fff
/** How far from its true place a creature may be drawn, by whether any viewer is near it. */
const MAX_ERROR = { near: 0.45, far: 1.9 }
const NEAR = 17
/** A creature that goes further in one tick has been teleported. */
const MAX_STEP = 3
/** As in vanilla, for a player who is in no fight. */
const PLAYER_MOVES_EVERY = 2

/** A client that has been shown an entity. */
export interface Viewer {
  /** Where its own player is. */
  readonly place: Point
  /** More than the entity's place may have changed. */
  sync(): void
}

/** What clients were last told of one entity. It is followed once a tick, however many see it. */
export class TrackedEntity {
  private readonly viewers: Viewer[] = []
  private stateKey: number | string = 0
  private hadTarget = false
  // Rounded as on the wire, so that relative moves never add up to a drift.
  private x = 0
  private y = 0
  private z = 0
  yaw = 0
  pitch = 0
  private onGround = false
  // Where a creature really was a tick ago.
  private lastX = 0.5
  private lastY = 0.5
  private lastZ = 0.5
  private readonly glide = new Glide()
  /** Clients were told of a place ahead of the creature. */
  private isLeading = false
  /** After a teleport, so that the glide can end. */
  private silentTicks = 0

  constructor(readonly entity: ShownEntity) {}

  /** Also spawns it on the client. */
  addViewer(viewer: Viewer, out: Outbox): void {
    if (this.viewers.length === 0) this.catchUp()
    this.viewers.push(viewer)
    if (!this.isLeading) return out.sendFrame(this.spawnAt(this.told))
    // A late viewer takes up the same glide as the rest.
    out.sendFrame(this.spawnAt(this.glide))
    out.sendFrame(this.teleport())
  }

  removeViewer(viewer: Viewer): void {
    removeFrom(this.viewers, viewer)
  }

  /** Writes its move, if one is due. With no `now`, the game is frozen or sprinting, and clients are told just where it is. */
  update(writer: MoveWriter, now: number | undefined): void {
    const { entity, viewers } = this
    if (viewers.length === 0) return
    if (entity.kind === 'mob') this.followCreature(entity, writer, now)
    else if (entity.kind !== 'player' || now === undefined) this.tell(entity, writer)
    else if ((now + entity.id) % PLAYER_MOVES_EVERY === 0 || entity.isInFight) this.tell(entity, writer)

    const stateKey = stateKeyOf(entity)
    const hasTarget = entity.kind === 'mob' && entity.target !== undefined
    if (hasTarget || this.hadTarget || stateKey !== this.stateKey) for (const viewer of viewers) viewer.sync()
    this.hadTarget = hasTarget
    this.stateKey = stateKey
  }

  private followCreature(mob: Mob, writer: MoveWriter, now: number | undefined): void {
    const { glide } = this
    const step = (mob.x - this.lastX) ** 2 + (mob.y - this.lastY) ** 2 + (mob.z - this.lastZ) ** 2
    this.notePlace()
    glide.tick()
    if (now === undefined || step > MAX_STEP ** 2) {
      this.isLeading = false
      this.tell(mob, writer)
      glide.jumpTo(mob)
      this.silentTicks = now === undefined ? 0 : GLIDE_TICKS - 1
    } else if (this.silentTicks > 0) this.silentTicks--
    else if ((now + mob.id) % STRIDE === 0 || this.isLeading || !mob.isCalm) this.steer(mob, writer)
    else if (this.isTooFar(glide.errorIfSilent(mob))) this.steer(mob, writer)
  }

  /** A glide trails by two ticks' travel. Where that would show, clients are told of a place ahead. */
  private steer(mob: Mob, writer: MoveWriter): void {
    const { glide } = this
    this.isLeading = this.isTooFar(glide.errorIfTold(mob))
    const target = this.isLeading ? glide.leadFor(mob, this.maxError) : mob
    if (this.tell(target, writer)) glide.aimAt(target)
  }

  private isTooFar(error: number): boolean {
    return error > MAX_ERROR.near && error > this.maxError
  }

  private get maxError(): number {
    return this.viewers.some(({ place }) => distance(place, this.entity) <= NEAR) ? MAX_ERROR.near : MAX_ERROR.far
  }

  /** Returns whether there was anything to say. */
  private tell(place: Point, writer: MoveWriter): boolean {
    const { entity } = this
    const { id, onGround } = entity
    const dX = toSteps(place.x) - this.x
    const dY = toSteps(place.y) - this.y
    const dZ = toSteps(place.z) - this.z
    const yaw = toAngleByte(entity.yaw)
    const pitch = toAngleByte(entity.pitch)
    const hasNewYaw = yaw !== this.yaw
    const hasTurned = hasNewYaw || pitch !== this.pitch
    // A parrot flaps until it is told that it has landed.
    if (!hasTurned && dX === 0 && dY === 0 && dZ === 0 && onGround === this.onGround && !this.isLeading) return false
    this.x += dX
    this.y += dY
    this.z += dZ
    this.yaw = yaw
    this.pitch = pitch
    this.onGround = onGround
    if (Math.max(Math.abs(dX), Math.abs(dY), Math.abs(dZ)) > MAX_RELATIVE_MOVE) writer.append(this.teleport())
    else writer.move(id, dX, dY, dZ, hasTurned ? this : undefined, onGround)
    if (hasNewYaw && (entity.kind === 'mob' || entity.kind === 'player')) writer.turnHead(id, yaw)
    return true
  }

  /** It is not followed while nobody sees it. */
  private catchUp(): void {
    const { entity } = this
    this.x = toSteps(entity.x)
    this.y = toSteps(entity.y)
    this.z = toSteps(entity.z)
    this.yaw = toAngleByte(entity.yaw)
    this.pitch = toAngleByte(entity.pitch)
    this.onGround = entity.onGround
    this.stateKey = stateKeyOf(entity)
    this.notePlace()
    this.glide.jumpTo(entity)
    this.isLeading = false
    this.silentTicks = 0
  }

  private notePlace(): void {
    this.lastX = this.entity.x
    this.lastY = this.entity.y
    this.lastZ = this.entity.z
  }

  private get told(): Point {
    return { x: this.x / STEPS_PER_BLOCK, y: this.y / STEPS_PER_BLOCK, z: this.z / STEPS_PER_BLOCK }
  }

  private spawnAt({ x, y, z }: Point): Buffer {
    const { entity, yaw, pitch } = this
    const velocity = 'velocity' in entity && !entity.onGround ? entity.velocity : { x: 0, y: 0, z: 0 }
    return encode('spawn_entity', {
      entityId: entity.id,
      objectUUID: entity.kind === 'player' ? entity.uuid : uuidFor(entity.id),
      type: modelOf(entity).id,
      x,
      y,
      z,
      yaw,
      pitch,
      headPitch: yaw,
      objectData: entity.kind === 'prop' ? entity.objectData : 0,
      velocity: toWireVelocity(velocity),
    })
  }

  private teleport(): Buffer {
    const { entity, yaw, pitch, onGround } = this
    return encode('entity_teleport', { entityId: entity.id, ...this.told, yaw, pitch, onGround })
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
