import type { Zone } from '../../content/zones-schema'
import { attachment } from '../../core/attachment'
import { type Point, standingIn } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { guardianOf, type GuardianPlan } from '../../zones/guardian-rules'
import { Guardian } from './guardian'
import { endAllWaits, waitOf } from './waits'

export interface Post extends GuardianPlan {
  readonly zone: Zone
  readonly spot: Point
}

export const guardiansIn = attachment((game: Game) => new GuardianPosts(game))

/** Decides when each zone's guardian stands at its spot. Only wins and waits are saved, so there is never a second copy. */
export class GuardianPosts {
  posts: readonly Post[] = []

  /** By zone id. */
  private readonly standing = new Map<string, Guardian>()

  constructor(private readonly game: Game) {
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
    return waitOf(this.game, uuid, zone) === 0
  }

  /** Of a player's own play; 0 when it is ready. With no player, the shortest wait among those who are online. */
  ticksUntilBack({ zone }: Post, player?: Player): number {
    const uuids = player ? [player.uuid] : [...this.game.players.keys()]
    return uuids.length > 0 ? Math.min(...uuids.map((uuid) => waitOf(this.game, uuid, zone))) : 0
  }

  /** Makes it whole, and ready for everyone. */
  reset(zone: Zone): void {
    endAllWaits(this.game, zone)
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
    if (!guardian || guardian.health > 0) return guardian?.isAlive ?? false
    return now - guardian.lastFoughtAt < Math.min(rules.battle.calm_after, rules.guardians.respawn)
  }
}
