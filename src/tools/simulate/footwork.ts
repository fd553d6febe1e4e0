import { flatDistance, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Circle } from '../../engine/abilities/ability'
import { covers } from '../../engine/abilities/circles'
import type { Mob } from '../../engine/entities/mob'
import { pointRound } from '../../engine/motion/figures'
import { Guardian } from '../../game/guardians/guardian'
import { FEET, HANDS } from './habits'
import type { Sandbox } from './sandbox'

const ESCAPE = { ways: 8, furthest: 16 }
/** In radians: straight on, and then further and further round what is in the way. */
const DETOURS = [0, 0.8, -0.8, 1.5, -1.5]

/** Where a person runs in one fight. */
export class Footwork {
  private readonly origin: Point
  private warning: { circles: readonly Circle[]; refuge: Point | undefined; leavesAt: number } | undefined

  constructor(
    private readonly sandbox: Sandbox,
    private readonly foe: Mob,
  ) {
    this.origin = foe.position
  }

  /** Out of harm's way first, then to a guardian's seals, and otherwise to the `goal`, if they have one. */
  step(goal: Point | undefined): void {
    const { foe } = this
    const { game, player } = this.sandbox
    if (!(foe instanceof Guardian)) return goal && this.runTo(goal)
    const { ground, shield } = foe.bout?.phase ?? {}
    const patches = ground?.patches.filter(({ formedAt }) => game.now >= formedAt + FEET.reaction) ?? []
    const refuge = this.refugeFrom(foe.cast?.circles ?? [], patches)
    if (refuge) return this.runTo(refuge)
    if (isInAny(patches, player)) return this.runTo(this.nearestOutside(patches) ?? player)
    const seal = nearestTo(
      player,
      (shield?.seals ?? []).map(({ centre }) => centre),
    )
    const next = seal ?? (this.hasDrifted ? this.farSide : goal)
    if (next) this.runTo(next, patches)
  }

  /** Where they are running from a special, if they are. */
  private refugeFrom(circles: readonly Circle[], patches: readonly Circle[]): Point | undefined {
    const { now, random } = this.sandbox.game
    if (circles.length === 0) return undefined
    if (this.warning?.circles !== circles) {
      const refuge = random.chance(FEET.dodges) ? this.nearestOutside([...circles, ...patches]) : undefined
      this.warning = { circles, refuge, leavesAt: now + FEET.reaction }
    }
    return now >= this.warning.leavesAt ? this.warning.refuge : undefined
  }

  /** Of two ways that are as short, they take the one towards the middle of the fight. */
  private nearestOutside(circles: readonly Circle[]): Point | undefined {
    for (let blocks = 0; blocks <= ESCAPE.furthest; blocks++) {
      const places = Array.from({ length: ESCAPE.ways }, (_, way) =>
        pointRound(this.sandbox.player, blocks, (2 * Math.PI * way) / ESCAPE.ways),
      )
      const clear = places.filter((place) => !isInAny(circles, place))
      if (clear.length > 0) return nearestTo(this.origin, clear)
    }
    return undefined
  }

  /** Blows from one side would drive a guardian past its leash, where it heals. */
  private get hasDrifted(): boolean {
    return flatDistance(this.foe, this.origin) > this.sandbox.game.rules.guardians.leash / 3
  }

  private get farSide(): Point {
    const { foe, origin } = this
    return pointRound(foe, (foe.size.width + HANDS.reach) / 2, Math.atan2(foe.z - origin.z, foe.x - origin.x))
  }

  private runTo(goal: Point, shunned: readonly Circle[] = []): void {
    const { player } = this.sandbox
    const stride = Math.min(flatDistance(player, goal), (FEET.speed * player.speedFactor) / SECOND)
    const heading = Math.atan2(goal.z - player.z, goal.x - player.x)
    const ahead = (detour: number) => pointRound(player, stride, heading + detour)
    const detour = DETOURS.find((each) => !isInAny(shunned, ahead(each)))
    if (detour !== undefined) player.moveTo(ahead(detour))
  }
}

export function nearestTo<Place extends Point>(from: Point, places: readonly Place[]): Place | undefined {
  return places.toSorted((a, b) => flatDistance(from, a) - flatDistance(from, b))[0]
}

const isInAny = (circles: readonly Circle[], at: Point): boolean => circles.some((circle) => covers(circle, at))
