import { type EnemyKind, WIDEST_BODY } from '../../content/raids/enemy-schema'
import type { Point } from '../../core/geometry'
import { startCast } from '../../engine/abilities/cast'
import { statFactor } from '../../engine/combat/stats'
import type { Hit, LivingEntity } from '../../engine/entities/living-entity'
import { type Bounty, Mob } from '../../engine/entities/mob'
import { type MobProfile, sizeOf } from '../../engine/entities/mob-profile'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { World } from '../../engine/world/world'
import { abilityOfAttack } from './enemy-abilities'
import { instanceBounty, levelFor, type Might, toPoints } from './power'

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

  constructor(
    game: Game,
    world: World,
    at: Point,
    private readonly stats: EnemyStats,
  ) {
    super(game, world, at, profileOf(game, stats))
    this.breed = stats.breed
    this.holds = stats.breed.holds
  }

  /** That its instance is meant for. */
  get level(): number {
    return levelFor(this.stats.danger, this.game.rules)
  }

  /** To a trainer of that level. */
  get worth(): number {
    return this.profile.xp * this.game.rules.instances.xp_rate.raid
  }

  override bountyFor(trainer: Player): Bounty {
    return instanceBounty(this.game, trainer, this.worth, this.level)
  }

  damageTo(_victim: LivingEntity, { power }: Hit): number {
    return toPoints(power * this.damage * this.stats.scaling.attack, this.game.content.raids)
  }

  /** In raid units, before the party's power. */
  protected get damage(): number {
    return this.stats.damage
  }

  /** Starts its plain attack. */
  protected strike(foe: LivingEntity): void {
    const { attack } = this.breed
    this.cast = startCast(this.game, this, abilityOfAttack(attack), foe)
    this.nextCastAt = this.game.now + attack.windup + attack.cooldown / statFactor(this.game, this, 'speed')
  }
}

function profileOf({ content: { raids } }: Game, stats: EnemyStats): MobProfile {
  const { model } = stats.breed
  const scale = Math.min(stats.breed.scale * stats.scale, WIDEST_BODY / sizeOf(model, 1).width)
  const health = stats.health * stats.scaling.health
  return {
    name: stats.name,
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
