import type { Line } from '../../../content/creatures-schema'
import { TOP_LEVEL } from '../../../content/fields'
import { profileOf } from '../../../game/creatures/profile'
import { teamOf, TRAINER } from '../../../game/creatures/trainer'
import { handOverCreatures } from '../../../game/trades/hand-over'
import { raise } from '../trainer'
import { Rush } from './rush'

/** Trains only its starter. A friend fills its team with the island's strongest lines, at the top level. */
export class Trader extends Rush {
  override play(patience?: number): this {
    const { game, player } = this.sandbox
    const wanted = this.teamSize - teamOf(player).length
    const strongest = [...game.content.lines.values()].sort((a, b) => this.mightOf(b) - this.mightOf(a))
    const creatures = strongest.slice(0, wanted).map((line) => raise(line, TOP_LEVEL, game.content))
    const friend = this.sandbox.join('Friend')
    friend.gameMode = 'spectator'
    TRAINER.of(friend).team = [...creatures]
    handOverCreatures(game, [{ from: friend, to: player, creatures }])
    return super.play(patience)
  }

  protected override hunt(): void {
    const { game, player } = this.sandbox
    // Whichever of them is furthest on raises its trainer's level, and so all the rest.
    const [best] = teamOf(player).toSorted((a, b) => b.level - a.level || b.xp - a.xp)
    TRAINER.of(player).team = [best!, ...teamOf(player).filter((creature) => creature !== best)]
    const foe = this.stalk(best!.level + game.rules.battle.danger_levels.deadly - 1)
    if (foe) this.trainer.fight(foe)
  }

  private mightOf(line: Line): number {
    const { maxHealth, attack, defense } = profileOf(line, TOP_LEVEL, this.sandbox.game.content)
    return maxHealth * attack * defense
  }
}
