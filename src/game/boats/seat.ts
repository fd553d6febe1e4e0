import { offset, type Point } from '../../core/geometry'
import { DEGREES } from '../../engine/entities/entity'
import { type Player, STANDING } from '../../engine/entities/player'
import type { Ride, Steering } from '../../engine/entities/ride'
import type { Game } from '../../engine/game'
import { hasWay, topOfObstacles } from '../../engine/motion/clearance'
import type { World } from '../../engine/world/world'
import { isWater } from '../../minecraft/block-traits'
import { seatDepthOf } from '../../minecraft/boats'
import { MIN_Y } from '../../world/terrain'
import { landingBelow } from '../riding/hull'
import type { Boat } from './boat'
import type { Helm } from './helm'

/** From the middle of a boat to where a player stands clear of it, whichever way it points. */
const ASHORE = 1.3
/** In degrees from where the player looks. The first that has footing is taken. */
const TURNS = [0, 45, -45, 90, -90, 135, -135, 180]
/** How far below the deck a bank may be. */
const STEP_DOWN = 1.6

/** One player's time in a boat. */
export class Seat implements Ride {
  readonly depth: number

  constructor(
    private readonly game: Game,
    readonly vehicle: Boat,
    private readonly rider: Player,
  ) {
    this.depth = seatDepthOf(vehicle.item)
  }

  /** Only the driver has it. */
  get helm(): Helm | undefined {
    const { helm } = this.vehicle
    return helm?.driver === this.rider ? helm : undefined
  }

  get setbacks(): number | undefined {
    return this.helm?.setbacks
  }

  /** Dry land beside the boat, or else on top of it. From one that is falling, it is whatever lies below. */
  exit(): Point {
    const { world, deck, position } = this.vehicle
    const [bank] = this.banks()
    if (bank) return bank
    if (!hasHeadroom(world, deck)) return position
    const below = landingBelow(world, STANDING, deck, deck.y - MIN_Y)
    return below && deck.y - below.y > STEP_DOWN ? below : deck
  }

  steer({ sneak }: Steering): void {
    if (sneak) this.rider.dismount()
  }

  private banks(): Point[] {
    const { game, rider } = this
    const { world, deck } = this.vehicle
    return TURNS.flatMap((turn) => {
      const angle = (rider.yaw + turn) / DEGREES
      const over = offset(deck, -Math.sin(angle) * ASHORE, 0, Math.cos(angle) * ASHORE)
      if (!game.border.contains(over) || !hasHeadroom(world, over) || !hasWay(world, deck, over)) return []
      const landing = landingBelow(world, STANDING, over, STEP_DOWN)
      return landing && !isWater(world.blockHolding(landing)) ? [landing] : []
    })
  }
}

const hasHeadroom = (world: World, feet: Point): boolean => topOfObstacles(world, STANDING, feet) === undefined
