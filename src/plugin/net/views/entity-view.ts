import { clamp, distance } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import type { Entity } from '../entity-packets'
import { type Tracks, isPresent } from '../entity-tracks'
import type { Session } from '../session'
import { Sighting } from './sighting'
import { LastSent, type View } from './view'

/** Creatures show from a little past the furthest spawn. */
export const CREATURE_RANGE = 72
const PLAYER_RANGE = 128
const OBJECT_RANGE = 48
/** What has been shown stays for this many blocks more, so that nothing flickers at the edge. */
const LINGER = 4
/** Spreads the work of a teleport into a crowd over a few ticks. */
const ARRIVALS_PER_TICK = 8
/** How often to look for what has walked into range, or out of it. */
const SURVEY_EVERY = SECOND

/** Chooses the creatures, players and things that one player sees. From then on, their `Track`s keep the client told. */
export class EntityView implements View {
  private readonly shown = new Map<Entity, Sighting>()
  private readonly last = new LastSent()
  /** In range, and yet to be shown. The next is last. */
  private awaited: Entity[] = []
  private lost: number[] = []

  constructor(
    private readonly session: Session,
    private readonly tracks: Tracks,
  ) {}

  shows(entity: Entity): boolean {
    return this.shown.has(entity)
  }

  /** Shows something that has just come into the world, without waiting for the next survey. */
  notice(newcomer: Entity): void {
    if (this.isInRange(newcomer) && !this.shown.has(newcomer)) this.awaited.push(newcomer)
  }

  lose(entity: Entity): void {
    this.tracks.unwatch(entity, this.shown.get(entity)!)
    this.shown.delete(entity)
    this.lost.push(entity.id)
  }

  sync(): void {
    const { player, beats, audience, chunks } = this.session
    const hasNewGround = [
      this.last.changed('teleports', player.teleports),
      this.last.changed('chunks', chunks.nearSent),
    ]
    const hasNewCompany = this.last.changed('roster', audience.roster.revision)
    if (hasNewGround.includes(true) || (beats + player.id) % SURVEY_EVERY === 0) this.survey()
    else if (hasNewCompany) this.surveyPlayers()
    this.sendLosses()
    let room = ARRIVALS_PER_TICK
    for (const projectile of player.world.projectiles) if (room > 0 && this.show(projectile)) room--
    // However busy the tick, each client is shown one, so that none waits on the others.
    room = clamp(this.tracks.arrivalsLeft, 1, room)
    while (room > 0 && this.awaited.length > 0) if (this.show(this.awaited.pop()!)) room--
  }

  clear(): void {
    for (const entity of this.shown.keys()) this.lose(entity)
    this.sendLosses()
    this.awaited = []
  }

  private survey(): void {
    const { player, beats } = this.session
    for (const sighting of this.shown.values()) {
      if (!this.isVisible(sighting.entity, LINGER)) this.lose(sighting.entity)
      else if (beats >= sighting.dueAt) sighting.sync()
    }
    const { actors, groundItems, players } = player.world
    const unshown = actors.within(CREATURE_RANGE, player).filter((actor) => !this.shown.has(actor))
    this.awaited = unshown.sort((a, b) => distance(b, player) - distance(a, player))
    for (const others of [groundItems, players]) for (const other of others) this.notice(other)
  }

  private surveyPlayers(): void {
    for (const other of this.session.player.world.players) {
      if (this.shown.has(other) && !this.isVisible(other, LINGER)) this.lose(other)
      else this.notice(other)
    }
  }

  /** Returns whether it was news. */
  private show(entity: Entity): boolean {
    if (!this.isInRange(entity) || this.shown.has(entity) || !this.isVisible(entity)) return false
    const sighting = new Sighting(this.session, entity)
    this.shown.set(entity, sighting)
    this.tracks.watch(entity, sighting)
    sighting.introduce()
    return true
  }

  private sendLosses(): void {
    if (this.lost.length > 0) this.session.out.send('entity_destroy', { entityIds: this.lost.splice(0) })
  }

  private isInRange(entity: Entity, slack = 0): boolean {
    const { player } = this.session
    const range = entity.kind === 'actor' ? CREATURE_RANGE : entity.kind === 'player' ? PLAYER_RANGE : OBJECT_RANGE
    return entity.world === player.world && distance(entity, player) <= range + slack
  }

  private isVisible(entity: Entity, slack = 0): boolean {
    const { player, chunks } = this.session
    return entity !== player && this.isInRange(entity, slack) && isPresent(entity) && chunks.shows(entity)
  }
}
