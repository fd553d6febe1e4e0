import { type Point, distance, isSamePoint } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { type Text, colored } from '../../minecraft/text'
import { Actor, type Fighter } from '../creatures/actor'
import { fight } from '../creatures/battle'
import { effectiveness } from '../creatures/battle-rules'
import { nameTag } from '../creatures/name-tag'
import { type CreatureProfile, profileOf } from '../creatures/profile'
import type { Game } from '../game'
import { hasClearLine } from '../motion/collision'
import { WALK, isSubmerged } from '../motion/gait'
import type { Player } from '../player'
import type { Post } from './posts'
import { Special } from './special'
import { stationAt } from './station'

export class Guardian extends Actor<CreatureProfile> {
  /** The special move that it is winding up. */
  special: Special | undefined
  private nextSpecialAt = 0
  private station: Point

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

  nameTag(): Text {
    return nameTag(this, 'gold')
  }

  /** Otherwise a player would walk back and lose in the same way. */
  override onVictory(loser: Player): void {
    const { game, name, profile } = this
    const banes = [...game.content.types.keys()].filter((type) => effectiveness(type, profile, game.content) > 1)
    const weakness = banes.length > 0 ? ` It is weak to ${banes.join(', ')}.` : ''
    const advice = 'Step out of its circles, and bring a fuller team, a better weapon or armour.'
    game.tell(
      loser,
      colored(
        'gray',
        `${name} had ${Math.ceil((100 * this.vitals.health) / profile.maxHealth)}% left.${weakness} ${advice}`,
      ),
    )
  }

  override adoptContent(): void {
    const post = this.game.guardians.posts.find(({ zone }) => zone.id === this.post.zone.id)
    if (!post || !isSamePoint(post.spot, this.post.spot)) return this.remove()
    this.post = post
    this.special = undefined
    this.become(alphaProfile(this.game, post))
  }

  protected think(): void {
    const { game, post } = this
    const { leash, special_every } = game.rules.guardians
    if (distance(this, post.spot) > leash) return this.returnToPost()
    if (this.special) {
      if (this.special.tick()) this.special = undefined
      return
    }
    if (!this.target) return game.every(SECOND / 2, this) ? this.keepWatch() : undefined
    // Otherwise a team could rest behind a wall, while the guardian kept its wounds.
    for (const uuid of this.contributions.keys()) {
      const challenger = game.players.get(uuid)
      if (challenger && this.canFight(challenger)) challenger.lastFoughtAt = game.now
    }
    if (game.now < this.nextSpecialAt) return void fight(game, this, this.target)
    this.mover.stop()
    this.special = new Special(game, this, this.target, post.specials)
    this.nextSpecialAt = game.now + special_every
  }

  protected onAttacked(attacker: Fighter): void {
    if (!this.canFight(attacker)) return
    if (this.target?.kind !== 'actor') this.engage(attacker)
  }

  protected onDefeat(): void {
    this.game.guardians.reward(this)
  }

  protected override engage(foe: Fighter): void {
    if (!this.target)
      this.nextSpecialAt = Math.max(this.nextSpecialAt, this.game.now + this.game.rules.guardians.special_every / 2)
    super.engage(foe)
  }

  protected override canFight(foe: Fighter): boolean {
    return super.canFight(foe) && distance(foe, this.post.spot) <= this.game.rules.guardians.leash
  }

  private keepWatch(): void {
    const { game, world, post } = this
    const { guardians, spawning, battle } = game.rules
    const near = world.playersWithin(Math.max(spawning.distance[1], guardians.appear_distance), post.spot)
    if (near.length === 0) return this.remove()
    const foe = near.find(
      (player) =>
        this.canFight(player) &&
        (this.contributions.has(player.uuid) ||
          (this.distanceTo(player) <= guardians.notice_distance && hasClearLine(world, this.eyes, player.eyes))),
    )
    if (foe) return this.engage(foe)
    // It cannot be worn down from beyond its leash, or over several lives. One who cannot be hurt may take their time.
    const isChallenged = near.some(({ uuid, gameMode }) => gameMode === 'creative' && this.contributions.has(uuid))
    const isUnsettled = this.contributions.size > 0 || distance(this, this.station) > 1
    if (isUnsettled && (!isChallenged || game.now - this.lastFoughtAt > battle.calm_after)) this.returnToPost()
  }

  private returnToPost(): void {
    this.puff()
    this.calmDown()
    this.station = stationAt(this.world, this.post.spot, this.profile)
    this.mover.jumpTo(this.station)
    this.vitals.health = this.profile.maxHealth
    this.contributions.clear()
    this.special = undefined
  }

  private puff(): void {
    this.game.events.emit('particles', { world: this.world, at: [this.middle], name: 'cloud', count: 40, spread: 1 })
  }
}

function alphaProfile(game: Game, { line, level, name, healthMultiplier }: Post): CreatureProfile {
  const profile = profileOf(line, level, game.content, game.rules.guardians.scale)
  return { ...profile, name, maxHealth: Math.max(1, Math.round(profile.maxHealth * healthMultiplier)) }
}
