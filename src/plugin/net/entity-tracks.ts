import { encode } from './encode'
import { type Entity, modelOf, uuidFor } from './entity-packets'

/** A relative move counts in these parts of a block, and must fit 16 bits. */
const STEPS_PER_BLOCK = 4096
const LONGEST_RELATIVE_MOVE = 0x7fff
const VELOCITY_STEPS = 8000

/** Where clients were last told that an entity is. All its viewers share one, so each move is encoded once. */
export class Track {
  /** Goes up with each move.  */
  revision = 0
  private lastMove: Buffer[] = []
  private pose: ReturnType<typeof poseOf>

  private static readonly all = new WeakMap<Entity, Track>()

  /** Brought up to date. */
  static of(entity: Entity): Track {
    const track = Track.all.get(entity) ?? new Track(entity)
    track.update()
    return track
  }

  private constructor(private readonly entity: Entity) {
    this.pose = poseOf(entity)
    Track.all.set(entity, this)
  }

  spawn(): Buffer {
    const { entity } = this
    const { x, y, z } = 'velocity' in entity && !entity.onGround ? entity.velocity : { x: 0, y: 0, z: 0 }
    return encode('spawn_entity', {
      ...this.placement(),
      objectUUID: entity.kind === 'player' ? entity.uuid : uuidFor(entity.id),
      type: modelOf(entity).id,
      headPitch: this.pose.yaw,
      objectData: 0,
      velocity: {
        x: Math.round(x * VELOCITY_STEPS),
        y: Math.round(y * VELOCITY_STEPS),
        z: Math.round(z * VELOCITY_STEPS),
      },
    })
  }

  /** The packets that bring a viewer here from an earlier revision. */
  since(revision: number): Buffer[] {
    if (revision === this.revision) return []
    return revision === this.revision - 1 ? this.lastMove : [this.teleport(), this.headTurn()]
  }

  private update(): void {
    const [before, now] = [this.pose, poseOf(this.entity)]
    const [dX, dY, dZ] = [now.x - before.x, now.y - before.y, now.z - before.z]
    const hasTurned = now.yaw !== before.yaw || now.pitch !== before.pitch
    // A parrot flaps until it is told that it has landed.
    if (!hasTurned && dX === 0 && dY === 0 && dZ === 0 && now.onGround === before.onGround) return
    this.pose = now
    this.revision++
    const { id: entityId, onGround } = this.entity
    const move =
      Math.max(Math.abs(dX), Math.abs(dY), Math.abs(dZ)) > LONGEST_RELATIVE_MOVE
        ? this.teleport()
        : encode(hasTurned ? 'entity_move_look' : 'rel_entity_move', {
            entityId,
            dX,
            dY,
            dZ,
            yaw: now.yaw,
            pitch: now.pitch,
            onGround,
          })
    this.lastMove = hasTurned ? [move, this.headTurn()] : [move]
  }

  private teleport(): Buffer {
    return encode('entity_teleport', { ...this.placement(), onGround: this.entity.onGround })
  }

  private headTurn(): Buffer {
    return encode('entity_head_rotation', { entityId: this.entity.id, headYaw: this.pose.yaw })
  }

  private placement() {
    const { x, y, z, yaw, pitch } = this.pose
    return {
      entityId: this.entity.id,
      x: x / STEPS_PER_BLOCK,
      y: y / STEPS_PER_BLOCK,
      z: z / STEPS_PER_BLOCK,
      yaw,
      pitch,
    }
  }
}

/** Rounded as on the wire, so that relative moves never add up to a drift. */
function poseOf({ x, y, z, yaw, pitch, onGround }: Entity) {
  return { x: toSteps(x), y: toSteps(y), z: toSteps(z), yaw: toAngleByte(yaw), pitch: toAngleByte(pitch), onGround }
}

const toSteps = (coordinate: number): number => Math.round(coordinate * STEPS_PER_BLOCK)
const toAngleByte = (degrees: number): number => (Math.round((degrees * 256) / 360) << 24) >> 24
