import { distance } from '../../core/geometry'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Battler } from '../creatures/battler'
import { companionOf, recallCompanion, type SentOut } from '../creatures/companions'
import { setStandIns } from '../creatures/field-team'
import { type Creature, teamOf } from '../creatures/trainer'
import { duelTeam } from './duel-rules'
import type { Duellist } from './duellist'

/** A player's side of a duel. Copies stand in for their team, and are sent out and commanded as the team would be. */
export class TrainerDuellist implements Duellist {
  readonly team: Creature[]

  constructor(
    private readonly game: Game,
    readonly body: Player,
    level?: number,
  ) {
    this.team = duelTeam(game, teamOf(body), level)
  }

  get fighter(): SentOut | undefined {
    const companion = companionOf(this.body)
    return companion?.isAlive ? companion : undefined
  }

  includes({ playerBehind }: LivingEntity): boolean {
    return playerBehind === this.body
  }

  enter(): void {
    recallCompanion(this.body)
    setStandIns(this.body, this.team)
  }

  fight(foe: Battler): void {
    this.fighter?.defend(foe)
  }

  isAfter(foe: Battler): boolean {
    return !this.fighter?.orders.isCalledBack && distance(this.body, foe) <= this.game.rules.battle.chase_distance
  }

  leave(): void {
    recallCompanion(this.body)
    setStandIns(this.body, undefined)
    // They were in no other fight, so a rematch need not wait for them to calm down.
    this.body.lastFoughtAt = -Infinity
  }
}
