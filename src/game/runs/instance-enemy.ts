import { type Attack, type EnemyKind, WIDEST_BODY } from '../../content/raids/enemy-schema'
import type { Point } from '../../core/geometry'
import { Mob, type Bounty, type LivingEntity } from '../../engine/entities/mob'
import { inflict } from '../creatures/battle'
import { type MobProfile, sizeOf } from '../creatures/profile'
import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'
import { addEffect } from '../../engine/combat/effects'
import type { World } from '../../engine/world/world'
import { type Performance, perform } from '../../engine/abilities/cast'
import { type Might, instanceBounty, levelFor, toPoints } from './power'

export interface EnemyStats {
  readonly breed: EnemyKind
  readonly name: string
  /** In raid units, against a lone player of no power. */
  readonly health: number
  readonly damage: number
  /** On top of its breed's own. */
  readonly scale: number
  /** For the party's power and size. */
  readonly scaling: Might
  /** Of its instance. It is already in the health and the damage. */
  readonly danger: number
}

/** An enemy in an instance. Those of raids and of stages differ only in whom they go for, and how they get there. */
export abstract class InstanceEnemy extends Mob {
  /** Its own, so that it outlives a reload that takes its kind away. */
  readonly breed: EnemyKind
  protected performance: Performance | undefined

  constructor(
    game: Game,
    world: World,
    at: Point,
    private readonly make: EnemyStats,
  ) {
    super(game, world, at, profileOf(game, make))
    this.breed = make.breed
    this.holds = make.breed.holds
  }

  /** That its instance is meant for. */
  get level(): number {
    return levelFor(this.make.danger, this.game.rules)
  }

  /** To a trainer of that level. */
  get worth(): number {
    return this.profile.xp * this.game.rules.instances.xp_rate.raid
  }

  override bountyFor(trainer: Player): Bounty {
    return instanceBounty(this.game, trainer, this.worth, this.level)
  }

  /** One of its attacks has landed. */
  wound(victim: LivingEntity, { effect }: Attack): void {
    const { game } = this
    inflict(game, this, victim, toPoints(this.damage * this.make.scaling.attack, game.content.raids))
    if (effect && victim.kind === 'player' && victim.isVulnerable)
      addEffect(game, victim, effect.effect, effect.duration)
  }

  /** In raid units, before the party's power. */
  protected get damage(): number {
    return this.make.damage
  }

  /** Starts its plain attack. */
  protected strike(foe: LivingEntity): void {
    const { attack } = this.breed
    this.performance = perform(this.game, this, foe, attack)
    this.nextCastAt = this.game.now + attack.windup + attack.cooldown
  }

  /** Carries on with any attack that is under way. Returns whether that took its tick. */
  protected pressOn(): boolean {
    if (!this.performance) return false
    if (this.performance.next().done) this.performance = undefined
    return true
  }
}

function profileOf({ content: { raids } }: Game, make: EnemyStats): MobProfile {
  const { model } = make.breed
  const scale = Math.min(make.breed.scale * make.scale, WIDEST_BODY / sizeOf(model, 1).width)
  const health = make.health * make.scaling.health
  return {
    name: make.name,
    model,
    scale,
    size: sizeOf(model, scale),
    habitat: 'land',
    types: [],
    maxHealth: Math.max(1, Math.round(toPoints(health, raids))),
    defense: raids.power.enemy_defense,
    xp: health * raids.power.xp_per_health,
  }
}
