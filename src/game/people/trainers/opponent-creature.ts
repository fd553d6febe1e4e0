import type { Point } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { HOVER, WALK } from '../../../engine/motion/gait'
import type { Text } from '../../../minecraft/text'
import { fight } from '../../creatures/battle'
import { Battler } from '../../creatures/battler'
import { placeBeside } from '../../creatures/companion'
import { dangerColor, nameTag } from '../../creatures/name-tag'
import type { CreatureProfile } from '../../creatures/profile'
import type { Creature } from '../../creatures/trainer'
import type { Person } from '../person'

/** One that has used no move for this long cannot get at its foe. */
const PATIENCE = 6 * SECOND

/** A trainer's creature in a duel. It is not wild, so it gives no XP, drops or catch. */
export class OpponentCreature extends Battler {
  private lastMoveAt: number

  constructor(
    game: Game,
    private readonly trainer: Person,
    private readonly creature: Creature,
    profile: CreatureProfile,
    at: Point,
  ) {
    super(game, trainer.world, at, profile, profile.habitat === 'air' ? HOVER : WALK, creature)
    this.lastMoveAt = game.now
    game.burst(this, 'poof', 8)
  }

  nameTag(viewer: Player): Text {
    return nameTag(this, dangerColor(this.game, viewer, this.profile.level), `${this.trainer.name}'s ${this.name}`)
  }

  attack(foe: Battler): void {
    if (this.target !== foe) this.engage(foe)
  }

  protected think(): void {
    const { game, target } = this
    if (this.continueCast() || !target) return
    if (fight(game, this, target)) this.lastMoveAt = game.now
    if (game.now - this.lastMoveAt < PATIENCE || this.gapTo(target) === 0) return
    // No pillar, pit or pond lets a challenger win from safety.
    this.mover.jumpTo(placeBeside(target, this.profile) ?? target.position)
    this.lastMoveAt = game.now
    game.burst(this, 'poof', 8)
  }

  protected onAttacked(): void {}

  protected onDefeat(): void {
    this.creature.fainted = true
  }
}
