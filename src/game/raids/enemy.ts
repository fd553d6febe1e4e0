import { flatDistance, offset, type Point, scaled } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { healthTag } from '../../engine/entities/health-tag'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { spill } from '../../engine/items/ground-item'
import type { Stack } from '../../engine/items/inventory'
import { type Color, colored, type Text } from '../../minecraft/text'
import { type EnemyPlacement, middleOf, type Role, type Tile, TILE_SIZE, tileHolding } from '../../world/dungeon/floor'
import { contains, padded, SIDES } from '../../world/dungeon/tiles'
import { awardXp } from '../creatures/victory'
import { canReach } from '../melee/melee'
import { asFound } from '../runs/found-items'
import { InstanceEnemy } from '../runs/instance-enemy'
import type { RaidFloor } from './raid-floor'
import { Route } from './route'
import { rollScrolls } from './scrolls'
import { angleTo, canSee, notices } from './senses'

const LOOKS_EVERY = SECOND / 4
const LONGEST_PATROL_LEG = 4

const ROLE_COLORS: Partial<Record<Role, Color>> = {
  elder: 'light_purple',
  keykeeper: 'gold',
  rival: 'aqua',
  descent_guard: 'red',
  boss: 'dark_red',
}

/** It patrols inside its leash, chases whom it notices, and goes home when it loses the trail. */
export class Enemy extends InstanceEnemy {
  readonly carried: Stack[]
  protected route: Route | undefined
  private trail: { at: Point; seenAt: number } | undefined
  protected nextPatrolAt = 0

  constructor(
    game: Game,
    protected readonly floor: RaidFloor,
    readonly placement: EnemyPlacement,
  ) {
    const breed = floor.raids.enemies.get(placement.kind)!
    super(game, floor.world, middleOf(placement.at), {
      ...placement,
      breed,
      scaling: floor.scaling,
      danger: floor.plan.spec.danger,
    })
    this.carried = placement.carries.map(asFound)
    this.yaw = game.random.between(-180, 180)
    this.rest()
  }

  override get isBoss(): boolean {
    return this.placement.role === 'boss'
  }

  nameTag(viewer: Player): Text {
    const alert = this.target
      ? colored('red', '! ')
      : this.offersBackstab(viewer)
        ? colored('gold', '⚔ Backstab! ')
        : ''
    return [alert, colored(ROLE_COLORS[this.placement.role] ?? 'white', this.name), healthTag(this)]
  }

  override tagVariant(viewer: Player): number {
    return this.target ? 2 : Number(this.offersBackstab(viewer))
  }

  override criticalMultiplier(attacker: Player): number {
    const { backstab_arc, critical_hit } = this.game.content.raids.power
    return !this.target && Math.PI - angleTo(this, attacker) <= backstab_arc ? critical_hit : 1
  }

  protected think(): void {
    if (this.continueCast()) return
    if (this.target) {
      this.hunt(this.target)
    } else if (!(this.game.every(LOOKS_EVERY, this) && this.lookOut())) {
      if (this.route && !this.route.follow()) this.route = undefined
      if (!this.route && !this.mover.isMoving) this.idle()
    }
  }

  /** It has nothing to do, and nowhere to go. */
  protected idle(): void {
    const { game, floor } = this
    const { leash, at: post } = this.placement
    let tile = tileHolding(this)
    if (!contains(leash, tile)) return this.walkTo(post, this.breed.speed)
    if (game.now < this.nextPatrolAt) return
    const [dx, dy] = game.random.pick(SIDES)
    for (let steps = game.random.int(1, LONGEST_PATROL_LEG); steps > 0; steps--) {
      const next: Tile = [tile[0] + dx, tile[1] + dy]
      if (!floor.isOpen(next) || !contains(leash, next)) break
      tile = next
    }
    this.mover.goTo(middleOf(tile), this.breed.speed * game.content.raids.senses.patrol_pace)
    this.rest()
  }

  protected walkTo(goal: Tile, blocksPerSecond: number): void {
    // Planning a route looks at the whole floor, so it takes a whole tick's budget.
    const { searchBudget } = this.game
    if (searchBudget.urgent <= 0) return
    searchBudget.urgent = 0
    this.route = new Route(this, this.floor.tiles, goal, blocksPerSecond)
  }

  protected onAttacked(attacker: LivingEntity): void {
    if (!attacker.isVulnerable) return
    // It cannot be worn down from beyond its leash, where it has no answer.
    if (!this.canFight(attacker)) return void (this.health = this.profile.maxHealth)
    if (!this.target) this.raiseAlarm(attacker)
    else if (attacker === this.target || this.gapTo(attacker) < this.gapTo(this.target)) this.engage(attacker)
  }

  protected onDefeat(): void {
    awardXp(this.game, this)
    spill(this.game, this, [...this.carried, ...rollScrolls(this.game, this.placement.role)])
  }

  protected override engage(foe: LivingEntity): void {
    super.engage(foe)
    this.route = undefined
    this.trail = { at: foe.position, seenAt: this.game.now }
  }

  protected override canFight(foe: LivingEntity): boolean {
    const beyond = this.game.content.raids.senses.chase_beyond_leash / TILE_SIZE
    return super.canFight(foe) && contains(padded(this.placement.leash, beyond), tileHolding(foe))
  }

  private lookOut(): boolean {
    const { senses } = this.game.content.raids
    const seen = [...this.world.players].find(
      (player) => this.canFight(player) && notices(this, player, this.floor.plan.map, senses),
    )
    if (seen) this.raiseAlarm(seen)
    return seen !== undefined
  }

  private raiseAlarm(foe: LivingEntity): void {
    this.cry('ambient')
    for (const ally of this.world.mobs.within(this.game.content.raids.senses.alarm, this)) {
      if (ally instanceof Enemy && ally.isAlive && !ally.target && ally.canFight(foe)) ally.engage(foe)
    }
  }

  private hunt(foe: LivingEntity): void {
    const { game, mover } = this
    const { attack, speed, keeps_away } = this.breed
    const { senses } = game.content.raids
    if (!canSee(this, foe, this.floor.plan.map, senses)) {
      if (game.now - this.trail!.seenAt > senses.loses_trail_after) this.calmDown()
      else mover.goTo(this.trail!.at, speed)
      return
    }
    this.engage(foe)
    const gap = this.gapTo(foe)
    if (gap <= attack.range && game.now >= this.nextCastAt) {
      this.strike(foe)
    } else if (gap > attack.range) {
      mover.goTo(foe, speed)
    } else {
      mover.stop()
      this.face(foe)
      const back = scaled(offset(this, -foe.x, -this.y, -foe.z), speed / 2 / SECOND / (flatDistance(this, foe) || 1))
      if (gap < keeps_away) mover.stepBy(back.x, 0, back.z)
    }
  }

  private offersBackstab(viewer: Player): boolean {
    return viewer.canAct && canReach(viewer, this) && this.criticalMultiplier(viewer) > 1
  }

  private rest(): void {
    this.nextPatrolAt = this.game.now + this.game.random.between(...this.game.content.raids.senses.patrol_rest)
  }
}
