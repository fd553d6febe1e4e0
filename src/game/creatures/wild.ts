import type { Zone } from '../../content/zones-schema'
import { type Point, distance, flatDistance, offset } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { isWater } from '../../minecraft/block-traits'
import type { Text } from '../../minecraft/text'
import type { Harm } from '../events'
import type { Game } from '../game'
import { hasClearLine } from '../motion/collision'
import type { Player } from '../player'
import { Actor, type Fighter } from './actor'
import { fight, runSpeedOf } from './battle'
import { dangerColor, nameTag } from './name-tag'
import type { CreatureProfile } from './profile'
import { awardWildDrops, awardXp } from './victory'

export class WildCreature extends Actor<CreatureProfile> {
  private readonly home: Point
  private lastWatchedAt: number
  private nextStrollAt = 0

  constructor(
    game: Game,
    at: Point,
    profile: CreatureProfile,
    readonly zone: Zone,
  ) {
    super(game, game.island, at, profile)
    this.home = this.position
    this.lastWatchedAt = game.now
    this.yaw = game.random.between(-180, 180)
    this.rest()
  }

  nameTag(viewer: Player): Text {
    return nameTag(this, dangerColor(this.game, viewer, this.profile.level))
  }

  protected think(): void {
    const { game, target } = this
    const { calm_after, chase_distance } = game.rules.battle
    if (!target) {
      if (game.every(SECOND / 2, this)) this.passTime()
    } else if (game.now - this.lastFoughtAt > calm_after || distance(this, target) > chase_distance) {
      this.calmDown()
    } else if (this.isFleeing) {
      if (game.every(SECOND / 2, this)) this.fleeFrom(target)
    } else {
      fight(game, this, target)
    }
  }

  protected onAttacked(attacker: Fighter): void {
    // A creature draws the blows away from its trainer.
    if (this.target?.kind !== 'actor') this.engage(attacker)
  }

  protected onDefeat({ attacker }: Harm): void {
    if (!attacker) return
    awardXp(this.game, this)
    awardWildDrops(this.game, this)
  }

  /** A timid creature runs once it is half beaten, and so more slowly than it could. */
  private get isFleeing(): boolean {
    return this.profile.line.temperament === 'timid' && this.vitals.health < this.profile.maxHealth / 2
  }

  private passTime(): void {
    const { game, world } = this
    const { spawning, battle } = game.rules
    const watchers = world.playersWithin(spawning.distance[1], this)
    if (watchers.length > 0) this.lastWatchedAt = game.now
    else if (game.now - this.lastWatchedAt >= spawning.leave_after) return this.remove()

    const isPrey = (player: Player) =>
      player.isVulnerable &&
      this.distanceTo(player) <= battle.notice_distance &&
      hasClearLine(world, this.eyes, player.eyes)
    const prey = this.profile.line.temperament === 'aggressive' && watchers.find(isPrey)
    if (prey) this.engage(prey)
    else if (game.now >= this.nextStrollAt) this.stroll()
  }

  private stroll(): void {
    const { game, world, mover } = this
    const { stroll_distance, stroll_speed } = game.rules.battle
    const anywhere = () => game.random.between(-stroll_distance, stroll_distance)
    const goal = offset(this.home, anywhere(), mover.gait.swims ? anywhere() / 4 : 0, anywhere())
    const isWet = [0, -1, -2].some((down) => isWater(world.blockHolding(offset(goal, 0, down, 0))))
    if (isWet !== mover.gait.swims || game.tagAt(goal)?.zone !== this.zone) return
    if (game.random.chance(0.5)) this.cry('ambient')
    mover.goTo(goal, stroll_speed * this.profile.pace)
    this.rest()
  }

  private rest(): void {
    this.nextStrollAt = this.game.now + this.game.random.between(...this.game.rules.battle.stroll_rest)
  }

  private fleeFrom(threat: Point): void {
    const stretch = this.game.rules.battle.stroll_distance / (flatDistance(this, threat) || 1)
    const away = offset(this, (this.x - threat.x) * stretch, 0, (this.z - threat.z) * stretch)
    this.mover.goTo(away, runSpeedOf(this.game, this) * (0.5 + this.vitals.health / this.profile.maxHealth))
  }
}
