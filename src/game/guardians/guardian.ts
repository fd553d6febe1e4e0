import { sumOf } from '../../core/collections'
import { distance, isSamePoint, type Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { startCast } from '../../engine/abilities/cast'
import { reaches } from '../../engine/abilities/conditions'
import type { DamageSource, LivingEntity } from '../../engine/entities/living-entity'
import { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { hasClearLine } from '../../engine/motion/collision'
import { isSubmerged, WALK } from '../../engine/motion/gait'
import { colored, type Text } from '../../minecraft/text'
import { fight, useMove } from '../creatures/battle'
import { effectiveness } from '../creatures/battle-rules'
import { Battler } from '../creatures/battler'
import { nameTag } from '../creatures/name-tag'
import { type CreatureProfile, profileOf } from '../creatures/profile'
import { PLAIN } from '../creatures/traits'
import { guardiansIn, type Post } from './posts'
import { rewardWinners, shortfallOf } from './rewards'
import { abilityOfSpecial } from './special'
import { stationAt } from './station'

/** How long it tries to get at its target, before it strikes back at whoever hits it from out of reach. */
const PATIENCE = 3 * SECOND

/** From its first target until it is back at its post. No change of target resets these clocks. */
interface Bout {
  nextSpecialAt: number
  /** When it last had its target in range of a move. */
  reachedAt: number
  /** Who has hit it since its last move, while it could reach nobody. */
  unanswered?: LivingEntity
}

/** One challenger's time in the fight. A death, a logout or a while beyond the leash ends it. */
interface Attempt {
  readonly player: Player
  readonly respawns: number
  lastHereAt: number
}

export class Guardian extends Battler {
  private bout: Bout | undefined
  private station: Point
  /** By the challenger's UUID. */
  private readonly attempts = new Map<string, Attempt>()

  constructor(
    game: Game,
    public post: Post,
  ) {
    super(game, game.island, post.spot, alphaProfile(game, post))
    const { world, size, profile } = this
    this.station = stationAt(world, post.spot, profile)
    this.moveTo(this.station)
    // A swimmer whose spot is dry would be stranded.
    if (profile.habitat === 'water' && !isSubmerged(world, size, this)) this.mover.gait = WALK
    game.playSound(this, 'entity.ravager.roar')
    this.puff()
  }

  override get isBoss(): boolean {
    return true
  }

  nameTag(): Text {
    return nameTag(this, 'gold')
  }

  /** Otherwise a player would walk back and lose in the same way. */
  onVictory(loser: Player): void {
    const { game, name, profile } = this
    const banes = [...game.content.types.keys()].filter((type) => effectiveness(type, profile, game.content) > 1)
    const weakness = banes.length > 0 ? ` It is weak to ${banes.join(', ')}.` : ''
    const advice = 'Step out of its circles, and bring a fuller team, a better weapon or armour.'
    game.tell(
      loser,
      colored('gray', `${name} had ${Math.ceil((100 * this.health) / profile.maxHealth)}% left.${weakness} ${advice}`),
    )
    // A quick respawn at a bed close by must not find it still wounded.
    if (!this.nextFoe()) this.returnToPost()
  }

  /** One who is still waiting may help, but not take the share that the others need for their drops. */
  override absorb(dealt: number, { attacker }: DamageSource): number {
    const { game, post } = this
    const trainer = attacker?.playerBehind
    if (trainer && !this.attemptOf(trainer)) this.startAttempt(trainer)
    if (!trainer || guardiansIn(game).isReadyFor(post, trainer.uuid)) return dealt
    const contenders = this.contendersWithin(game.rules.guardians.appear_distance)
    const reserved = sumOf(contenders, (uuid) => shortfallOf(game, this, uuid))
    const taken = Math.min(dealt, Math.max(0, this.health - reserved))
    if (taken < dealt) game.actionBar(trainer, `The rest of ${this.name} is for those who can earn its drops`)
    return taken
  }

  override onReload(): void {
    const post = guardiansIn(this.game).postOf(this.post.zone)
    if (!post || !isSamePoint(post.spot, this.post.spot)) return this.remove()
    this.post = post
    this.cast = undefined
    this.become(alphaProfile(this.game, post))
  }

  protected think(): void {
    const { game, post } = this
    const { leash, special_every } = game.rules.guardians
    if (game.every(SECOND / 2, this) && !this.isWanted) return this.vanish()
    if (distance(this, post.spot) > leash) return this.returnToPost()
    this.watchChallengers()
    if (this.continueCast()) return
    if (!this.target && (this.bout ?? game.every(SECOND / 2, this))) this.keepWatch()
    const { target, bout } = this
    if (!target || !bout) return
    if (game.now >= bout.nextSpecialAt) {
      const specials = post.specials.map((special) => abilityOfSpecial(game.content, special))
      this.cast = startCast(
        game,
        this,
        game.random.pick(specials.filter((each) => reaches(this, each, target))),
        target,
      )
      bout.nextSpecialAt = game.now + special_every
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
    const { now, rules } = this.game
    this.bout ??= { nextSpecialAt: now + rules.guardians.special_every / 2, reachedAt: now }
    super.engage(foe)
  }

  protected override canFight(foe: LivingEntity): boolean {
    return super.canFight(foe) && distance(foe, this.post.spot) <= this.game.rules.guardians.leash
  }

  private get isWanted(): boolean {
    const { guardians, spawning } = this.game.rules
    return this.contendersWithin(Math.max(spawning.distance[1], guardians.appear_distance)).length > 0
  }

  /** The UUIDs of those who could win: they are not waiting, and are near or have hurt it. */
  private contendersWithin(radius: number): string[] {
    const { game, post } = this
    const near = game.island.playersWithin(radius, post.spot).filter(({ canAct }) => canAct)
    const uuids = new Set([...near.map(({ uuid }) => uuid), ...this.contributions.keys()])
    return [...uuids].filter((uuid) => guardiansIn(game).isReadyFor(post, uuid))
  }

  private watchChallengers(): void {
    const { game } = this
    for (const uuid of this.contributions.keys()) {
      const challenger = game.players.get(uuid)
      if (!challenger) continue
      const isHere = this.canFight(challenger)
      // Otherwise a team could rest behind a wall, while the guardian kept its wounds.
      if (isHere) challenger.lastFoughtAt = game.now
      const attempt = this.attemptOf(challenger)
      if (attempt && (isHere || challenger.gameMode === 'creative')) attempt.lastHereAt = game.now
    }
  }

  /** Undefined unless it is still going on. */
  private attemptOf(challenger: Player): Attempt | undefined {
    const { now, rules } = this.game
    const attempt = this.attempts.get(challenger.uuid)
    const isSameLife = attempt?.player === challenger && attempt.respawns === challenger.respawns
    return isSameLife && now - attempt.lastHereAt <= rules.battle.calm_after ? attempt : undefined
  }

  /** It heals from their last one, so a friend who keeps it busy does not let them wear it down over many lives. */
  private startAttempt(player: Player): void {
    const { game, contributions } = this
    this.attempts.set(player.uuid, { player, respawns: player.respawns, lastHereAt: game.now })
    const earlier = contributions.get(player.uuid)
    if (!earlier) return
    contributions.delete(player.uuid)
    this.heal(earlier.damage)
    game.actionBar(player, `${this.name} has healed the wounds that you gave it before`)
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
      guardiansIn(game).isReadyFor(post, player.uuid) &&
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
    this.contributions.clear()
    this.attempts.clear()
    this.battleState.clear()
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

function alphaProfile(game: Game, { line, level, name, healthMultiplier }: Post): CreatureProfile {
  const profile = profileOf(line, level, game.content, { traits: { ...PLAIN, size: game.rules.guardians.scale } })
  const maxHealth = Math.max(1, Math.round(profile.maxHealth * healthMultiplier))
  return { ...profile, name, maxHealth, xp: profile.xp * healthMultiplier }
}
