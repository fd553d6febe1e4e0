import type { Rules } from '../../content/rules-schema'
import { type Point, clamp } from '../../core/geometry'
import type { Random } from '../../core/random'
import { SECOND } from '../../core/time'
import { isHarmful, isLava, isSolid, isWater } from '../../minecraft/block-traits'
import type { Entity } from '../../engine/entities/entity'
import { pointRound } from '../../engine/motion/figures'
import { FLY, WALK } from '../../engine/motion/gait'
import type { Mover } from '../../engine/motion/mover'

/** How often a flight wants steering. */
export const STEER_EVERY = SECOND / 2

const LOOKS_DOWN = 24
/** How far above the ground a swoop levels out. */
const SKIM = 0.6
const SWOOP = { ticks: 2 * SECOND, pace: 1.6 }
const LONGEST_LANDING = 8 * SECOND
/** It steers for where it will be this many turns on, and so never arrives and stalls. */
const TURNS_AHEAD = 1.5

type Phase = 'circling' | 'swooping' | 'landing' | 'perched'

/** A flyer's day: it circles its home, swoops, circles again, lands for a while, and takes off. */
export class Flight {
  phase: Phase = 'circling'
  private phaseEndsAt: number | undefined
  private hasSwooped = false
  /** 1 or -1. */
  private way: number
  private readonly radius: number
  private readonly height: number

  constructor(
    private readonly body: Entity & { readonly mover: Mover },
    private readonly home: Point,
    private readonly rules: Rules['flight'],
    private readonly random: Random,
  ) {
    this.way = random.pick([1, -1])
    this.radius = random.between(...rules.radius)
    this.height = random.between(...rules.height)
  }

  /** Call it once in `STEER_EVERY`. */
  steer(now: number): void {
    if (this.phaseEndsAt === undefined) this.takeOff(now)
    else if (now >= this.phaseEndsAt) this.moveOn(now)
    if (this.phase === 'perched') return
    const ground = this.groundBelow()
    if (this.phase === 'landing' && !ground.isFirm) this.takeOff(now)
    if (this.phase === 'circling') this.wheel(Math.min(ground.y + this.height, this.highestClear()), 1)
    else if (this.phase === 'swooping') this.wheel(ground.y + SKIM, SWOOP.pace)
    else if (this.body.y - ground.y > 2 * SKIM) this.wheel(ground.y + SKIM, 1)
    else this.perch(now)
  }

  takeOff(now: number): void {
    this.body.mover.gait = FLY
    this.enter('circling', now + this.random.between(...this.rules.circles_for))
  }

  private moveOn(now: number): void {
    if (this.phase !== 'circling') return this.takeOff(now)
    if (this.hasSwooped) this.enter('landing', now + LONGEST_LANDING)
    else this.enter('swooping', now + SWOOP.ticks)
    this.hasSwooped = !this.hasSwooped
  }

  private perch(now: number): void {
    this.body.mover.stop()
    this.body.mover.gait = WALK
    this.enter('perched', now + this.random.between(...this.rules.perches_for))
  }

  private enter(phase: Phase, endsAt: number): void {
    this.phase = phase
    this.phaseEndsAt = endsAt
  }

  private wheel(y: number, pace: number): void {
    const { body, home, radius } = this
    const speed = this.rules.speed * pace
    // Something stopped it, so it turns back.
    if (!body.mover.isMoving) this.way = -this.way
    const arc = (TURNS_AHEAD * speed * STEER_EVERY) / SECOND
    const angle = Math.atan2(body.z - home.z, body.x - home.x) + this.way * clamp(arc / radius, 0, Math.PI / 2)
    body.mover.glideTo(pointRound(home, radius, angle, y - home.y), speed)
  }

  private groundBelow(): { y: number; isFirm: boolean } {
    const { world, x, y, z } = this.body
    let level = Math.floor(y)
    for (; level > y - LOOKS_DOWN; level--) {
      const block = world.blockAt(Math.floor(x), level - 1, Math.floor(z))
      if (isSolid(block) || isWater(block) || isLava(block))
        return { y: level, isFirm: !isWater(block) && !isHarmful(block) }
    }
    return { y: level, isFirm: false }
  }

  /** Keeps it under a cave's roof. */
  private highestClear(): number {
    const { world, x, y, z, size } = this.body
    let roof = Math.ceil(y + size.height)
    while (roof < y + size.height + this.height && !isSolid(world.blockAt(Math.floor(x), roof, Math.floor(z)))) roof++
    return roof - size.height - SKIM
  }
}
