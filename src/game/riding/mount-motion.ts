import { MAX_RIDING_SPEED } from '../../content/riding-schema'
import { lerp, offset, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Game } from '../../engine/game'
import { isWater } from '../../minecraft/block-traits'
import { MAX_Y, MIN_Y } from '../../world/terrain'
import type { Battler } from '../creatures/battler'
import type { Talents } from './carriers'
import type { Hull } from './hull'

/** What the rider asks of the mount in one tick. */
export interface Course {
  /** A level vector, of length 1 at most. */
  readonly x: number
  readonly z: number
  /** From -1, straight down, to 1. */
  readonly climb: number
}

// In blocks and ticks.
const GRAVITY = 0.08
const TOP_SPEED = MAX_RIDING_SPEED / SECOND
const STEP_HEIGHT = 1.15
/** The share of the way to the wanted speed that one tick makes up. */
const AGILITY = 0.3
const STANDSTILL = 0.005
const FLOATING = { draft: 0.6, rise: 0.12 }
const CONTACT = 0.01

/** Moves a mount that is ridden. It steps up, floats and falls, and balks at whatever would hurt its rider. */
export class MountMotion {
  private readonly velocity = { x: 0, y: 0, z: 0 }
  /** The height at which something last held it up. A drop is measured from there. */
  private heldAt: number

  constructor(
    private readonly game: Game,
    private readonly mount: Battler,
    private readonly hull: Hull,
  ) {
    this.heldAt = mount.y
  }

  get isAirborne(): boolean {
    return !this.mount.onGround && !this.isAfloat
  }

  tick(course: Course, talents: Talents): void {
    const { mount, velocity } = this
    const speed = this.speedWith(talents)
    for (const axis of ['x', 'z'] as const) {
      velocity[axis] = lerp(velocity[axis], course[axis] * speed, AGILITY)
      const to = { ...mount.position, [axis]: mount[axis] + velocity[axis] }
      const place = Math.abs(velocity[axis]) > STANDSTILL && this.stepTo(to, talents)
      if (place) mount.moveTo(place)
      else velocity[axis] = 0
    }
    velocity.y = this.verticalSpeed(course.climb * speed, talents)
    this.moveVertically(talents)
    mount.onGround = !this.hull.fitsAt(offset(mount, 0, -CONTACT, 0))
    if (!this.isAirborne) this.heldAt = mount.y
  }

  private get isAfloat(): boolean {
    return this.isWaterAt(FLOATING.draft - FLOATING.rise)
  }

  private isWaterAt(height: number): boolean {
    return isWater(this.mount.world.blockHolding(offset(this.mount, 0, height, 0)))
  }

  private speedWith({ speeds: { land, water, air = land } }: Talents): number {
    const { onGround, profile, mover, battleState } = this.mount
    if (battleState.isStunned) return 0
    const usual = this.isAfloat ? water : onGround ? land : air
    return Math.min(TOP_SPEED, (usual * profile.pace * mover.pace) / SECOND)
  }

  /** Where a level move would end, perhaps a step higher. Undefined if it cannot go there, or will not. */
  private stepTo(to: Point, { speeds }: Talents): Point | undefined {
    const { game, mount, hull } = this
    const { world } = mount
    // It waits for the land ahead to load, since a player's packets would wait in land that has not.
    if (!world.isLoadedAround(to) || (world.rules.hasBorder && !game.border.contains(to))) return undefined
    const place = { ...to, y: hull.obstacleAt(to) ?? to.y }
    const highest = this.isAfloat ? mount.y + FLOATING.draft : speeds.air ? mount.y : Math.min(mount.y, this.heldAt)
    if (place.y > to.y && (place.y > highest + STEP_HEIGHT || !hull.fitsAt(place))) return undefined
    if (speeds.air) return hull.isHarmedAt(place) ? undefined : place
    return hull.landsSafely(place, game.rules.riding.max_drop - (this.heldAt - place.y)) ? place : undefined
  }

  private verticalSpeed(wanted: number, { speeds, dives }: Talents): number {
    const eased = lerp(this.velocity.y, wanted, AGILITY)
    if (!this.isAfloat) return speeds.air ? eased : Math.max(-TOP_SPEED, Math.min(0, this.velocity.y) - GRAVITY)
    if ((dives && wanted < 0) || (speeds.air && wanted > 0)) return eased
    if (!this.isWaterAt(FLOATING.draft)) return 0
    return dives && this.isWaterAt(FLOATING.draft + eased) ? Math.max(eased, FLOATING.rise) : FLOATING.rise
  }

  private moveVertically({ speeds }: Talents): void {
    const { mount, hull, velocity } = this
    if (Math.abs(velocity.y) < STANDSTILL) return
    const to = offset(mount, 0, velocity.y, 0)
    const obstacle = hull.obstacleAt(to)
    const balks = to.y < MIN_Y || to.y + hull.size.height > MAX_Y || (speeds.air && hull.isHarmedAt(to))
    if (obstacle === undefined && !balks) return mount.moveTo(to)
    if (obstacle !== undefined && velocity.y < 0 && !balks) mount.y = Math.min(mount.y, obstacle)
    velocity.y = 0
  }
}
