import { distance, type Point } from '../../core/geometry'
import type { DamageSource, LivingEntity } from '../../engine/entities/living-entity'
import { Mob } from '../../engine/entities/mob'
import type { Game } from '../../engine/game'
import type { Text } from '../../minecraft/text'
import type { PhasePlan } from '../../zones/guardian-rules'
import { fight } from '../creatures/battle'
import { Battler } from '../creatures/battler'
import { companionOf } from '../creatures/companions'
import { nameTag } from '../creatures/name-tag'
import { type CreatureProfile, profileOf } from '../creatures/profile'
import { PLAIN } from '../creatures/traits'
import type { Guardian } from './guardian'
import type { Post } from './posts'
import { placesRound, walkIfStranded } from './station'

type HerdPlan = NonNullable<PhasePlan['herd']>

/** How far from the guardian's spot they appear, in blocks. */
const CALLED_TO = 5

/** The creatures that a guardian has called. They leave once `isWanted` is false. */
export class Herd {
  private members: readonly HerdMember[] = []

  constructor(
    private readonly game: Game,
    private readonly guardian: Guardian,
    private readonly plan: HerdPlan,
    private readonly isWanted: () => boolean,
  ) {
    this.call()
  }

  get standing(): HerdMember[] {
    return this.members.filter(({ isAlive }) => isAlive)
  }

  call(): void {
    const { game, guardian, plan, isWanted } = this
    const profile = memberProfile(game, guardian.post, plan)
    this.members = placesRound(game, guardian, profile.size, plan.count, CALLED_TO).map(
      (at) => new HerdMember(game, guardian, at, profile, isWanted),
    )
  }
}

/** It goes for a trainer, until a creature draws it off. It is no wild creature, so it gives no XP, drops or catch. */
export class HerdMember extends Battler {
  private readonly home: Point

  constructor(
    game: Game,
    readonly guardian: Guardian,
    at: Point,
    profile: CreatureProfile,
    private readonly isWanted: () => boolean,
  ) {
    super(game, guardian.world, at, profile)
    this.home = at
    walkIfStranded(this)
    game.burst(this, 'poof', 12)
  }

  nameTag(): Text {
    return nameTag(this, 'red')
  }

  override tick(): void {
    if (this.isWanted() || !this.isAlive) return super.tick()
    this.game.burst(this, 'poof', 12)
    this.remove()
  }

  protected think(): void {
    const { game, guardian } = this
    // Out there it might never be found, and its shield never broken.
    if (distance(this, guardian.post.spot) > game.rules.guardians.leash) this.mover.jumpTo(this.home)
    if (this.continueCast()) return
    if (this.target) return void fight(game, this, this.target)
    const [nearest] = guardian.challengers.sort((a, b) => distance(a, this) - distance(b, this))
    if (nearest && this.canFight(nearest)) this.engage(nearest)
  }

  protected onAttacked(attacker: LivingEntity): void {
    if (!(this.target instanceof Mob)) this.engage(attacker)
  }

  protected onDefeat({ attacker }: DamageSource): void {
    // A creature that has dealt with it would otherwise stand idle.
    const companion = attacker?.playerBehind && companionOf(attacker.playerBehind)
    if (companion?.target === this) companion.attack(this.guardian.bout?.phase?.herd?.standing[0] ?? this.guardian)
  }

  protected override canFight(foe: LivingEntity): boolean {
    return super.canFight(foe) && distance(foe, this.guardian.post.spot) <= this.game.rules.guardians.leash
  }
}

function memberProfile({ content }: Game, post: Post, plan: HerdPlan): CreatureProfile {
  const line = plan.species ? content.lines.get(plan.species)! : post.line
  const profile = profileOf(line, plan.level ?? Math.ceil(post.level / 2), content, {
    traits: { ...PLAIN, size: plan.scale },
  })
  const maxHealth = Math.max(1, Math.round(profile.maxHealth * plan.health_multiplier))
  return { ...profile, name: plan.name ?? profile.name, maxHealth, xp: 0 }
}
