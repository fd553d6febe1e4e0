import type { Cast, Circle } from '../../engine/abilities/ability'
import { startCast } from '../../engine/abilities/cast'
import { covers } from '../../engine/abilities/circles'
import { reaches } from '../../engine/abilities/conditions'
import type { LivingEntity } from '../../engine/entities/living-entity'
import { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { announcePhase } from './display'
import type { Guardian } from './guardian'
import { Phase } from './phase'
import { abilityOfSpecial } from './special'

/** A special that is under way. */
interface Aimed {
  readonly cast: Cast
  readonly target: LivingEntity
  /** A cast forgets them as it strikes. */
  circles: readonly Circle[]
}

/** A guardian's specials and phases, from its first target until it is back at its post. No change of target resets it. */
export class Bout {
  phase: Phase | undefined
  /** When it last had its target in range of a move. */
  reachedAt: number
  /** Who has hit it since its last move, while it could reach nobody. */
  unanswered: LivingEntity | undefined

  /** How many of its phases have begun or been skipped. */
  private reached = 0
  private nextSpecialAt: number
  private aimed: Aimed | undefined

  constructor(
    private readonly game: Game,
    private readonly guardian: Guardian,
  ) {
    this.reachedAt = game.now
    this.nextSpecialAt = game.now + guardian.post.specialEvery / 2
  }

  get isSpecialDue(): boolean {
    return this.game.now >= this.nextSpecialAt
  }

  /** It goes on whatever the guardian itself is doing. */
  tick(): void {
    this.followSpecial()
    if (!this.phase?.shield?.isUp) this.advance()
    this.phase?.tick()
  }

  startSpecial(foe: LivingEntity): void {
    const { game, guardian, phase } = this
    const { specials, specialEvery } = phase?.plan ?? guardian.post
    const { challengers } = guardian
    const choices = specials.map((special) => {
      // Only a player's dodge breaks such a shield, so each special must give them the chance.
      const isOnTrainer = special.on === 'trainer' || phase?.shield?.awaitsDodge
      const target = isOnTrainer && challengers.length > 0 ? game.random.pick(challengers) : foe
      return { ability: abilityOfSpecial(game.content, guardian.post, special), target }
    })
    const { ability, target } = game.random.pick(choices.filter((each) => reaches(guardian, each.ability, each.target)))
    const cast = (guardian.cast = startCast(game, guardian, ability, target))
    this.aimed = { cast, target, circles: cast.circles }
    this.nextSpecialAt = game.now + specialEvery + ((ability.times ?? 1) - 1) * ability.warning
  }

  /** Goes back to the phase that its health calls for, if it has healed past this one. */
  rewindToHealth(): void {
    if (this.due < this.reached) this.restartPhase()
  }

  /** Ends its herd, shield and ground. The phase then begins anew. */
  restartPhase(): void {
    this.reached = Math.max(0, Math.min(this.reached, this.due) - 1)
    this.phase = this.aimed = undefined
  }

  /** How many of its phases its health has come down to. */
  private get due(): number {
    const { post, health, maxHealth } = this.guardian
    return post.phases.filter(({ at_health }) => health <= at_health * maxHealth).length
  }

  /** A big blow skips phases, but never one with a shield. */
  private advance(): void {
    const { game, guardian } = this
    const { phases } = guardian.post
    const passed = phases.slice(this.reached, this.due)
    const next = passed.find(({ shield }) => shield) ?? passed.at(-1)
    if (!next) return
    this.reached = phases.indexOf(next) + 1
    this.nextSpecialAt = Math.min(this.nextSpecialAt, game.now + next.specialEvery / 2)
    this.phase = new Phase(game, guardian, next)
    announcePhase(game, guardian, next)
  }

  private followSpecial(): void {
    const { aimed, guardian, phase } = this
    if (!aimed) return
    const { cast, target, circles } = aimed
    if (cast.circles !== circles) phase?.ground?.noteStrike(circles)
    if (cast.circles.length > 0) aimed.circles = cast.circles
    if (cast.circles.length > 0 && guardian.cast === cast) return
    this.aimed = undefined
    const isClear = !circles.some((circle) => covers(circle, target))
    if (isClear && target instanceof Player && target.isAlive) phase?.shield?.noteDodge()
  }
}
