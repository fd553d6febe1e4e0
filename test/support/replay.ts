import { registry } from '../../src/minecraft/registry'

const MOVES = ['rel_entity_move', 'entity_move_look', 'entity_look']

/**
 * Where a 1.21.1 client draws living entities at the end of each of its ticks, from nothing but the packets that it got.
 * Every move, turn or teleport gives an entity a target and three steps, and each tick goes one step's share of the rest.
 * Only a player is ticked in a chunk that the client lacks. Anything else stands there, whatever it is told.
 */
export class Replay {
  readonly drawn = new Map()
  private readonly chunks = new Set()
  private last

  /** It takes what the client has had so far as having settled. */
  constructor(readonly client) {
    for (let tick = 0; tick < 3; tick++) this.tick()
  }

  tick() {
    const { all } = this.client
    for (const packet of all.slice(all.lastIndexOf(this.last) + 1)) this.take((this.last = packet))
    for (const entity of this.drawn.values()) {
      const hasGround = this.chunks.has(`${Math.floor(entity.x / 16)} ${Math.floor(entity.z / 16)}`)
      if (entity.steps === 0 || !(hasGround || entity.isPlayer)) continue
      for (const axis of ['x', 'y', 'z']) entity[axis] += (entity.target[axis] - entity[axis]) / entity.steps
      entity.steps--
    }
  }

  private take({ name, params }) {
    const { entityId, x, y, z, dX = 0, dY = 0, dZ = 0 } = params
    const entity = this.drawn.get(entityId)
    // The testbed's stand-in for a chunk.
    if (name === 'chunk_biomes')
      for (const { position } of params.biomes) this.chunks.add(`${position.x} ${position.z}`)
    if (name === 'unload_chunk') this.chunks.delete(`${params.chunkX} ${params.chunkZ}`)
    if (name === 'entity_destroy') for (const id of params.entityIds) this.drawn.delete(id)
    if (name === 'spawn_entity') {
      if (entity) throw new Error(`Entity ${entityId} was spawned twice`)
      const isPlayer = params.type === registry.entitiesByName.player.id
      this.drawn.set(entityId, { x, y, z, target: { x, y, z }, steps: 0, isPlayer })
    }
    if (name !== 'entity_teleport' && !MOVES.includes(name)) return
    if (!entity) throw new Error(`${name} is about entity ${entityId}, which the client does not have`)
    const { target } = entity
    entity.target = MOVES.includes(name)
      ? { x: target.x + dX / 4096, y: target.y + dY / 4096, z: target.z + dZ / 4096 }
      : { x, y, z }
    entity.steps = 3
  }
}
