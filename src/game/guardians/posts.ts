import type { Zone } from '../../content/zones-schema'
import { type Point, standingIn } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { type GuardianPlan, guardianOf } from '../../zones/guardian-rules'
import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'
import type { WorldState } from '../../engine/saving/saved'
import { Guardian } from './guardian'
import { GuardianWaits } from './waits'

export interface Post extends GuardianPlan {
  readonly zone: Zone
  readonly spot: Point
}

/** Decides when each zone's guardian stands at its spot. Only wins and waits are saved, so there is never a second copy. */
export class GuardianPosts {
  posts: readonly Post[] = []
  readonly waits: GuardianWaits
  /** Zone ids, by the winner's UUID. */
  readonly beatenBy: Map<string, string[]>
  /** By zone id. */
  private readonly standing = new Map<string, Guardian>()

  constructor(
    private readonly game: Game,
    { guardianWaits, guardiansBeaten }: WorldState,
  ) {
    this.waits = new GuardianWaits(guardianWaits)
    this.beatenBy = new Map(guardiansBeaten)
    this.appoint()
  }

  /** Reads the posts from the content in use. */
  appoint(): void {
    const { game } = this
    this.posts = game.content.zones.flatMap((zone) => {
      const plan = guardianOf(zone, game.content)
      const spot = game.layout.sitesOf(zone)?.guardian
      return plan && spot ? { ...plan, zone, spot: standingIn(spot) } : []
    })
  }

  get present(): Guardian[] {
    return [...this.standing.values()].filter((guardian) => guardian.isAlive)
  }

  /** Undefined if the zone has no guardian, or this world no place for it. */
  postOf(zone: Zone): Post | undefined {
    return this.posts.find((post) => post.zone.id === zone.id)
  }

  isReadyFor({ zone }: Post, uuid: string): boolean {
    return this.waits.ticksLeft(uuid, zone.id) === 0
  }

  /** Of a player's own play; 0 when it is ready. With no player, the shortest wait among those who are online. */
  ticksUntilBack({ zone }: Post, player?: Player): number {
    const uuids = player ? [player.uuid] : [...this.game.players.keys()]
    return uuids.length > 0 ? Math.min(...uuids.map((uuid) => this.waits.ticksLeft(uuid, zone.id))) : 0
  }

  noteWin({ zone }: Post, uuid: string): void {
    this.waits.set(uuid, zone.id, this.game.rules.guardians.respawn)
    this.beatenBy.set(uuid, [...new Set(this.beatenBy.get(uuid)).add(zone.id)])
  }

  /** Makes it whole, and ready for everyone. */
  reset(zone: Zone): void {
    for (const uuid of this.waits.byWinner.keys()) this.waits.set(uuid, zone.id, 0)
    this.standing.get(zone.id)?.remove()
    this.standing.delete(zone.id)
  }

  tick(): void {
    const { game } = this
    if (!game.every(SECOND / 2)) return
    for (const post of this.posts) {
      if (this.isTaken(post)) continue
      this.standing.delete(post.zone.id)
      const visitors = game.island.playersWithin(game.rules.guardians.appear_distance, post.spot)
      if (
        visitors.some(({ canAct, uuid }) => canAct && this.isReadyFor(post, uuid)) &&
        game.island.columnAt(post.spot)
      ) {
        this.standing.set(post.zone.id, new Guardian(game, post))
      }
    }
  }

  /** After a defeat, those who stand by get a moment's peace before it rises for them. */
  private isTaken({ zone }: Post): boolean {
    const { now, rules } = this.game
    const guardian = this.standing.get(zone.id)
    if (!guardian || guardian.vitals.health > 0) return guardian?.isAlive ?? false
    return now - guardian.lastFoughtAt < Math.min(rules.battle.calm_after, rules.guardians.respawn)
  }
}
