import { distance } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import type { Actor } from '../../../game/creatures/actor'
import type { Entity } from '../entity-packets'
import type { Track, Tracks } from '../entity-tracks'
import type { Session } from '../session'
import { Looks } from './entity-looks'
import { LastSent, type View } from './view'

/** Creatures show from a little past the furthest spawn. */
const RANGES = { actor: 72, player: 128, projectile: 48, item: 48 }
/** What has been shown stays for this many blocks more, so that nothing flickers at the edge. */
const LINGER = 4
/** Spreads the work of a teleport into a crowd over a few ticks. */
const ARRIVALS_PER_TICK = 8
/** How often to look for creatures that have walked into range, or out of it. */
const SURVEY_EVERY = SECOND / 2

interface Shown {
  readonly track: Track
  readonly looks: Looks
  revision: number
}

/** The creatures, players, projectiles and dropped items that one player can see. */
export class EntityView implements View {
  private readonly shown = new Map<Entity, Shown>()
  private readonly last = new LastSent()
  /** Creatures that are in range, and have yet to be shown. The nearest is last. */
  private awaited: Actor[] = []

  constructor(
    private readonly session: Session,
    private readonly tracks: Tracks,
  ) {}

  shows(entity: Entity): boolean {
    return this.shown.has(entity)
  }

  /** Shows a creature that has just come into the world, without waiting for the next survey. */
  notice(newcomer: Actor): void {
    if (this.isInRange(newcomer)) this.awaited.push(newcomer)
  }

  sync(): void {
    const { player, beats } = this.session
    const { world } = player
    const isSurveying = this.last.changed('teleports', player.teleports) || (beats + player.id) % SURVEY_EVERY === 0
    this.followShown(isSurveying)
    if (isSurveying) {
      const unshown = world.actors.within(RANGES.actor, player).filter((actor) => !this.shown.has(actor))
      this.awaited = unshown.sort((a, b) => distance(b, player) - distance(a, player))
    }
    let room = ARRIVALS_PER_TICK
    for (const others of [world.players, world.projectiles, world.groundItems]) {
      for (const other of others) if (room > 0 && this.showIfNew(other)) room--
    }
    while (room > 0 && this.awaited.length > 0) if (this.showIfNew(this.awaited.pop()!)) room--
  }

  clear(): void {
    this.hide([...this.shown.keys()])
    this.awaited = []
  }

  /** This runs for every pair of a viewer and what they see, so a creature that is only walking costs one copy. */
  private followShown(isSurveying: boolean): void {
    const { out, beats } = this.session
    const { round } = this.tracks
    const lost = []
    for (const shown of this.shown.values()) {
      const { track, looks } = shown
      const { entity } = track
      track.update(round)
      if (track.isGone || ((isSurveying || entity.kind !== 'actor') && !this.isVisible(entity, LINGER))) {
        lost.push(entity)
        continue
      }
      if (shown.revision !== track.revision) out.sendFrame(track.since(shown.revision))
      shown.revision = track.revision
      if (track.isLively || beats >= looks.dueAt) looks.sync()
    }
    this.hide(lost)
  }

  private showIfNew(entity: Entity): boolean {
    if (!this.isInRange(entity) || this.shown.has(entity) || !this.isVisible(entity)) return false
    const track = this.tracks.of(entity)
    const looks = new Looks(this.session, entity)
    this.shown.set(entity, { track, looks, revision: track.revision })
    this.session.out.sendFrame(track.spawn())
    looks.introduce()
    return true
  }

  private hide(entities: Entity[]): void {
    for (const entity of entities) this.shown.delete(entity)
    if (entities.length > 0) this.session.out.send('entity_destroy', { entityIds: entities.map(({ id }) => id) })
  }

  private isInRange(entity: Entity, slack = 0): boolean {
    const { player } = this.session
    return entity.world === player.world && distance(entity, player) <= RANGES[entity.kind] + slack
  }

  private isVisible(entity: Entity, slack = 0): boolean {
    const { player, chunks } = this.session
    return entity !== player && this.isInRange(entity, slack) && isPresent(entity) && chunks.shows(entity)
  }
}

function isPresent(entity: Entity): boolean {
  switch (entity.kind) {
    case 'actor':
      return entity.world.actors.has(entity)
    case 'player':
      return entity.canAct && entity.world.players.has(entity)
    case 'projectile':
      return entity.world.projectiles.has(entity)
    case 'item':
      return entity.world.groundItems.has(entity)
  }
}
