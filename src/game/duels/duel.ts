import { attachment } from '../../core/attachment'
import { distance, offset, type Point, scaled } from '../../core/geometry'
import type { LivingEntity } from '../../engine/entities/living-entity'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { World } from '../../engine/world/world'
import type { Battler } from '../creatures/battler'
import { placeBeside } from '../creatures/companion'
import { judge, type Verdict } from './duel-rules'
import type { Duellist } from './duellist'

declare module '../../engine/events' {
  interface GameActs {
    /** Two players have agreed to one. `level` is that of both teams, if they are levelled. */
    duel: { readonly players: readonly [Player, Player]; readonly level: number | undefined }
  }
  interface GameEvents {
    duelStarted: { duel: Duel }
    duelEnded: { duel: Duel; result: DuelResult }
  }
}

export type Forfeit = 'gave_up' | 'logged_out' | 'died' | 'strayed' | 'no_creature'

export interface DuelResult {
  /** Undefined for a draw, and for a duel that was called off. */
  readonly winner: Duellist | undefined
  readonly reason: Verdict['reason'] | Forfeit | 'called_off'
}

/** Those that are under way. */
export const duelsIn = attachment((_: Game) => new Set<Duel>())

export function startDuel(game: Game, sides: readonly [Duellist, Duellist]): Duel {
  const duel = new Duel(game, sides)
  duelsIn(game).add(duel)
  for (const side of sides) side.enter()
  game.events.emit('duelStarted', { duel })
  return duel
}

/** The one in which a trainer or a creature takes part. */
export function duelOf(game: Game, entity: LivingEntity): Duel | undefined {
  for (const duel of duelsIn(game)) if (duel.sideOf(entity)) return duel
  return undefined
}

/** Does nothing to one who is in no duel. */
export function forfeitDuel(game: Game, trainer: LivingEntity, reason: Forfeit): void {
  const duel = duelOf(game, trainer)
  duel?.forfeit(duel.sideOf(trainer)!, reason)
}

/** It is fought where the two stand, so nobody travels by it, and the hazards there go on. */
export class Duel {
  readonly world: World
  readonly centre: Point
  result: DuelResult | undefined
  private readonly startsAt: number
  /** For how long each side has had no creature out, in all. */
  private readonly ticksAbsent = new Map<Duellist, number>()
  /** When each side's fighter last leapt, or had no call to. */
  private readonly pursuesFrom = new Map<Duellist, number>()

  constructor(
    private readonly game: Game,
    readonly sides: readonly [Duellist, Duellist],
  ) {
    const [{ body: one }, { body: other }] = sides
    this.world = one.world
    this.centre = scaled(offset(one, other.x, other.y, other.z), 1 / 2)
    this.startsAt = game.now + game.rules.duels.countdown
  }

  /** Less than 0 during the countdown. */
  get ticksFought(): number {
    return this.game.now - this.startsAt
  }

  sideOf(entity: LivingEntity): Duellist | undefined {
    return this.sides.find((side) => side.includes(entity))
  }

  rivalOf(side: Duellist): Duellist {
    return this.sides[side === this.sides[0] ? 1 : 0]
  }

  /** Only the creatures of its two sides harm each other, and only once the countdown is over. */
  allowsBlow(attacker: LivingEntity, victim: LivingEntity): boolean {
    const [striking, struck] = [this.sideOf(attacker), this.sideOf(victim)]
    if (!striking || !struck || striking === struck) return false
    return this.ticksFought >= 0 && attacker !== striking.body && victim !== struck.body
  }

  tick(): void {
    const { game, sides } = this
    const teams = sides.map(({ team }) => team)
    const verdict = judge(game, teams, this.ticksFought)
    if (verdict) return this.end({ ...verdict, winner: sides.find((_, index) => index === verdict.winner) })

    for (const side of sides) {
      // Even between blows it counts as a fight, which shuts the box and keeps a party from starting a run.
      side.body.lastFoughtAt = game.now
      const { fighter } = side
      if (!fighter && this.ticksFought >= 0) this.ticksAbsent.set(side, (this.ticksAbsent.get(side) ?? 0) + 1)
      const fault = this.faultOf(side)
      if (fault) return this.forfeit(side, fault)
      const foe = this.rivalOf(side).fighter
      if (!foe || !fighter || this.ticksFought < 0) continue
      side.fight(foe)
      this.pursue(side, fighter, foe)
    }
  }

  forfeit(loser: Duellist, reason: Forfeit): void {
    this.end({ winner: this.rivalOf(loser), reason })
  }

  callOff(): void {
    this.end({ winner: undefined, reason: 'called_off' })
  }

  /** One that cannot get at its foe leaps to it. So nobody runs out the clock by fleeing, or from a pillar, a pit or a pond. */
  private pursue(side: Duellist, fighter: Battler, foe: Battler): void {
    const { game, pursuesFrom } = this
    if (!side.isAfter(foe) || fighter.battleState.isStunned || fighter.gapTo(foe) === 0) pursuesFrom.set(side, game.now)
    const idleSince = Math.max(pursuesFrom.get(side) ?? this.startsAt, fighter.nextCastAt)
    if (game.now - idleSince < game.rules.duels.leaps_after) return
    pursuesFrom.set(side, game.now)
    fighter.mover.jumpTo(placeBeside(foe, fighter.profile) ?? foe.position)
    game.burst(fighter, 'poof', 8)
  }

  private faultOf(side: Duellist): Forfeit | undefined {
    const { body } = side
    const { radius, absent_for } = this.game.rules.duels
    if (!body.isAlive) return 'died'
    if (body.world !== this.world || distance(body, this.centre) > radius) return 'strayed'
    return (this.ticksAbsent.get(side) ?? 0) > absent_for ? 'no_creature' : undefined
  }

  private end(result: DuelResult): void {
    if (!duelsIn(this.game).delete(this)) return
    this.result = result
    for (const side of this.sides) side.leave()
    this.game.events.emit('duelEnded', { duel: this, result })
  }
}
