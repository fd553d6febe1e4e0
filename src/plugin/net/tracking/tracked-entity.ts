import { removeFrom } from '../../../core/remove-from'
import type { Point } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import type { Mob } from '../../../engine/entities/mob'
import { STRIDE } from '../../../engine/entities/pacing'
import type { Player } from '../../../engine/entities/player'
import { encode } from '../encode'
import { modelOf, type ShownEntity, toAngleByte, toWireVelocity, uuidFor } from '../entity-packets'
import type { Outbox } from '../outbox'
import { type Appearance, appearanceOf } from './appearance'
import { toCell } from './cell'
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
const CHECK_EVERY = SECOND

/** A client that has been shown an entity. */
export interface Viewer {
  readonly player: Player
  readonly out: Outbox
  /** More than the entity's place may have changed. */
  sync(): void
  /** Called once a second, for what differs from one viewer to the next. */
  syncIfDue(): void
}

/** What clients were last told of one entity. It is followed once a tick, however many see it. */
export class TrackedEntity {
  readonly viewers: Viewer[] = []
  readonly id: number
  readonly kind: ShownEntity['kind']
  /** Where it really is, as of the last update. */
  readonly place: { x: number; y: number; z: number }
  /** Counts the changes in its appearance. */
  revision = 0
  private readonly appearance: Appearance
  /** Kept until it moves, since viewers tend to come together. */
  private spawnFrame: Buffer | undefined
  // Rounded as on the wire, so that relative moves never add up to a drift.
  private x = 0
  private y = 0
  private z = 0
  yaw = 0
  pitch = 0
  private onGround = false
  private readonly glide = new Glide()
  /** Clients were told of a place ahead of the creature. */
  private isLeading = false
  /** After a teleport, so that the glide can end. */
  private silentTicks = 0
  /** A mob's own, as of the last update. */
  private idleUntil = 0
  private ticksSkipped = 0
  /** The network tick of its viewers' next check. */
  private checkAt = 0

  constructor(
    readonly entity: ShownEntity,
    /** Picks the ticks on which its moves are due. */
    private readonly beat: number,
  ) {
    this.id = entity.id
    this.kind = entity.kind
    this.place = entity.position
    this.appearance = appearanceOf(entity)
  }

  /** Also spawns it on the client. */
  addViewer(viewer: Viewer, chunks: { shows(at: Point): boolean }): void {
    const { out } = viewer
    if (this.viewers.length === 0) this.catchUp(viewer)
    this.viewers.push(viewer)
    if (!this.isLeading) return out.sendFrame((this.spawnFrame ??= this.spawnAt(this.told)))
    // A late viewer takes up the same glide as the rest, unless that starts where it has no ground.
    out.sendFrame(this.spawnAt(chunks.shows(this.glide) ? this.glide : this.place))
    out.sendFrame(this.teleport())
  }

  removeViewer(viewer: Viewer): void {
    removeFrom(this.viewers, viewer)
  }

  /** A mob that the game has left alone since the last update needs none before its beat. Most are such, on most ticks. */
  skipsTick(now: number): boolean {
    if (now >= this.idleUntil || (now + this.beat) % STRIDE === 0) return false
    const { idleUntil, cell, passengers } = this.entity as Mob
    if (idleUntil !== this.idleUntil || cell === undefined || passengers.length > 0) return false
    this.ticksSkipped++
    return true
  }

  /** Writes its move, if one is due. With no `now`, the game is frozen or sprinting, and clients are told just where it is. */
  update(writer: MoveWriter, now: number | undefined, networkTicks: number): void {
    const { entity, place, viewers, kind } = this
    // Entities come in many shapes, which makes each read slow.
    const { x, y, z } = entity
    const step = (x - place.x) ** 2 + (y - place.y) ** 2 + (z - place.z) ** 2
    // Its new cell's viewers will spawn it where it was last said to be, so that must be in the cell.
    const hasCrossed = toCell(x) !== toCell(place.x) || toCell(z) !== toCell(place.z)
    place.x = x
    place.y = y
    place.z = z
    if (kind === 'mob') this.idleUntil = (entity as Mob).idleUntil
    if (viewers.length === 0) return
    const turn = now === undefined ? undefined : now + this.beat
    if (kind === 'mob') this.followCreature(writer, turn, step > MAX_STEP ** 2, hasCrossed)
    else if (kind !== 'player' || hasCrossed || (turn ?? 0) % PLAYER_MOVES_EVERY === 0 || (entity as Player).isInFight)
      this.tell(place, writer)
    // A lead must be put right on the very next tick.
    if (this.isLeading || this.silentTicks > 0) this.idleUntil = 0
    if (this.appearance.update(viewers, turn)) {
      this.revision++
      for (const viewer of viewers) viewer.sync()
    } else if (networkTicks >= this.checkAt) {
      // The viewers take their turns together, while the entity and the blocks round it are in the cache.
      this.checkAt = networkTicks + CHECK_EVERY - ((networkTicks + this.beat) % CHECK_EVERY)
      for (const viewer of viewers) viewer.syncIfDue()
    }
  }

