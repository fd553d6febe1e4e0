import type { Point } from '../../core/geometry'
import { TokenBucket } from '../../core/token-bucket'
import type { Player } from '../../engine/entities/player'
import { isBarred, LONGEST_STRIDE, strideTo } from '../../game/movement/validation'

interface MoveContext {
  readonly player: Player
  readonly networkTicks: number
  readonly isTeleportConfirmed: boolean
  readonly isBehindWithDigs: boolean
}

/** In blocks and ticks. The rate is twice that of sprinting and jumping. */
const MOVE_RATE_LIMIT = { most: 8, rate: 0.7 }
/** In moves of a boat, of which a client makes one in each of its ticks. The rest is for catching up after lag. */
const STROKE_RATE_LIMIT = { most: 20, rate: 1.5 }

/**
 * Keeps a player to a speed. Lag delivers many honest moves at once, and nothing tells that from speeding, so such
 * moves are made to wait their turn. Only one that no client could take is refused.
 */
export class MoveRateLimit {
  private readonly distance = new TokenBucket(MOVE_RATE_LIMIT, () => this.context.networkTicks)

  private readonly strokes = new TokenBucket(STROKE_RATE_LIMIT, () => this.context.networkTicks)

  constructor(private readonly context: MoveContext) {}

  /** Whether a move of their boat must wait. How far each can go is for the boat to judge. */
  get isStrokeEarly(): boolean {
    return this.context.player.ride?.setbacks !== undefined && !this.strokes.covers(1)
  }

  admitsStroke(): boolean {
    return this.strokes.take(1)
  }

  /** Whether the move may yet turn out to be honest, but cannot be made in this tick. */
  isEarly(to: Point): boolean {
    const { player, isTeleportConfirmed } = this.context
    if (!isTeleportConfirmed || !player.isAlive || player.ride) return false
    const stride = strideTo(player, to)
    if (!this.distance.covers(stride)) return stride <= LONGEST_STRIDE
    return (this.context.isBehindWithDigs || !player.world.isLoadedAround(player)) && isBarred(player, to)
  }

  admits(to: Point): boolean {
    return this.distance.take(strideTo(this.context.player, to))
  }
}
