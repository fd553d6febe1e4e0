import { encode } from './encode'
import { type Entity, modelOf, uuidFor } from './entity-packets'
import { moveFrames } from './move-frames'
import { busyHandOf, gearOf, poseOf, sharedFlagsOf } from './player-stance'

/** A relative move counts in these parts of a block, and must fit 16 bits. */
const STEPS_PER_BLOCK = 4096
const LONGEST_RELATIVE_MOVE = 0x7fff
const VELOCITY_STEPS = 8000

/** The track of each entity that anyone has seen. */
export class Tracks {
  /** Counts the rounds of sending. A track looks at its entity once in each, however many watch it. */
  round = 0
  private readonly all = new WeakMap<Entity, Track>()

  /** Brought up to date. */
  of(entity: Entity): Track {
    const track = this.all.get(entity) ?? new Track(entity)
    this.all.set(entity, track)
    track.update(this.round)
    return track
  }
}

/** Where clients were last told that an entity is. All its viewers share one, so each move is encoded once. */
export class Track {
  /** Goes up with each move. */
  revision = 0
  /** A creature that has left its world. */
  isGone = false
  /** Whether more than its place may have changed in this round. */
  isLively = true
  private round = -1
  private lastMove: Buffer = Buffer.alloc(0)
  private condition: number | string = 0
  private hadTarget = false
  // Rounded as on the wire, so that relative moves never add up to a drift.
  private x = 0
  private y = 0
  private z = 0
  private yaw = 0
  private pitch = 0
  private onGround = false

  constructor(readonly entity: Entity) {}

  update(round: number): void {
    if (round === this.round) return
    this.round = round
    this.followMove()
    const { entity } = this
    const condition = conditionOf(entity)
    const hasTarget = entity.kind === 'actor' && entity.target !== undefined
    this.isGone = entity.kind === 'actor' && !entity.world.actors.has(entity)
    this.isLively = hasTarget || this.hadTarget || condition !== this.condition
    this.hadTarget = hasTarget
    this.condition = condition
  }

  spawn(): Buffer {
    const { entity } = this
    const { x, y, z } = 'velocity' in entity && !entity.onGround ? entity.velocity : { x: 0, y: 0, z: 0 }
    return encode('spawn_entity', {
      ...this.placement(),
      objectUUID: entity.kind === 'player' ? entity.uuid : uuidFor(entity.id),
      type: modelOf(entity).id,
      headPitch: this.yaw,
      objectData: 0,
      velocity: {
        x: Math.round(x * VELOCITY_STEPS),
        y: Math.round(y * VELOCITY_STEPS),
        z: Math.round(z * VELOCITY_STEPS),
      },
    })
  }

  /** The packets that bring a viewer here from an earlier revision. */
  since(revision: number): Buffer {
    return revision === this.revision - 1 ? this.lastMove : this.teleport()
  }

  private followMove(): void {
    const { entity } = this
    const { onGround } = entity
    const dX = toSteps(entity.x) - this.x
    const dY = toSteps(entity.y) - this.y
    const dZ = toSteps(entity.z) - this.z
    const yaw = toAngleByte(entity.yaw)
    const pitch = toAngleByte(entity.pitch)
    const hasTurned = yaw !== this.yaw || pitch !== this.pitch
    // A parrot flaps until it is told that it has landed.
    if (!hasTurned && dX === 0 && dY === 0 && dZ === 0 && onGround === this.onGround) return
    this.x += dX
    this.y += dY
    this.z += dZ
    this.yaw = yaw
    this.pitch = pitch
    this.onGround = onGround
    this.revision++
    this.lastMove =
      Math.max(Math.abs(dX), Math.abs(dY), Math.abs(dZ)) > LONGEST_RELATIVE_MOVE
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
function conditionOf(entity: Entity): number | string {
  if (entity.kind === 'actor') return entity.vitals.health
  if (entity.kind === 'item') return entity.stack.count
  if (entity.kind === 'projectile') return 0
  return `${sharedFlagsOf(entity)} ${poseOf(entity)} ${busyHandOf(entity)} ${gearOf(entity)
    .map((stack) => stack?.item)
    .join()}`
}

const toSteps = (coordinate: number): number => Math.round(coordinate * STEPS_PER_BLOCK)
const toAngleByte = (degrees: number): number => (Math.round((degrees * 256) / 360) << 24) >> 24
