import type { WaveEvent } from '../../content/waves/schedule'
import { flatDistance, offset, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { reaches } from '../../engine/abilities/conditions'
import { damage } from '../../engine/combat/damage'
import { healthTag } from '../../engine/entities/health-tag'
import type { DamageSource, LivingEntity } from '../../engine/entities/living-entity'
import type { Game } from '../../engine/game'
import { hasClearLine } from '../../engine/motion/collision'
import { colored, type Text } from '../../minecraft/text'
import { CENTRE } from '../../world/arena/plan'
import { Battler } from '../creatures/battler'
import { abilityOfAttack } from '../runs/enemy-abilities'
import { InstanceEnemy } from '../runs/instance-enemy'
import type { Horde } from './horde'

const THINKS_EVERY = SECOND / 4
/** After walking into cover, it keeps to the tiles for this long. */
const WARY_FOR = SECOND
/** Further off than this it keeps to the tiles anyway, which spares a long look. */
const STRAIGHT_WITHIN = 16
const FLIGHT_PACE = 2

/** It knows where the party is, and goes for whoever is nearest. */
export class WaveEnemy extends InstanceEnemy {
  private waypoint: Point | undefined
  private waryUntil = 0
  private flight: { readonly to: Point; readonly goneAt: number } | undefined

  constructor(
    game: Game,
    protected readonly horde: Horde,
    at: Point,
    readonly event: WaveEvent,
  ) {
    super(game, horde.world, at, horde.statsOf(event))
    this.face(CENTRE)
  }

  override get isBoss(): boolean {
    return this.event.role === 'mini_boss' || this.event.role === 'boss'
  }

  override get worth(): number {
    return this.profile.xp * this.game.rules.instances.xp_rate.stage
  }

  /** A crowd's names would hide the crowd. */
  nameTag(): Text {
    const color = this.event.role === 'boss' ? 'dark_red' : 'light_purple'
    return [this.isBoss ? colored(color, this.name) : '', healthTag(this)]
  }

  override landsOn(victim: LivingEntity): boolean {
    return this.isBoss || this.horde.mayHit(victim)
  }

  /** A blow from a player or their creature sweeps on through the crowd. */
  passOnSweep(dealt: number, source: DamageSource): void {
    const { type, attacker, hit, isSweep } = source
    // A move that takes a while is an area or a dash, and finds its own way through a crowd.
    const isQuickMove = hit !== undefined && attacker instanceof Battler && !attacker.cast
    if (isSweep || (type !== 'player_attack' && !isQuickMove)) return
    const { reach, share } = this.horde.challenge.rules.sweep
    const swept = this.horde.enemies.filter((other) => other !== this && flatDistance(this, other) < reach)
    if (swept.length > 0) this.game.burst(this, 'sweep_attack', 1)
    for (const other of swept) damage(this.game, other, dealt * share, { ...source, isSweep: true })
  }

  /** It runs for a gate, and vanishes within `ticks` wherever it has got to. */
  flee(to: Point, ticks: number): void {
    this.flight = { to, goneAt: this.game.now + ticks }
    this.cast = undefined
    this.calmDown()
  }

  protected think(): void {
    const { game, flight } = this
    if (flight && game.now >= flight.goneAt) {
      game.burst(this, 'poof', 4)
      return this.remove()
    }
    if (this.continueCast()) return
    if (game.every(THINKS_EVERY, this)) this.waypoint = flight ? this.wayTo(flight.to) : this.decide()
    if (!this.waypoint) return
    const speed = this.breed.speed * this.mover.pace * (flight ? FLIGHT_PACE : 1)
    const obstacle = this.horde.crowd.step(this, this.waypoint, speed, this.isBoss || flight !== undefined)
    if (obstacle === 'cover') this.waryUntil = game.now + WARY_FOR
    if (obstacle === 'crowd') this.waypoint = undefined
  }

  /** Attacks if it can. Returns false if it must first come nearer. */
  protected fight(foe: LivingEntity): boolean {
    if (!reaches(this, abilityOfAttack(this.breed.attack), foe)) return false
    if (this.game.now >= this.nextCastAt) this.strike(foe)
    return true
  }

  protected onAttacked(attacker: LivingEntity): void {
    if (!this.flight && this.canFight(attacker)) this.engage(attacker)
  }

  protected onDefeat(): void {
    this.horde.noteDefeat(this)
  }

  /** Returns where to walk. */
  private decide(): Point | undefined {
    let foe = this.target
    for (const player of this.world.players) {
      if (player.isVulnerable && (!foe || flatDistance(this, player) < flatDistance(this, foe))) foe = player
    }
    if (!foe) return flatDistance(this, CENTRE) > STRAIGHT_WITHIN ? this.wayTo(CENTRE) : undefined
    this.engage(foe)
    if (!this.fight(foe)) return this.wayTo(foe.position)
    this.face(foe)
    return !this.cast && this.gapTo(foe) < this.breed.keeps_away ? this.retreatFrom(foe) : undefined
  }

  private retreatFrom(foe: LivingEntity): Point {
    const share = (this.breed.speed * THINKS_EVERY) / SECOND / 2 / (flatDistance(this, foe) || 1)
    return offset(this, (this.x - foe.x) * share, 0, (this.z - foe.z) * share)
  }

  private wayTo(goal: Point): Point {
    const isStraight =
      this.game.now >= this.waryUntil &&
      flatDistance(this, goal) <= STRAIGHT_WITHIN &&
      hasClearLine(this.world, offset(this, 0, 0.5, 0), offset(goal, 0, 0.5, 0))
    const way = isStraight ? goal : this.horde.crowd.wayTo(goal, this)
    this.face(way)
    return way
  }
}
