import blockLoader from 'prismarine-block'
import { Physics } from 'prismarine-physics'
import { Vec3 } from 'vec3'
import { registry } from '../../src/minecraft/registry'

const Block = blockLoader(registry)
const blocks = new Map()
const NO_EFFECTS = { jumpBoost: 0, speed: 0, slowness: 0, dolphinsGrace: 0, slowFalling: 0, levitation: 0 }

/** An honest client's body: mineflayer's copy of vanilla's physics, in the world that a player is in. */
export class Walker {
  readonly state
  private readonly world
  private readonly physics

  constructor({ world, x, y, z }, effects = {}) {
    this.world = {
      getBlock(at) {
        const state = world.blockHolding(at)
        if (!blocks.has(state)) blocks.set(state, Block.fromStateId(state, 0))
        return Object.create(blocks.get(state), { position: { value: at.floored() } })
      },
    }
    // At its own 0.3, rounding lets it through some walls. These are vanilla's.
    const size = { playerHalfWidth: Math.fround(0.3), playerHeight: Math.fround(1.8) }
    this.physics = Object.assign(Physics(registry, this.world), size)
    const still = { vel: new Vec3(0, 0, 0), yaw: 0, pitch: 0, jumpTicks: 0, depthStrider: 0, onGround: false }
    this.state = { pos: new Vec3(x, y, z), ...still, ...NO_EFFECTS, ...effects }
  }

  /** One tick with these keys held. Returns the fields of its `position` packet. */
  step({ yaw, ...keys }) {
    const control = { forward: true, back: false, left: false, right: false, ...keys }
    const { pos, onGround } = this.physics.simulatePlayer(Object.assign(this.state, { yaw, control }), this.world)
    return { x: pos.x, y: pos.y, z: pos.z, onGround }
  }
}
