import { attachment } from '../../core/attachment'
import type { Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { registry } from '../../minecraft/registry'
import type { Text } from '../../minecraft/text'
import type { Band } from '../../zones/level-pressure'
import type { Cast } from '../abilities/ability'
import { BattleState } from '../combat/battle-state'
import type { Game } from '../game'
import { type Gait, WALK } from '../motion/gait'
import { Mover } from '../motion/mover'
import type { World } from '../world/world'
import { type DamageSource, type Hit, LivingEntity } from './living-entity'
import { gaitOf, type MobProfile } from './mob-profile'
import { STRIDE } from './pacing'
import type { Player } from './player'

/** What one player and their mobs did to a mob. */
export interface Contribution {
  damage: number
}

export interface Bounty {
  readonly xp: number
  readonly band: Band | undefined
  /** Why it is less than it might be. */
  readonly remark?: string
}

/** No mob's body reaches further than this from its feet. */
export const MAX_MOB_RADIUS = 12
/** The health that a mob is left with by what will not deal the last blow. */
export const LAST_LEGS = 1

/** Of a mob, or of the saved creature whose state each of its bodies takes on. */
export const battleStateOf = attachment((_vitals: { health: number }) => new BattleState<LivingEntity>())

/** How long a client takes to show a body keeling over. */
const DEATH_TICKS = SECOND

/** Wild creatures, companions, guardians and raid enemies share all this, and differ in how they think. */
export abstract class Mob<Profile extends MobProfile = MobProfile> extends LivingEntity {
  readonly kind = 'mob'
  readonly mover: Mover
  readonly battleState: BattleState<LivingEntity>
  readonly owner: Player | undefined
  /** It has nothing to do before this tick, unless something happens to it. */
  idleUntil = 0
  cell: number | undefined
  target: LivingEntity | undefined
  /** The ability that it is using. */
  cast: Cast | undefined
  /** The tick of its next turn to use any ability. */
  nextCastAt = 0
  /** The tick at which each ability's cooldown ends, by the ability's id. */
  readonly readyAt = new Map<string, number>()
  /** By the player's UUID. */
  readonly contributions = new Map<string, Contribution>()
  /** The item in its hand. */
  holds: string | undefined
  /** Everyone sees its outline, even through walls. It is set as the mob appears. */
  glows = false
  /** No player is within `CLOSE_RANGE`. A mob that does not look, and so never sets this, moves on every tick. */
  protected isFar = false
  private diedAt: number | undefined

  constructor(
    protected readonly game: Game,
    world: World,
    at: Point,
    public profile: Profile,
    gait: Gait = gaitOf(profile),
    /** A companion shares this with its saved self. */
    private readonly vitals: { health: number } = { health: profile.maxHealth },
  ) {
    super(game.nextEntityId(), world, at)
    this.mover = new Mover(this, gait)
    this.battleState = battleStateOf(vitals)
    this.mayHaveEffects = this.battleState.version > 0
    world.mobs.place(this)
  }

  get name(): string {
    return this.profile.name
  }

  get size() {
    return this.profile.size
  }

  get health(): number {
    return this.vitals.health
  }

  set health(health: number) {
    this.vitals.health = health
  }

  get maxHealth(): number {
    return this.profile.maxHealth
  }

  get playerBehind(): Player | undefined {
    return this.owner
  }

  get isAlive(): boolean {
    return this.diedAt === undefined && this.world.mobs.has(this)
  }

  get isVulnerable(): boolean {
    return this.isAlive
  }

  /** Nothing is happening to it that a player must see at once. */
  get isCalm(): boolean {
    return (
      !this.target && !this.cast && this.diedAt === undefined && this.passengers.length === 0 && !this.mover.isPushed
    )
  }

  /** A boss shakes off a sleep or a freeze sooner, and its moves heal it less. */
  get isBoss(): boolean {
    return false
  }

  /** Nobody's creature, and no part of a set fight, so the land itself may harm it. */
  get isWild(): boolean {
    return false
  }

  /** It belongs to a place, as a block does, so no selector picks it. */
  get isFixture(): boolean {
    return false
  }

  abstract nameTag(viewer: Player): Text

  /** Changes whenever the name tag would, its health aside. Far cheaper to ask than the tag itself. */
  tagVariant?(viewer: Player): number

  /** What one of its abilities takes from this victim, before armour. */
  abstract damageTo(victim: LivingEntity, hit: Hit): number

  /** Called as one of its abilities reaches a victim. False lets the victim off. */
  landsOn?(victim: LivingEntity): boolean

  /** Whether it stops short of the last blow. */
  spares?(victim: LivingEntity): boolean

  /** How much of a blow it takes, where that is not all. */
  absorb?(amount: number, source: DamageSource): number

  /** On a blow from this player, struck right now. */
  criticalMultiplier?(attacker: Player): number

  /** After a reload. One that cannot go on as it is takes itself away. */
  onReload?(): void

  /** What beating it alone would be worth to this player, and the band whose level pressure they are under. */
  bountyFor(player: Player): Bounty {
    return { xp: this.profile.xp, band: (this.game.locatePlayer(player) ?? this.game.locate(this))?.zone }
  }

  /** The end of the damage path, for a mob. Its health is already lower. */
  reactToDamage(source: DamageSource, isFatal: boolean): void {
    if (!this.isAlive) return
    this.endIdle()
    this.cry(isFatal ? 'death' : 'hurt')
    if (isFatal) this.die(source)
    else if (source.attacker && (!source.isLingering || source.attacker.isVulnerable)) this.onAttacked(source.attacker)
  }

  /** Whether it could fight back against one who stands there. If not, their shots do nothing to it. */
  canAnswer(attacker: LivingEntity): boolean {
    return this.canFight(attacker)
  }

  /** For an attack that takes no health. */
  reactToAttack(attacker: LivingEntity): void {
    if (this.isAlive) this.onAttacked(attacker)
  }

  /** It is ticked again from now on. */
  endIdle(): void {
    this.idleUntil = 0
  }

  /** Takes it out of the world without a defeat. */
  remove(): void {
    this.world.mobs.remove(this)
  }

  tick(): void {
    if (this.diedAt !== undefined) {
      if (this.game.now - this.diedAt >= DEATH_TICKS) this.remove()
      else if (!this.onGround) this.mover.tick(this.game.searchBudget)
      return
    }
    if (this.target && !this.canFight(this.target)) this.calmDown()
    // Its rider steers it.
    if (this.passengers.length > 0) return
    if (!(this.mayHaveEffects && this.battleState.isStunned)) this.think()
    if (!this.isAlive) return
    const { game, mover, stride } = this
    if (!mover.isAtRest && game.every(stride, this) && this.world.columnAt(this)) mover.tick(game.searchBudget, stride)
    this.world.mobs.place(this)
  }

  protected abstract think(): void
  protected abstract onAttacked(attacker: LivingEntity): void
  protected abstract onDefeat(source: DamageSource): void

  /** For one that thinks only once in `interval` while it is calm: it is left alone until it must next think or move. */
  protected idleBetweenThoughts(interval: number): void {
    if (!this.isCalm) return
    const { now } = this.game
    const phase = now + this.id
    const stride = this.mover.isAtRest ? interval : this.stride
    this.idleUntil = now + Math.min(interval - (phase % interval), stride - (phase % stride))
  }

  /** Carries on with any ability that is under way. Returns whether that took its tick. */
  protected continueCast(): boolean {
    if (!this.cast) return false
    if (this.cast.tick()) this.cast = undefined
    return true
  }

  /** It keeps its share of health. A client cannot change an entity's look, so one that would leaves instead. */
  protected become(profile: Profile): void {
    if (profile.model !== this.profile.model || profile.scale !== this.profile.scale) return this.remove()
    this.health *= profile.maxHealth / this.maxHealth
    this.profile = profile
  }

  /** In its model's voice, deeper for a bigger body. Some models lack some cries. */
  protected cry(kind: 'ambient' | 'hurt' | 'death'): void {
    const sound = `entity.${this.profile.model}.${kind}`
    if (sound in registry.soundsByName) this.game.playSound(this, sound, 1 / Math.sqrt(this.profile.scale))
  }

  protected engage(foe: LivingEntity): void {
    this.endIdle()
    this.target = foe
    this.lastFoughtAt = this.game.now
  }

  protected calmDown(): void {
    this.target = undefined
    this.mover.stop()
  }

  protected canFight(foe: LivingEntity): boolean {
    return foe.world === this.world && foe.isVulnerable && this.game.mayHarm(this, foe)
  }

  /** In ticks. */
  private get stride(): number {
    return this.isFar && this.isCalm && this.mover.isLeisurely ? STRIDE : 1
  }

  private die(source: DamageSource): void {
    this.diedAt = this.game.now
    this.effects.clear()
    this.battleState.clear()
    this.mover.stop()
    // A flyer drops out of the air.
    if (this.mover.gait.flies) this.mover.gait = WALK
    this.onDefeat(source)
    this.game.events.emit('mobDied', { mob: this, source })
  }
}
