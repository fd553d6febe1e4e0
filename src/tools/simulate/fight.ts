import type { Item } from '../../content/item-catalog'
import { flatDistance } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Mob } from '../../engine/entities/mob'
import { OFF_HAND } from '../../engine/items/inventory'
import { companionOf } from '../../game/creatures/companions'
import { hasOrbOut, throwOrb } from '../../game/creatures/orbs'
import { Guardian } from '../../game/guardians/guardian'
import { attack, weaponOf } from '../../game/melee/melee'
import { Commander } from './commander'
import { Footwork, nearestTo } from './footwork'
import { HANDS, HUNTING, type Style, STYLES } from './habits'
import type { Sandbox } from './sandbox'

/** What a person does on each tick of a fight, besides moving and hitting. */
export type Trick = (sandbox: Sandbox, foe: Mob) => void

/** A person's hands and feet in one fight. What comes of their acts is up to the game. */
export class Fight {
  private readonly footwork: Footwork | undefined
  private readonly commander: Commander | undefined
  private nextSwingAt = 0
  /** With an `orb`, they mean to catch the foe. */
  constructor(
    private readonly sandbox: Sandbox,
    private readonly foe: Mob,
    style: Style,
    private readonly tricks: readonly Trick[],
    private readonly orb?: Item,
  ) {
    if (STYLES[style].moves) this.footwork = new Footwork(sandbox, foe)
    if (STYLES[style].givesOrders) this.commander = new Commander(sandbox.game, sandbox.player)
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
    const target = this.nearestOfHerd ?? foe
    const isInReach = target.distanceTo(player.eyes) <= HANDS.reach
    this.footwork?.step(isInReach ? undefined : target)
    this.commander?.command(foe, target)
    if (!isInReach) return
    if (orb && foe.health <= foe.profile.maxHealth * HUNTING.throwsAt) this.throwAtFoe(orb)
    else if (!orb || !companionOf(player)?.target) this.swing(target)
  }

  private get nearestOfHerd(): Mob | undefined {
    const { foe, sandbox } = this
    const herd = foe instanceof Guardian ? foe.bout?.phase?.herd : undefined
    return herd && nearestTo(sandbox.player, herd.standing)
  }

  private swing(target: Mob): void {
    const { game, player } = this.sandbox
    if (game.now < this.nextSwingAt) return
    const perSecond = Math.min(weaponOf(game, player).hits_per_second, HANDS.mostClicksPerSecond)
    this.nextSwingAt = game.now + SECOND / perSecond + game.random.int(0, HANDS.hesitation)
    if (game.random.chance(HANDS.accuracy)) attack(game, player, target.id)
  }

  private throwAtFoe(orb: Item): void {
    const { game, player } = this.sandbox
    const { middle } = this.foe
    player.face(middle)
    player.pitch = (Math.atan2(player.eyes.y - middle.y, flatDistance(player, middle)) * 180) / Math.PI
    throwOrb(game, player, orb)
  }
}
