import type { Zone } from '../../content/zones-schema'
import { type Point, standingIn } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { colored } from '../../minecraft/text'
import { type GuardianPlan, guardianOf } from '../../zones/guardian-rules'
import { awardXp } from '../creatures/victory'
import type { Game } from '../game'
import { give } from '../items/mail'
import { listStacks } from '../wording'
import { Guardian } from './guardian'

export interface Post extends GuardianPlan {
  readonly zone: Zone
  readonly spot: Point
}

/** Decides when each zone's guardian stands at its spot. Only the timers are saved, so there is never a second copy. */
export class GuardianPosts {
  posts: readonly Post[] = []
  /** By zone id. */
  private readonly standing = new Map<string, Guardian>()

  constructor(
    private readonly game: Game,
    /** Play time, by zone id. */
    readonly returnsAt: Map<string, number>,
    /** Zone ids, by the winner's UUID. */
    readonly beatenBy: Map<string, string[]>,
  ) {
    this.appoint()
  }

  /** Reads the posts from the content in use. */
  appoint(): void {
    const { game } = this
    this.posts = game.content.zones.flatMap((zone) => {
      const plan = guardianOf(zone, game.content)
      const sites = game.layout.sitesOf(zone)
      return plan && sites ? { ...plan, zone, spot: standingIn(sites.guardian) } : []
    })
  }

  get present(): Guardian[] {
    return [...this.standing.values()].filter((guardian) => guardian.isAlive)
  }

  /** Of play; 0 when it is ready. */
  ticksUntilBack({ zone }: Post): number {
    return Math.max(0, (this.returnsAt.get(zone.id) ?? 0) - this.game.playtime)
  }

  reset(zone: Zone): void {
    this.returnsAt.delete(zone.id)
    this.present.find(({ post }) => post.zone === zone)?.remove()
  }

  tick(): void {
    const { game } = this
    if (!game.every(SECOND / 2)) return
    for (const post of this.posts) {
      if (this.standing.get(post.zone.id)?.isAlive || this.ticksUntilBack(post) > 0) continue
      this.standing.delete(post.zone.id)
      const visitors = game.island.playersWithin(game.rules.guardians.appear_distance, post.spot)
      if (visitors.some((player) => player.canAct) && game.island.columnAt(post.spot)) {
        this.standing.set(post.zone.id, new Guardian(game, post))
      }
    }
  }

  reward(guardian: Guardian): void {
    const { game } = this
    const { zone, name, drops } = guardian.post
    const { respawn, reward_share } = game.rules.guardians
    const earned = guardian.profile.maxHealth * reward_share
    const winners = [...guardian.contributions].filter(([, { damage }]) => damage >= earned).map(([uuid]) => uuid)
    this.returnsAt.set(zone.id, game.playtime + respawn)
    game.mustSave = true
    for (const uuid of guardian.contributions.keys()) {
      const player = game.players.get(uuid)
      const hasWon = winners.includes(uuid)
      const spoils = drops.length > 0 ? ` You got ${listStacks(game, drops)}.` : ''
      const verdict = hasWon
        ? colored('gold', `You beat ${name}, the guardian of ${zone.name}!${spoils}`)
        : colored('gray', `${name} fell, but you did too little of the work to earn its drops.`)
      if (player) game.tell(player, verdict)
    }
    for (const uuid of winners) {
      give(game, uuid, drops)
      this.beatenBy.set(uuid, [...new Set(this.beatenBy.get(uuid)).add(zone.id)])
    }
    game.playSound(guardian, 'ui.toast.challenge_complete')
    awardXp(game, guardian)
    game.events.emit('guardianBeaten', { zone, winners })
  }
}
