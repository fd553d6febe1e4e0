import { isAimed, type Move } from '../../content/move-schema'
import { clamp, distance, flatDistance, offset, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Entity } from '../../engine/entities/entity'
import { healthCount } from '../../engine/entities/health-tag'
import type { Hit, LivingEntity } from '../../engine/entities/living-entity'
import { LAST_LEGS } from '../../engine/entities/mob'
import type { MobProfile } from '../../engine/entities/mob-profile'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { OFF_HAND } from '../../engine/items/inventory'
import { hasClearLine } from '../../engine/motion/collision'
import { type Gait, HOVER, isSubmerged, SWIM, WALK } from '../../engine/motion/gait'
import { colored, type Text } from '../../minecraft/text'
import { fight, runSpeedOf, tryMove } from './battle'
import { pauseBetweenMoves } from './battle-rules'
import { Battler } from './battler'
import { cooldownEnd, cooldownsOf, type Orders, type SentOut } from './companions'
import { hasStandIns } from './field-team'
import { nameTag } from './name-tag'
import type { CreatureProfile } from './profile'
import { leadOf } from './team'
import type { Creature } from './trainer'
import { WildCreature } from './wild'

/** A sprinting player's speed, in blocks a second. */
const HURRY_SPEED = 5.6
const HOVER_HEIGHT = 1.2
const BESIDE = [-1, 1, 0].flatMap((x) => [-1, 1, 0].map((z) => ({ x, z })))
/** One that has somewhere to go, and covers less than this in a second, is stuck. */
const MIN_HEADWAY = 1

/** Called back, it waits this far behind its trainer, and runs straight to them from further off than twice that. */
const HEEL = 1.2
/** An ordered move may jump this share of the pause between moves, so that it follows the key at once. */
const EAGERNESS = 0.8

/** A trainer's lead creature, out in the world. */
export class Companion extends Battler implements SentOut {
  readonly orders: Orders = { next: undefined, picked: undefined, isCalledBack: false, heededUntil: 0 }
  override readonly readyAt: Map<string, number>
  /** The move that it is using, or last used, was ordered. */
  private isObeying = false
  private lastMove: { move: Move; at: number } | undefined
  /** Where it was a second ago, if it was lagging then. */
  private laggedAt: Point | undefined

  constructor(
    game: Game,
    override readonly owner: Player,
    readonly creature: Creature,
    profile: CreatureProfile,
    at: Point,
  ) {
    super(game, owner.world, at, profile, profile.habitat === 'air' ? HOVER : WALK, creature)
    this.readyAt = cooldownsOf(creature)
  }

  /** It calls out each move as it uses it. */
  nameTag(): Text {
    const move = this.moveOnShow
    const name = `${this.owner.name}'s ${this.name}`
    if (!move) return nameTag(this, 'aqua', name)
    const call = colored(this.game.content.types.get(move.type)!.color, ` ${move.name}!`)
    return nameTag(this, 'aqua', name, [healthCount(this), call])
  }

  override tagVariant(): number {
    return this.moveOnShow ? -this.lastMove!.at : this.profile.level
  }

  /** Its trainer sends it out afresh, and it carries on its fight. */
  override onReload(): void {
    this.remove()
  }

  attack(foe: LivingEntity): void {
    this.engage(foe)
  }

  defend(attacker: LivingEntity): void {
    if (!this.target) this.engage(attacker)
  }

  override damageTo(victim: LivingEntity, hit: Hit): number {
    return super.damageTo(victim, hit) * (this.isObeying && hit.type ? this.game.rules.orders.power : 1)
  }

  override spares(victim: LivingEntity): boolean {
    return victim instanceof WildCreature && this.isSparing(victim)
  }

  protected think(): void {
    const { game, owner: trainer, orders } = this
    if (distance(this, trainer) > game.rules.trainers.follow_distance[1]) return this.remove()
    this.forgetWhatIsOver()
    const foe = orders.isCalledBack ? undefined : this.target
    if (game.every(SECOND / 4, this)) this.mover.gait = this.gaitTowards(foe ?? trainer)

    if (this.continueCast()) return
    const ordered = this.orderedMove
    if (ordered && (foe ?? !isAimed(ordered))) this.obey(ordered, foe)
    else if (foe) this.battle(foe)
    else if (orders.isCalledBack) this.keepBack()
    else this.follow()
    if (foe && this.isHeeding && this.mover.isMoving) this.mover.goTo(foe, game.rules.orders.hurry_speed)
  }

  protected onAttacked(attacker: LivingEntity): void {
    this.defend(attacker)
  }

  protected onDefeat(): void {
    const { game, owner: trainer } = this
    this.creature.fainted = true
    game.tell(trainer, colored('red', `${this.name} fainted!`))
    if (!leadOf(game, trainer) && !hasStandIns(trainer))
      game.tell(trainer, colored('gray', 'Your team recovers once you are out of the fight, and fastest at the camp.'))
  }

  private get moveOnShow(): Move | undefined {
    return this.lastMove && this.game.now - this.lastMove.at < SECOND ? this.lastMove.move : undefined
  }

  /** The one that it has been told to use, once its cooldown is over. */
  private get orderedMove(): Move | undefined {
    const move = this.orders.next?.move
    return move && this.game.now >= cooldownEnd(this, move) ? move : undefined
  }

  /** Its trainer is commanding it, so it hurries, and saves its other moves for them. */
  private get isHeeding(): boolean {
    return this.orders.next !== undefined || this.game.now < this.orders.heededUntil
  }

  /** Any creature dives after someone who is under water. */
  private gaitTowards(other: Entity): Gait {
    if (this.profile.habitat === 'air') return HOVER
    return [this, other].every((body) => isSubmerged(this.world, body.size, body)) ? SWIM : WALK
  }

