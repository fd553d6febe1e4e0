import type { Point } from '../../../core/geometry'
import type { Player } from '../../../engine/entities/player'
import type { Game } from '../../../engine/game'
import { HOVER, WALK } from '../../../engine/motion/gait'
import type { Text } from '../../../minecraft/text'
import { fight } from '../../creatures/battle'
import { Battler } from '../../creatures/battler'
import { dangerColor, nameTag } from '../../creatures/name-tag'
import type { CreatureProfile } from '../../creatures/profile'
import type { Creature } from '../../creatures/trainer'
import type { Person } from '../person'

/** A trainer's creature in a duel. It is not wild, so it gives no XP, drops or catch. */
export class OpponentCreature extends Battler {
  constructor(
    game: Game,
    private readonly trainer: Person,
    private readonly creature: Creature,
    profile: CreatureProfile,
    at: Point,
  ) {
    super(game, trainer.world, at, profile, profile.habitat === 'air' ? HOVER : WALK, creature)
    game.burst(this, 'poof', 8)
  }

  nameTag(viewer: Player): Text {
    return nameTag(this, dangerColor(this.game, viewer, this.profile.level), `${this.trainer.name}'s ${this.name}`)
  }

  attack(foe: Battler): void {
    if (this.target !== foe) this.engage(foe)
  }

  protected think(): void {
    if (!this.continueCast() && this.target) fight(this.game, this, this.target)
  }

  protected onAttacked(): void {}

  protected onDefeat(): void {
    this.creature.fainted = true
  }
}
