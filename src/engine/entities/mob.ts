import type { Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { registry } from '../../minecraft/registry'
import type { Text } from '../../minecraft/text'
import type { Band } from '../../zones/level-pressure'
import type { DamageSource } from '../events'
import type { Game } from '../game'
import { Entity } from './entity'
import { type Gait, WALK } from '../motion/gait'
import { Mover } from '../motion/mover'
import type { Player } from './player'
import type { Creature } from '../saving/saved'
import { isKeptApart } from '../../game/camp/spawn-protection'
import type { World } from '../world/world'
import { type MobProfile, gaitOf } from '../../game/creatures/profile'

export type LivingEntity = Mob | Player

/** What one trainer and their team did to a mob. */
export interface Contribution {
  damage: number
  /** The damage again, by the creature that dealt it or was out when its trainer did. */
  readonly creatures: Map<Creature, number>
}

export interface Bounty {
  readonly xp: number
  readonly band: Band | undefined
  /** Why it is less than it might be. */
  readonly remark?: string
}

/** No body reaches further than this from its feet. */
export const MAX_MOB_RADIUS = 12

/** How long a client takes to show a body keeling over. */
const DEATH_TICKS = SECOND

/** A creature in the world. Wild ones, team members, guardians and raid enemies differ only in how they think. */
export abstract class Mob<Kind extends MobProfile = MobProfile> extends Entity {
  readonly kind = 'mob'
  readonly mover: Mover
  cell: number | undefined
  target: LivingEntity | undefined
  lastFoughtAt = -Infinity
  nextCastAt = 0
  readonly readyAt = new Map<string, number>()
  /** By the trainer's UUID. */
  readonly contributions = new Map<string, Contribution>()
  /** Whose side it is on, if anyone's. */
  readonly owner: Player | undefined
  /** The item in its hand. */
  holds: string | undefined
  private diedAt: number | undefined

  constructor(
    protected readonly game: Game,
    world: World,
    at: Point,
    public profile: Kind,
    gait: Gait = gaitOf(profile),
    /** A team member shares this with its saved self. */
    readonly vitals: { health: number } = { health: profile.maxHealth },
  ) {
    super(game.nextEntityId(), world, at)
    this.mover = new Mover(this, gait)
    world.mobs.place(this)
  }

  get name(): string {
    return this.profile.name
  }

  get size() {
    return this.profile.size
  }

  get isAlive(): boolean {
    return this.diedAt === undefined && this.world.mobs.has(this)
  }

  get isVulnerable(): boolean {
    return this.isAlive
  }

  abstract nameTag(viewer: Player): Text

  /** Changes whenever the name tag would, its health aside. Far cheaper to ask than the tag itself. */
  tagVariant(viewer: Player): number {
    return viewer.companion?.profile.level ?? 0
  }

  /** What beating it alone would be worth to this trainer, and the band whose level pressure they are under. */
  bountyFor(trainer: Player): Bounty {
    return { xp: this.profile.xp, band: (this.game.locatePlayer(trainer) ?? this.game.locate(this))?.zone }
  }

  /** On a blow from this trainer, struck right now. */
  criticalMultiplier?(attacker: Player): number

  /** It has just beaten this player. */
  onVictory?(loser: Player): void

  /** After a reload. One that cannot go on as it is takes itself away. */
  onReload?(): void

  hurt(harm: DamageSource): void {
    if (!this.isAlive) return
    const amount = Math.min(harm.amount, this.vitals.health)
    this.vitals.health -= amount
    this.lastFoughtAt = this.game.now
    if (harm.attacker) this.credit(harm.attacker, amount)
    this.game.events.emit('hurt', { victim: this, harm: { ...harm, amount } })
    this.cry(this.vitals.health > 0 ? 'hurt' : 'death')
    if (this.vitals.health <= 0) {
      this.diedAt = this.game.now
      this.mover.stop()
      // A flyer drops out of the air.
      if (this.mover.gait.flies) this.mover.gait = WALK
      this.onDefeat(harm)
    } else if (harm.attacker) {
      this.onAttacked(harm.attacker)
    }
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
    this.think()
    if (!this.isAlive) return
    if (!this.mover.isAtRest && this.world.columnAt(this)) this.mover.tick(this.game.searchBudget)
    this.world.mobs.place(this)
  }

  protected abstract think(): void
  protected abstract onAttacked(attacker: LivingEntity): void
  protected abstract onDefeat(harm: DamageSource): void

  /** It keeps its share of health. A client cannot change an entity's look, so one that would leaves instead. */
  protected become(profile: Kind): void {
    if (profile.model !== this.profile.model || profile.scale !== this.profile.scale) return this.remove()
    this.vitals.health *= profile.maxHealth / this.profile.maxHealth
    this.profile = profile
  }

  /** In its model's voice, deeper for a bigger body. Some models lack some cries. */
  protected cry(kind: 'ambient' | 'hurt' | 'death'): void {
    const sound = `entity.${this.profile.model}.${kind}`
    if (sound in registry.soundsByName) this.game.playSound(this, sound, 1 / Math.sqrt(this.profile.scale))
  }

  protected engage(foe: LivingEntity): void {
    this.target = foe
    this.lastFoughtAt = this.game.now
  }

  protected calmDown(): void {
    this.target = undefined
    this.mover.stop()
  }

  protected canFight(foe: LivingEntity): boolean {
    const isHere = foe.world === this.world && (foe.kind === 'mob' || this.world.players.has(foe))
    return isHere && foe.isVulnerable && !isKeptApart(this.game, this, foe)
  }

  private credit(attacker: LivingEntity, damage: number): void {
    const trainer = playerBehind(attacker)
    if (!trainer) return
    trainer.lastFoughtAt = this.game.now
    const contribution = this.contributions.get(trainer.uuid) ?? { damage: 0, creatures: new Map<Creature, number>() }
    contribution.damage += damage
    const creature = trainer.companion?.creature
    if (creature) contribution.creatures.set(creature, (contribution.creatures.get(creature) ?? 0) + damage)
    this.contributions.set(trainer.uuid, contribution)
  }
}

export const playerBehind = (fighter: LivingEntity): Player | undefined =>
  fighter.kind === 'player' ? fighter : fighter.owner

export function tickMobs(game: Game): void {
  game.searchBudget.refill()
  for (const world of game.worlds)
    for (const mob of world.mobs) {
      try {
        mob.tick()
      } catch (error) {
        game.events.emit('fault', { where: mob.name, error })
        // It would most likely fail on every tick.
        mob.remove()
      }
    }
}
