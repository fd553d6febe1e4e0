import { sumOf } from '../../../core/collections'
import { xpToNextLevel } from '../../../game/creatures/team'
import { type Creature, teamOf, TRAINER } from '../../../game/creatures/trainer'
import { CUNNING } from '../habits'
import { Rush } from './rush'

/** Has another way to train. In each zone they try both that and plain hunting, and keep to the one that pays better. */
export abstract class Opportunist extends Rush {
  private readonly other = { xp: 0, ticks: 0 }
  private readonly plain = { xp: 0, ticks: 0 }

  protected abstract trainOtherwise(): void

  protected get canTrainOtherwise(): boolean {
    return true
  }

  /** It has the benefit of the doubt until hunting has been tried. */
  protected get doesOtherPay(): boolean {
    const { other, plain } = this
    return other.xp * plain.ticks >= plain.xp * other.ticks
  }

  protected override hunt(): void {
    const { other, plain } = this
    const { game, player } = this.sandbox
    const untried = [other, plain].find(({ ticks }) => ticks < CUNNING.trial)
    const better = this.doesOtherPay ? other : plain
    // Catches come from hunting.
    const way = teamOf(player).length < this.teamSize || !this.canTrainOtherwise ? plain : (untried ?? better)
    const team = teamOf(player).toSorted((a, b) => a.level - b.level)
    const [xpBefore, began] = [this.xpOf(team), game.now - this.ticksTravelled]
    TRAINER.of(player).team = [...team]
    if (way === plain) super.hunt()
    else this.trainOtherwise()
    way.xp += this.xpOf(team) - xpBefore
    way.ticks += game.now - this.ticksTravelled - began
  }

  private xpOf(team: readonly Creature[]): number {
    const steps = (level: number) => Array.from({ length: level }, (_, each) => xpToNextLevel(this.sandbox.game, each))
    return sumOf(team, ({ level, xp }) => xp + sumOf(steps(level), (step) => step))
  }
}
