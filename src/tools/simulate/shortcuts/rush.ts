import type { Zone } from '../../../content/zones-schema'
import { teamOf } from '../../../game/creatures/trainer'
import type { WildCreature } from '../../../game/creatures/wild'
import type { Trick } from '../fight'
import { HUNTING, WALKS } from '../habits'
import type { Sandbox } from '../sandbox'
import { Trainer } from '../trainer'
import { type Standing, Visit } from '../visit'

/**
 * A stay in a hurry, on which every shortcut builds. They try the guardian on arrival, and again after each level. Only
 * their last loss costs them time, as if they could tell the hopeless tries.
 */
export class Rush extends Visit {
  /** Between zones, in search of prey. */
  protected ticksTravelled = 0
  private wantedLevel = 0
  private ticksExcused = 0
  private lastLoss = 0
  private huntingIn = this.sandbox.zone

  constructor(sandbox: Sandbox, before: Standing, teamSize: number, tricks: readonly Trick[]) {
    super(sandbox, before, teamSize, new Trainer(sandbox, before.route, tricks))
  }

  protected override get ticksSpent(): number {
    return super.ticksSpent - this.ticksExcused
  }

  protected override get isTrained(): boolean {
    return this.teamLevel >= this.wantedLevel
  }

  protected override challenge(): boolean {
    const { game } = this.sandbox
    const began = game.now
    if (super.challenge()) return true
    this.wantedLevel = this.teamLevel + 1
    this.ticksExcused += this.lastLoss
    this.lastLoss = game.now - began
    return false
  }

  /** Rests, and walks up to the strongest creature that they can find up to a level, in whatever zone that is. */
  protected stalk(level: number): WildCreature | undefined {
    const { trainer } = this
    const { game, player } = this.sandbox
    const easiestFirst = game.content.zones.toSorted((a, b) => a.levels[1] - b.levels[1])
    const suits = ({ levels }: Zone) => levels[0] <= level && level <= levels[1]
    const zone = [this.huntingIn, ...easiestFirst].find(suits) ?? easiestFirst.at(-1)!
    const journey = zone === this.huntingIn ? 0 : WALKS.toZone
    trainer.walk(journey + WALKS.betweenFights)
    this.ticksTravelled += journey
    this.huntingIn = zone
    trainer.rest(teamOf(player).slice(0, 1), HUNTING.fitFrom)
    const sighted = trainer.seek(zone, level)
    this.stay.fights++
    return sighted && trainer.meet(sighted)
  }
}
