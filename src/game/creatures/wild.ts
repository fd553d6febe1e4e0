import { currentId } from '../../content/renames'
import type { Zone } from '../../content/zones-schema'
import { distance, flatDistance, offset, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { DamageSource, LivingEntity } from '../../engine/entities/living-entity'
import { Mob } from '../../engine/entities/mob'
import { CLOSE_RANGE } from '../../engine/entities/pacing'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { hasClearLine } from '../../engine/motion/collision'
import { isWater } from '../../minecraft/block-traits'
import type { Text } from '../../minecraft/text'
import { provoke } from '../camp/spawn-protection'
import { fight, runSpeedOf } from './battle'
import { Battler } from './battler'
import { companionOf } from './companions'
import { Flight, STEER_EVERY } from './flight'
import { dangerColor, nameTag } from './name-tag'
import { type CreatureProfile, profileOf } from './profile'
import { spawnPoolsOf } from './spawner'
import { awardWildDrops, awardXp } from './victory'

/** Of its running speed, when it only wants some room. */
const SHYING_PACE = 0.7

export class WildCreature extends Battler {
  /** A flyer's alone. */
  readonly flight: Flight | undefined
  /** When a trainer's creature stopped short of beating it, to give an orb its chance. */
  sparedAt: number | undefined
  private readonly home: Point
  private readonly bornAt: number
  private lastWatchedAt: number
  private nextStrollAt = 0

  constructor(
    game: Game,
    at: Point,
    profile: CreatureProfile,
    public zone: Zone,
    world = game.island,
  ) {
    super(game, world, at, profile)
    this.home = this.position
    this.bornAt = this.lastWatchedAt = game.now
    this.yaw = game.random.between(-180, 180)
    if (profile.habitat === 'air') this.flight = new Flight(this, this.home, game.rules.flight, game.random)
    this.rest()
  }

  override get isWild(): boolean {
    return true
  }

  /** The UUID of the trainer who has hurt it most. */
  get mainOpponent(): string | undefined {
    return [...this.contributions].sort(([, a], [, b]) => b.damage - a.damage)[0]?.[0]
  }

  nameTag(viewer: Player): Text {
    return nameTag(this, dangerColor(this.game, viewer, this.profile.level))
  }

  override tagVariant(viewer: Player): number {
    return companionOf(viewer)?.profile.level ?? 0
  }

  override canAnswer(attacker: LivingEntity): boolean {
    return distance(this, attacker) <= this.game.rules.battle.chase_distance && super.canAnswer(attacker)
  }

  /** Called as the orb closes, in the commit that saves the catch. */
  onCaught?(trainer: Player): void

  /** Back into the world, from an orb that did not hold it. */
  breakFree(thrower: Player): void {
    this.world.mobs.place(this)
    this.sparedAt = undefined
    provoke(this.game, thrower, this)
    this.engage(this.target ?? thrower)
  }

  /** It stays if it could still spawn where it did, or to finish a fight. */
  override onReload(): void {
    const { game, profile } = this
    const line = game.content.lines.get(currentId(game.content.renames.line, profile.line.id))
    const zone = game.locate(this.home)?.zone
    if (!line || !zone) return this.remove()
    const isInBand = profile.level >= zone.levels[0] && profile.level <= zone.levels[1]
    if (!this.target && !(isInBand && spawnPoolsOf(game.content).get(zone.id)!.includes(line))) return this.remove()
    this.zone = zone
    this.become(profileOf(line, profile.level, game.content, { traits: profile.traits }))
  }

  /** There are thousands, and between two thoughts a calm one has only to move. */
  override tick(): void {
    super.tick()
    this.idleBetweenThoughts(STEER_EVERY)
  }

  protected think(): void {
    const { game, target } = this
    const { calm_after, chase_distance } = game.rules.battle
    if (this.continueCast()) return
    if (!target) {
      if (game.every(STEER_EVERY, this)) this.passTime()
    } else if (game.now - this.lastFoughtAt > calm_after || distance(this, target) > chase_distance) {
      this.calmDown()
    } else if (!this.isFleeing) {
      fight(game, this, target)
    } else if (game.every(SECOND / 2, this)) {
      this.fleeFrom(target, 0.5 + this.health / this.profile.maxHealth)
    }
  }

  protected onAttacked(attacker: LivingEntity): void {
    // A creature draws the blows away from its trainer.
    if (!(this.target instanceof Mob)) this.engage(attacker)
  }

  protected onDefeat({ attacker }: DamageSource): void {
    if (!attacker) return
    awardXp(this.game, this)
    awardWildDrops(this.game, this)
  }

  protected override engage(foe: LivingEntity): void {
    super.engage(foe)
    this.flight?.takeOff(this.game.now)
  }

  /** A timid creature runs once it is half beaten, and so more slowly than it could. */
  private get isFleeing(): boolean {
    return this.profile.line.temperament === 'timid' && this.health < this.profile.maxHealth / 2
  }

  /** It starts nothing beside a guardian's fight, which is balanced for the guardian alone. */
  private get isCowed(): boolean {
    const near = this.world.mobs.within(this.game.rules.guardians.leash, this)
    return near.some((mob) => mob.isBoss && mob.target !== undefined)
  }

  private passTime(): void {
    const { game, world, flight } = this
    const { spawning, battle } = game.rules
    const apart = world.distanceToPlayers(this)
    this.isFar = apart > CLOSE_RANGE
    if (apart <= spawning.distance[1]) this.lastWatchedAt = game.now
    else if (game.now - this.lastWatchedAt >= spawning.leave_after) return this.remove()

    this.recover()
    const { width, height } = this.size
    const reach = Math.max(battle.notice_distance, battle.sneaking_notice_distance) + width + height
    const visitor = apart <= reach && world.playersWithin(reach, this).find((player) => this.notices(player))
    if (visitor && this.reactTo(visitor)) return
    if (!flight) return game.now >= this.nextStrollAt ? this.stroll() : undefined
    // Like any other, it stays a moment where it appeared.
    if (game.now - this.bornAt > battle.stroll_rest[0]) flight.steer(game.now)
  }

  /** Left in peace, it heals, and then forgets who hurt it. */
  private recover(): void {
    const { game, maxHealth } = this
    const { calm_after, wild_rest } = game.rules.battle
    if (this.health >= maxHealth || game.now - this.lastFoughtAt <= calm_after) return
    this.heal((maxHealth * STEER_EVERY) / wild_rest)
    if (this.health < maxHealth) return
    this.contributions.clear()
    this.battleState.clear()
    this.sparedAt = undefined
  }

  private notices(player: Player): boolean {
    const { notice_distance, sneaking_notice_distance } = this.game.rules.battle
    return (
      this.distanceTo(player) <= (player.isSneaking ? sneaking_notice_distance : notice_distance) &&
      (this.profile.line.temperament === 'aggressive' ? this.canFight(player) : player.isVulnerable) &&
      hasClearLine(this.world, this.eyes, player.eyes)
    )
  }

  /** Returns whether that keeps it from its own business. */
  private reactTo(visitor: Player): boolean {
    const { game, flight } = this
    const { temperament } = this.profile.line
    if (temperament === 'aggressive') {
      if (this.isCowed) return false
      game.burst(this, 'angry_villager', 3)
      this.cry('ambient')
      this.engage(visitor)
    } else if (flight) {
      const isStartled = temperament === 'timid' && visitor.isSprinting && flight.phase === 'perched'
      if (isStartled) flight.takeOff(game.now)
      return false
    } else if (temperament === 'defensive') {
      this.mover.stop()
      this.face(visitor)
    } else if (visitor.isSprinting || game.now >= this.nextStrollAt) {
      game.burst(this, 'splash', 6)
      this.fleeFrom(visitor, SHYING_PACE)
      this.rest()
    }
    return true
  }

  private stroll(): void {
    const { game, world, mover } = this
    const { stroll_distance, stroll_speed } = game.rules.battle
    const swims = this.profile.habitat === 'water'
    const anywhere = () => game.random.between(-stroll_distance, stroll_distance)
    const goal = offset(this.home, anywhere(), swims ? anywhere() / 4 : 0, anywhere())
    const isWet = [0, -1, -2].some((down) => isWater(world.blockHolding(offset(goal, 0, down, 0))))
    if (isWet !== swims || game.locate(goal)?.zone !== this.zone) return
    if (game.random.chance(0.5)) this.cry('ambient')
    mover.strollTo(goal, stroll_speed * this.profile.pace)
    this.rest()
  }

  private rest(): void {
    this.nextStrollAt = this.game.now + this.game.random.between(...this.game.rules.battle.stroll_rest)
  }

  private fleeFrom(threat: Point, pace: number): void {
    const stretch = this.game.rules.battle.stroll_distance / (flatDistance(this, threat) || 1)
    const away = offset(this, (this.x - threat.x) * stretch, 0, (this.z - threat.z) * stretch)
    this.mover.goTo(away, runSpeedOf(this.game, this) * pace)
  }
}
