import { attachment } from '../../core/attachment'
import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'

// Vanilla's numbers, in blocks and ticks.
const GRAVITY = 0.08
const JUMP_SPEED = { plain: 0.42, perBoost: 0.1 }

/** A jump may last this many times as long as it truly can, and need then come down only this fast. */
const HANG = 1.5
const SINK = 0.5
/** A hair less than a jump under a roof two blocks high. */
const LOWEST_HOP = 0.19

const latest = attachment((player: Player) => ({ airState: new AirState(player.position) }))

export const airStateOf = (player: Player): AirState => latest(player).airState

export function takeOff(player: Player, airState: AirState): void {
  latest(player).airState = airState
}

/** A player's time in the air since they last had footing, which sets how high they can be. */
export class AirState {
  /** The highest that they have been. */
  peak: number
  /** How far their last move came down. */
  fallSpeed = 0
  private ticks = 0
  private isLifted = false

  /** Something may have thrown them as high as `top`. */
  constructor(
    readonly takeoff: Point,
    private top = takeoff.y,
  ) {
    this.peak = top
  }

  /** Returns the highest that their feet can be after that many more of the client's ticks. */
  ceilingAfter(ticks: number, jumpBoost: number): number {
    const speed = JUMP_SPEED.plain + JUMP_SPEED.perBoost * jumpBoost
    this.top = Math.max(this.top, this.takeoff.y + riseFrom(speed))
    this.ticks += ticks
    const upAndDown = 2 * Math.sqrt((2 * (this.top - this.takeoff.y)) / GRAVITY)
    return this.top - SINK * Math.max(0, this.ticks - HANG * upAndDown)
  }

  /** Allows for being thrown up at this speed, once at most. Returns whether it did. */
  lift(speed: number): boolean {
    if (this.isLifted) return false
    this.top += riseFrom(speed)
    return (this.isLifted = true)
  }
}

/** By moves that have been checked, and not by the client's word. */
export function isFalling(player: Player): boolean {
  const { peak, takeoff, fallSpeed } = airStateOf(player)
  return !player.onGround && fallSpeed > 0 && peak - Math.min(takeoff.y, player.y) >= LOWEST_HOP
}

const riseFrom = (speed: number): number => speed ** 2 / (2 * GRAVITY) + speed / 2
