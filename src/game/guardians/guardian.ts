import { distance, isSamePoint, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { DamageSource, Hit, LivingEntity } from '../../engine/entities/living-entity'
import { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { hasClearLine } from '../../engine/motion/collision'
import type { Text } from '../../minecraft/text'
import { fight, useMove } from '../creatures/battle'
import { Battler } from '../creatures/battler'
import { companionOf } from '../creatures/companions'
import { nameTag } from '../creatures/name-tag'
import { type CreatureProfile, profileOf } from '../creatures/profile'
import { PLAIN } from '../creatures/traits'
import { Attempts } from './attempts'
import { Bout } from './bout'
import { adviceAfterLoss } from './display'
import { weighCreature } from './outmatched'
import { guardiansIn, type Post } from './posts'
import { allowedDamage, contendersFor, rewardWinners } from './rewards'
import { stationAt, walkIfStranded } from './station'

/** How long it tries to get at its target, before it strikes back at whoever hits it from out of reach. */
const PATIENCE = 3 * SECOND

/** Keeps to its post, and chooses whom to fight. What it does in a fight, besides its moves, is its `Bout`. */
export class Guardian extends Battler {
  bout: Bout | undefined

  private station: Point
  private readonly attempts: Attempts

  constructor(
    game: Game,
    public post: Post,
    world = game.island,
  ) {
    super(game, world, post.spot, alphaProfile(game, post))
    this.attempts = new Attempts(game, this)
    this.station = stationAt(this.world, post.spot, this.profile)
    this.moveTo(this.station)
    walkIfStranded(this)
    game.playSound(this, 'entity.ravager.roar')
    this.puff()
  }

  override get isBoss(): boolean {
    return true
  }

  /** The players who are in its fight, or whose creatures are, wherever they stand. */
  get challengers(): Player[] {
    const uuids = new Set([...this.contributions.keys(), this.target?.playerBehind?.uuid ?? ''])
    return [...uuids].flatMap((uuid) => {
      const player = this.game.players.get(uuid)
      if (!player || !super.canFight(player)) return []
      return [player, companionOf(player)].some((each) => each && this.canFight(each)) ? player : []
    })
  }

  /** Whether someone is not waiting for it, and so could win. */
  isReadyFor(uuid: string): boolean {
    return guardiansIn(this.game).isReadyFor(this.post, uuid)
  }

  nameTag(): Text {
    return nameTag(this, 'gold')
  }

  onVictory(loser: Player): void {
    this.game.tell(loser, adviceAfterLoss(this.game, this))
    // A quick respawn at a bed close by must not find it still wounded.
    if (!this.nextFoe()) this.returnToPost()
  }

  override damageTo(victim: LivingEntity, hit: Hit): number {
    return super.damageTo(victim, hit) * this.post.damageMultiplier
  }

  override absorb(dealt: number, source: DamageSource): number {
    const trainer = source.attacker?.playerBehind
    if (trainer) this.attempts.noteBlow(trainer)
    if (this.bout?.phase?.shield?.blocks(source)) return 0
    if (!trainer) return dealt
    return allowedDamage(this.game, this, trainer, dealt * weighCreature(this.game, this, source.attacker))
  }

  override onReload(): void {
    const post = guardiansIn(this.game).postOf(this.post.zone)
    if (!post || !isSamePoint(post.spot, this.post.spot)) return this.remove()
    this.post = post
    this.cast = undefined
    this.become(alphaProfile(this.game, post))
    this.bout?.restartPhase()
  }

  protected think(): void {
    const { game, post } = this
    if (game.every(SECOND / 2, this) && !this.isWanted) return this.vanish()
    if (distance(this, post.spot) > game.rules.guardians.leash) return this.returnToPost()
    this.attempts.watch((challenger) => this.canFight(challenger))
    if (this.continueCast()) return
    if (!this.target && (this.bout ?? game.every(SECOND / 2, this))) this.keepWatch()
    const { target, bout } = this
    if (!target || !bout) return
    if (bout.phase?.shield?.isStaggering) {
      this.mover.stop()
    } else if (bout.isSpecialDue) {
      bout.startSpecial(target)
    } else if (fight(game, this, target)) {
      bout.reachedAt = game.now
      bout.unanswered = undefined
    } else {
      this.strikeBack(bout)
    }
  }

  protected onAttacked(attacker: LivingEntity): void {
    if (this.canFight(attacker) && !(this.target instanceof Mob)) this.engage(attacker)
    if (this.bout && this.game.now - this.bout.reachedAt >= PATIENCE) this.bout.unanswered = attacker
  }

  protected onDefeat(): void {
    rewardWinners(this.game, this)
  }

  protected override engage(foe: LivingEntity): void {
    this.bout ??= new Bout(this.game, this)
    super.engage(foe)
  }

  protected override canFight(foe: LivingEntity): boolean {
    return super.canFight(foe) && distance(foe, this.post.spot) <= this.game.rules.guardians.leash
  }

  private get isWanted(): boolean {
    const { guardians, spawning } = this.game.rules
    return contendersFor(this, Math.max(spawning.distance[1], guardians.appear_distance)).length > 0
  }

  /** Whatever can hit it can be hit, so a ledge, a shore or the end of its leash is no shelter. */
  private strikeBack(bout: Bout): void {
    const foe = bout.unanswered
    if (foe && super.canFight(foe) && useMove(this.game, this, foe, ({ shape }) => shape.kind === 'target'))
      bout.unanswered = undefined
  }

  private keepWatch(): void {
    const { game } = this
    const foe = this.nextFoe()
    if (foe) return this.engage(foe)
    this.bout = undefined
    // It cannot be worn down from beyond its leash, or over several lives. One who cannot be hurt may take their time.
    const isChallenged = [...this.contributions.keys()].some((uuid) => game.players.get(uuid)?.gameMode === 'creative')
    const isUnsettled = this.contributions.size > 0 || distance(this, this.station) > 1
    if (isUnsettled && (!isChallenged || game.now - this.lastFoughtAt > game.rules.battle.calm_after))
      this.returnToPost()
  }

  /** Someone within its leash who has hurt it, or whom it notices. It pays no heed to those who are waiting. */
  private nextFoe(): Player | undefined {
    const { game, world, post } = this
    const { leash, notice_distance } = game.rules.guardians
    const notices = (player: Player) =>
      this.isReadyFor(player.uuid) &&
      this.distanceTo(player) <= notice_distance &&
      hasClearLine(world, this.eyes, player.eyes)
    return world
      .playersWithin(leash, post.spot)
      .find((player) => this.canFight(player) && (this.contributions.has(player.uuid) || notices(player)))
  }

  private returnToPost(): void {
    this.puff()
    this.calmDown()
    this.station = stationAt(this.world, this.post.spot, this.profile)
    this.mover.jumpTo(this.station)
    this.health = this.profile.maxHealth
    this.battleState.clear()
    this.attempts.forgetAll()
    this.cast = this.bout = undefined
  }

  private vanish(): void {
    this.puff()
    this.remove()
  }

  private puff(): void {
    this.game.events.emit('particles', { world: this.world, at: [this.middle], name: 'cloud', count: 40, spread: 1 })
  }
}

function alphaProfile(game: Game, { line, level, name, healthMultiplier, xpMultiplier }: Post): CreatureProfile {
  const profile = profileOf(line, level, game.content, { traits: { ...PLAIN, size: game.rules.guardians.scale } })
  const maxHealth = Math.max(1, Math.round(profile.maxHealth * healthMultiplier))
  return { ...profile, name, maxHealth, xp: profile.xp * xpMultiplier }
}
