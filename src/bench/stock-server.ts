// A child process: flying-squid with no plugin.

import { once } from 'node:events'
import { createMCServer } from 'flying-squid'
import { Vec3 } from 'vec3'
import type { Point } from '../core/geometry'
import { Random } from '../core/random'
import { SECOND } from '../core/time'
import { MINECRAFT_VERSION, registry } from '../minecraft/registry'
import type { HostServer } from '../plugin/host/types'
import { offer } from './remote'
import { type Usage, cpuMs } from './usage'

interface Mob {
  velocity: Vec3
  viewDistance: number
  calculatePhysics(delta: number): Promise<unknown>
}

interface StockServer extends Omit<HostServer, 'players'> {
  readonly overworld: object
  readonly players: { username: string; position: Vec3; viewDistance: number; teleport(to: Vec3): Promise<void> }[]
  spawnMob(type: number, world: object, at: Vec3): Mob
}

/** In blocks a second. */
const WALKING_SPEED = 1.4

let serv: StockServer
let ticks = 0

const offers = {
  async start({ generator, viewDistance }: { generator: string; viewDistance: number }): Promise<number> {
    serv = createMCServer({
      version: MINECRAFT_VERSION,
      host: '127.0.0.1',
      port: 0,
      'online-mode': false,
      'max-players': 100,
      'max-entities': Infinity,
      'view-distance': viewDistance,
      'player-list-text': { header: { text: '' }, footer: { text: '' } },
      generation: { name: generator, options: { worldHeight: 80, seed: 1 } },
      gameMode: 0,
      difficulty: 1,
      kickTimeout: 600_000,
      plugins: {},
    }) as unknown as StockServer
    await once(serv, 'ready')
    return serv.listeningPort
  },

  /** On flat ground, whose height the players show. */
  async place(places: Record<string, Point>): Promise<void> {
    for (const player of serv.players) {
      const { x, z } = places[player.username]!
      await player.teleport(new Vec3(x, player.position.y, z))
    }
  },

  /** A mob is seen from `range` blocks. */
  populate({ count, side, range }: { count: number; side: number; range: number }): void {
    for (const player of serv.players) player.viewDistance = range
    serv.on('newEntity', (mob: Mob) => (mob.viewDistance = range))
    const random = Random.seeded(1)
    const anywhere = () => random.between(-side / 2, side / 2)
    const { y } = serv.players[0]!.position
    const walkers = Array.from({ length: count }, () => ({
      mob: serv.spawnMob(registry.entitiesByName.snow_golem!.id, serv.overworld, new Vec3(anywhere(), y, anywhere())),
      heading: random.between(0, 2 * Math.PI),
    }))
    for (const [i, { mob }] of walkers.entries()) {
      const move = mob.calculatePhysics.bind(mob)
      mob.calculatePhysics = () => {
        // The host skips its mobs in a tick that comes late, so only ticks in which they moved are counted.
        if (i === 0) ticks++
        // After a slow tick it would move them further, which costs it more than the step that ours take.
        return move(1 / SECOND)
      }
    }
    serv.prependListener('tick', () => {
      for (const { mob, heading } of walkers) {
        const turned = heading + ticks / 40
        mob.velocity.set(WALKING_SPEED * Math.cos(turned), mob.velocity.y, WALKING_SPEED * Math.sin(turned))
      }
    })
  },

  usage: (): Usage => ({ cpuMs: cpuMs(), ticks }),
}

export type StockOffers = typeof offers
offer(offers)
