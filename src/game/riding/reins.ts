import { SECOND } from '../../core/time'
import { DEGREES } from '../../engine/entities/entity'
import type { Player } from '../../engine/entities/player'
import type { Steering } from '../../engine/entities/ride'
import type { Game } from '../../engine/game'
import type { Course } from './mount-motion'

const SLACK: Steering = { forward: 0, left: 0, jump: false, sneak: false }
/** A client that has fallen silent is not carried on and on. */
const HELD_FOR = 2 * SECOND
const SHARE_OF_SPEED = { backwards: 0.4, sideways: 0.6 }
/** Looking this many degrees above or below the horizon still counts as level. */
const LEVEL_PITCH = 20

/** Turns a rider's keys and look into a course. */
export class Reins {
  private steering = SLACK
  private pulledAt = -Infinity

  constructor(
    private readonly game: Game,
    private readonly rider: Player,
  ) {}

  get wantsOff(): boolean {
    return this.steering.sneak
  }

  get course(): Course {
    const { yaw, pitch } = this.rider
    const keys = this.game.now - this.pulledAt > HELD_FOR ? SLACK : this.steering
    const forward = keys.forward * (keys.forward < 0 ? SHARE_OF_SPEED.backwards : 1)
    const left = keys.left * SHARE_OF_SPEED.sideways
    const length = Math.max(1, Math.hypot(forward, left))
    const [sin, cos] = [Math.sin(yaw / DEGREES), Math.cos(yaw / DEGREES)]
    const byLook = Math.abs(pitch) > LEVEL_PITCH ? -Math.sin(pitch / DEGREES) * forward : 0
    return {
      x: (left * cos - forward * sin) / length,
      z: (left * sin + forward * cos) / length,
      climb: this.wantsOff ? -1 : keys.jump ? 1 : byLook,
    }
  }

  pull(steering: Steering): void {
    this.steering = steering
    this.pulledAt = this.game.now
  }
}
