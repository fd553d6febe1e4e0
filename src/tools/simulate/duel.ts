import type { Item } from '../../content/item-catalog'
import { flatDistance, lerp, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Cast } from '../../engine/abilities/ability'
import { covers } from '../../engine/abilities/circles'
import type { Mob } from '../../engine/entities/mob'
import { OFF_HAND } from '../../engine/items/inventory'
import { pointRound } from '../../engine/motion/figures'
import { companionOf } from '../../game/creatures/companions'
import { hasOrbOut, throwOrb } from '../../game/creatures/orbs'
import { Guardian } from '../../game/guardians/guardian'
import { attack, weaponOf } from '../../game/melee/melee'
import { FEET, HANDS, HUNTING } from './habits'
import type { Sandbox } from './sandbox'

const ESCAPE = { ways: 8, furthest: 16 }

/** What a person does on each tick of a fight, besides moving and hitting. */
export type Trick = (sandbox: Sandbox, foe: Mob) => void

/** A person's hands and feet in one fight. What comes of their acts is up to the game. */
export class Duel {
  private readonly origin: Point
  private nextSwingAt = 0
  private warning: { cast: Cast; refuge: Point | undefined; leavesAt: number } | undefined

  /** With an `orb`, they mean to catch the foe. */
  constructor(
    private readonly sandbox: Sandbox,
    private readonly foe: Mob,
    private readonly tricks: readonly Trick[],
    private readonly orb?: Item,
  ) {
    this.origin = foe.position
  }

  /** Until one side falls, the foe is caught, or the ticks run out. */
  play(mostTicks: number): void {
    const { sandbox, foe, orb } = this
    const { player } = sandbox
    for (let tick = 0; tick < mostTicks && player.isAlive && (foe.isAlive || hasOrbOut(player)); tick++) {
      player.inventory.slots[OFF_HAND] = orb && { item: orb.id, count: 1 }
      if (foe.isAlive) this.act()
      sandbox.tick()
    }
  }

  private act(): void {
    const { foe, orb } = this
    const { player } = this.sandbox
    for (const trick of this.tricks) trick(this.sandbox, foe)
    const refuge = this.refuge()
    const isInReach = foe.distanceTo(player.eyes) <= HANDS.reach
    if (refuge) this.runTo(refuge)
    else if (this.hasDrifted) this.runTo(this.farSide)
    else if (!isInReach) this.runTo(foe)
    if (!isInReach) return
    if (orb && foe.health <= foe.profile.maxHealth * HUNTING.throwsAt) this.throwAtFoe(orb)
    else if (!orb || !companionOf(player)?.target) this.swing()
  }

  private swing(): void {
    const { game, player } = this.sandbox
    if (game.now < this.nextSwingAt) return
    const perSecond = Math.min(weaponOf(game, player).hits_per_second, HANDS.mostClicksPerSecond)
    this.nextSwingAt = game.now + SECOND / perSecond + game.random.int(0, HANDS.hesitation)
    if (game.random.chance(HANDS.accuracy)) attack(game, player, this.foe.id)
  }

  private throwAtFoe(orb: Item): void {
    const { game, player } = this.sandbox
    const { middle } = this.foe
    player.face(middle)
    player.pitch = (Math.atan2(player.eyes.y - middle.y, flatDistance(player, middle)) * 180) / Math.PI
    throwOrb(game, player, orb)
  }

  /** Where they are running from a special, if they are. */
  private refuge(): Point | undefined {
    const { now, random } = this.sandbox.game
    const cast = this.foe instanceof Guardian ? this.foe.cast : undefined
    if (!cast) return undefined
    if (this.warning?.cast !== cast) {
      const refuge = random.chance(FEET.dodges) ? this.nearestOutside(cast) : undefined
      this.warning = { cast, refuge, leavesAt: now + FEET.reaction }
    }
    return now >= this.warning.leavesAt ? this.warning.refuge : undefined
  }

  private nearestOutside({ circles }: Cast): Point | undefined {
    for (let blocks = 0; blocks <= ESCAPE.furthest; blocks++) {
      for (let way = 0; way < ESCAPE.ways; way++) {
        const place = pointRound(this.sandbox.player, blocks, (2 * Math.PI * way) / ESCAPE.ways)
        if (!circles.some((circle) => covers(circle, place))) return place
      }
    }
    return undefined
  }

  /** Blows from one side would drive a guardian past its leash, where it heals. */
  private get hasDrifted(): boolean {
    const { foe, origin, sandbox } = this
    return foe instanceof Guardian && flatDistance(foe, origin) > sandbox.game.rules.guardians.leash / 3
  }

  private get farSide(): Point {
    const { foe, origin } = this
    return pointRound(foe, (foe.size.width + HANDS.reach) / 2, Math.atan2(foe.z - origin.z, foe.x - origin.x))
  }

  private runTo(goal: Point): void {
    const { player } = this.sandbox
    const share = Math.min(1, FEET.speed / SECOND / flatDistance(player, goal))
    player.moveTo({ x: lerp(player.x, goal.x, share), y: player.y, z: lerp(player.z, goal.z, share) })
  }
}