  private followCreature(writer: MoveWriter, turn: number | undefined, hasJumped: boolean, hasCrossed: boolean): void {
    const { glide, place } = this
    for (; this.ticksSkipped > 0; this.ticksSkipped--) glide.tick()
    glide.tick()
    if (turn === undefined || hasJumped || (hasCrossed && this.silentTicks > 0)) {
      this.isLeading = false
      this.tell(place, writer)
      glide.jumpTo(place)
      this.silentTicks = turn === undefined ? 0 : GLIDE_TICKS - 1
    } else if (this.silentTicks > 0) this.silentTicks--
    else if (turn % STRIDE === 0 || hasCrossed || this.isLeading || !(this.entity as Mob).isCalm) this.steer(writer)
    else if (this.isTooFar(glide.errorIfSilent(place))) this.steer(writer)
  }

  /** A glide trails by two ticks' travel. Where that would show, clients are told of a place ahead. */
  private steer(writer: MoveWriter): void {
    const { glide, place } = this
    this.isLeading = this.isTooFar(glide.errorIfTold(place))
    const target = this.isLeading ? glide.leadFor(place, this.maxError) : place
    if (this.tell(target, writer)) glide.aimAt(target)
  }

  private isTooFar(error: number): boolean {
    return error > MAX_ERROR.near && error > this.maxError
  }

  private get maxError(): number {
    const { x, y, z } = this.place
    for (const { player } of this.viewers)
      if ((player.x - x) ** 2 + (player.y - y) ** 2 + (player.z - z) ** 2 <= NEAR ** 2) return MAX_ERROR.near
    return MAX_ERROR.far
  }

  /** Returns whether there was anything to say. */
  private tell(place: Point, writer: MoveWriter): boolean {
    const { entity, id, kind } = this
    const { onGround } = entity
    const dX = toStepsAcross(place.x) - this.x
    const dY = toSteps(place.y) - this.y
    const dZ = toStepsAcross(place.z) - this.z
    const yaw = toAngleByte(entity.yaw)
    const pitch = toAngleByte(entity.pitch)
    const hasNewYaw = yaw !== this.yaw
    const hasTurned = hasNewYaw || pitch !== this.pitch
    // A parrot flaps until it is told that it has landed.
    if (!hasTurned && dX === 0 && dY === 0 && dZ === 0 && onGround === this.onGround && !this.isLeading) return false
    this.spawnFrame = undefined
    this.x += dX
    this.y += dY
    this.z += dZ
    this.yaw = yaw
    this.pitch = pitch
    this.onGround = onGround
    if (Math.max(Math.abs(dX), Math.abs(dY), Math.abs(dZ)) > MAX_RELATIVE_MOVE) writer.append(this.teleport())
    else writer.move(id, dX, dY, dZ, hasTurned ? this : undefined, onGround)
    if (hasNewYaw && (kind === 'mob' || kind === 'player')) writer.turnHead(id, yaw)
    return true
  }

  /** It is not followed while nobody sees it. */
  private catchUp(viewer: Viewer): void {
    const { entity } = this
    this.x = toStepsAcross(entity.x)
    this.y = toSteps(entity.y)
    this.z = toStepsAcross(entity.z)
    this.yaw = toAngleByte(entity.yaw)
    this.pitch = toAngleByte(entity.pitch)
    this.onGround = entity.onGround
    this.appearance.update([viewer], undefined)
    this.spawnFrame = undefined
    this.glide.jumpTo(entity)
    this.isLeading = false
    this.silentTicks = this.ticksSkipped = 0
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

const toSteps = (coordinate: number): number => Math.round(coordinate * STEPS_PER_BLOCK)
/** Rounding up could put it in the next chunk. */
const toStepsAcross = (coordinate: number): number => Math.floor(coordinate * STEPS_PER_BLOCK)