  private forgetWhatIsOver(): void {
    const { game, orders, owner: trainer } = this
    const isQuiet = game.now - this.lastFoughtAt > game.rules.battle.calm_after
    if (this.target && isQuiet && !(orders.isCalledBack && trainer.isInFight)) this.calmDown()
    const { next } = orders
    if (next && game.now >= next.lapsesAt && this.target)
      game.actionBar(trainer, colored('gray', `${this.name} could not use ${next.move.name} on ${this.target.name}`))
    if (next && (game.now >= next.lapsesAt || (!this.target && isAimed(next.move)))) orders.next = undefined
    if (!this.target && !trainer.isInFight) orders.isCalledBack = false
  }

  private battle(foe: LivingEntity): void {
    const { game, profile } = this
    this.isObeying = false
    const choices = this.holdsBack(foe)
      ? harmlessMoves(profile)
      : this.isHeeding
        ? quickestAttack(profile)
        : profile.moves
    const move = fight(game, this, foe, undefined, choices)
    if (move) this.lastMove = { move, at: game.now }
  }

  /** It borrows from its next turn, and pays that back, so orders bring no more moves in all. */
  private obey(move: Move, foe: LivingEntity | undefined): void {
    const { game } = this
    const borrowed = clamp(this.nextCastAt - game.now, 0, EAGERNESS * pauseBetweenMoves(this.profile, game.content))
    this.isObeying = true
    this.nextCastAt -= borrowed
    const isUsed = foe && isAimed(move) ? fight(game, this, foe, move) : tryMove(game, this, move)
    this.nextCastAt += borrowed
    if (!isUsed) return
    this.orders.next = undefined
    this.lastMove = { move, at: game.now }
  }

  private keepBack(): void {
    const { game, owner: trainer, mover, target } = this
    const isFar = this.gapTo(trainer) > 2 * HEEL
    if (game.every(SECOND, this)) this.checkHeadway(isFar)
    const away = target ? (HEEL + this.size.width / 2) / (flatDistance(trainer, target) || 1) : 0
    const { x, z } = target ?? trainer
    const place = offset(trainer, (trainer.x - x) * away, 0, (trainer.z - z) * away)
    const speed = game.rules.orders.hurry_speed
    if (mover.gait.flies) mover.glideTo(offset(place, 0, HOVER_HEIGHT, 0), speed)
    else if (isFar) mover.goTo(trainer, speed)
    else mover.strollTo(place, speed)
  }

  /** With an orb in its trainer's hand, it puts off the last blow for a while. */
  private isSparing({ sparedAt }: WildCreature): boolean {
    const { now, rules, content } = this.game
    const { held, slots } = this.owner.inventory
    if (sparedAt !== undefined && now - sparedAt >= rules.catching.mercy) return false
    return [held, slots[OFF_HAND]].some((stack) => stack && content.items.get(stack.item).orb)
  }

  /** It says so the first time. */
  private holdsBack(foe: LivingEntity): boolean {
    if (!(foe instanceof WildCreature) || foe.health > LAST_LEGS || !this.isSparing(foe)) return false
    if (foe.sparedAt === undefined)
      this.game.tell(this.owner, colored('yellow', `${this.name} holds back. Right-click to throw your orb!`))
    foe.sparedAt ??= this.game.now
    return true
  }

  private follow(): void {
    const { game, owner: trainer, mover } = this
    const [near] = game.rules.trainers.follow_distance
    const gap = this.gapTo(trainer)
    if (game.every(SECOND, this)) this.checkHeadway(gap > near)
    if (gap < near / 2) return mover.stop()
    if (gap <= near) return
    const speed = Math.max(runSpeedOf(game, this), (HURRY_SPEED * gap) / (2 * near))
    if (mover.gait.flies) mover.glideTo(offset(trainer, 0, HOVER_HEIGHT, 0), speed)
    else mover.goTo(trainer, speed)
  }

  /** A cliff, a door or a long way round does not lose it: it hops to its trainer's side. */
  private checkHeadway(isLagging: boolean): void {
    const { game, owner: trainer, laggedAt } = this
    this.laggedAt = isLagging ? this.position : undefined
    if (!isLagging || !laggedAt) return
    const isFar = distance(this, trainer) > game.rules.trainers.follow_distance[1] / 2
    const place = (isFar || distance(this, laggedAt) < MIN_HEADWAY) && placeBeside(trainer, this.profile)
    if (!place) return
    this.mover.jumpTo(place)
    this.laggedAt = undefined
    game.burst(this, 'poof', 8)
  }
}

const harmlessMoves = ({ moves }: CreatureProfile): Move[] => moves.filter(({ power }) => power === 0)

const quickestAttack = ({ moves }: CreatureProfile): Move[] =>
  moves
    .filter(({ power }) => power > 0)
    .sort((a, b) => a.cooldown - b.cooldown)
    .slice(0, 1)

/** Undefined where there is no room, or no footing. */
export function placeBeside(trainer: Entity, { size, habitat }: MobProfile): Point | undefined {
  const { world } = trainer
  const [gait, rises] = habitat === 'air' ? [HOVER, [HOVER_HEIGHT, 0]] : [WALK, [0]]
  const apart = 1 + size.width / 2
  for (const rise of rises) {
    for (const { x, z } of BESIDE) {
      const place = gait.step(world, size, offset(trainer, x * apart, rise, z * apart))
      if (place && hasClearLine(world, trainer.eyes, offset(place, 0, size.height / 2, 0))) return place
    }
  }
  return undefined
}
