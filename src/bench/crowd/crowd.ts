import { setTimeout as sleep } from 'node:timers/promises'
import { rungsOf } from '../../content/raids/ladder'
import type { Raids } from '../../content/raids/raids-schema'
import type { Point } from '../../core/geometry'
import { MS_PER_TICK } from '../../core/time'
import { LightClient, totalOf } from '../light-client'
import type { OurServer } from '../servers'
import { observe } from '../usage'
import { Actor, type Role } from './actor'

export const CROWD_VIEW = 8
const LOOK_EVERY_MS = 500
/** One client in so many goes on decrypting and reading its packets, and so shows that they make sense. */
const LISTENER_EVERY = 50
/** For clients to be shown the creatures that have just been spawned. */
const SETTLING_MS = 4000

export interface Casting {
  readonly role: Role
  readonly route: readonly Point[]
  readonly along: number
}

/** Clients at play on one server. */
export class Crowd {
  readonly actors: Actor[] = []

  constructor(
    private readonly server: OurServer,
    private readonly port: number,
    private readonly raids: Raids,
  ) {}

  get clients(): LightClient[] {
    return this.actors.map(({ client }) => client)
  }

  /** Joins more, and takes each to their place with what they need there. */
  async grow(castings: readonly Casting[]): Promise<void> {
    const { server, actors } = this
    const newcomers: Actor[] = []
    for (const { role, route, along } of castings) {
      // A name keeps its role, and so its team and its items, in any later scene.
      const client = await LightClient.join(this.port, `${role}${actors.length}`, CROWD_VIEW)
      const actor = new Actor(client, role, route, along)
      if (actors.length % LISTENER_EVERY !== 0) client.stopListening()
      actors.push(actor)
      newcomers.push(actor)
      await server.call('place', { [client.name]: actor.place })
    }
    await server.call('giveMounts', namesOf(newcomers, 'rider'))
    for (const name of namesOf(newcomers, 'builder')) await server.call('say', [name, 'cs give @s dirt 128'])
    const rungs = rungsOf(this.raids)
    for (const [i, name] of namesOf(newcomers, 'raider').entries()) {
      const { biome, floor } = rungs.at(-1 - (i % rungs.length))!
      await server.call('say', [name, `cs raid ${biome} ${floor}`])
    }
    await this.landHasCome()
  }

  /** Fills the land with creatures as far as the caps allow, and watches the crowd play. */
  async play(milliseconds: number) {
    const { server, clients } = this
    const stop = new AbortController()
    const measure = async () => {
      await server.call('hastenSpawning')
      await sleep(SETTLING_MS)
      const [teleports, dug] = [totalOf(clients, 'teleports'), await server.call('blocksDug')]
      await server.call('resetTimings')
      return {
        ...(await observe(() => server.call('usage'), clients, milliseconds)),
        ...(await server.call('census')),
        ...(await server.call('pastimes')),
        setbacks: totalOf(clients, 'teleports') - teleports,
        dug: (await server.call('blocksDug')) - dug,
      }
    }
    const [seen] = await Promise.all([
      measure().finally(() => stop.abort()),
      this.act(stop.signal),
      this.look(stop.signal),
    ])
    return seen
  }

  /** By the clock, as real clients tick, so that a slow server gets no less to do. */
  private async act(signal: AbortSignal): Promise<void> {
    for (let tick = 0, start = performance.now(); !signal.aborted; tick++) {
      for (const actor of this.actors) actor.tick()
      await sleep(Math.max(0, start + (tick + 1) * MS_PER_TICK - performance.now()))
    }
  }

  private async look(signal: AbortSignal): Promise<void> {
    const { server, actors } = this
    const wishes = { lookers: namesOf(actors, 'rider'), fighters: namesOf(actors, 'fighter', 'raider') }
    while (!signal.aborted) {
      const sights = await server.call('look', wishes)
      for (const actor of actors) if (sights[actor.client.name]) actor.see(sights[actor.client.name]!)
      await sleep(LOOK_EVERY_MS)
    }
  }

  private async landHasCome(): Promise<void> {
    for (let before = -1; ;) {
      const { chunks } = await this.server.call('census')
      if (chunks === before) return
      before = chunks
      await sleep(1000)
    }
  }
}

function namesOf(actors: readonly Actor[], ...roles: Role[]): string[] {
  return actors.filter(({ role }) => roles.includes(role)).map(({ client }) => client.name)
}
