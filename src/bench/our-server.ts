// A child process: flying-squid with the plugin, and ways to set a scene and to read its gauges.

import { join } from 'node:path'
import { monitorEventLoopDelay, performance } from 'node:perf_hooks'
import { createMCServer } from 'flying-squid'
import { execute } from '../commands/dispatcher'
import type { Habitat } from '../content/creatures-schema'
import type { Rules } from '../content/rules-schema'
import { offset, type Point, standingIn } from '../core/geometry'
import { Random } from '../core/random'
import { MINUTE } from '../core/time'
import type { Player } from '../engine/entities/player'
import type { Game } from '../engine/game'
import { fits } from '../engine/motion/collision'
import { profileOf } from '../game/creatures/profile'
import { conditionsAt, spawnAround, spawnPoolsOf, summon } from '../game/creatures/spawner'
import { addAsLead, MAX_CREATURES } from '../game/creatures/team'
import { boxOf, teamOf } from '../game/creatures/trainer'
import { WildCreature } from '../game/creatures/wild'
import { blockState } from '../minecraft/block-states'
import { isSolid, isWater } from '../minecraft/block-traits'
import { MINECRAFT_VERSION } from '../minecraft/registry'
import { startEditor } from '../plugin/editor/editor-process'
import type { GameServer } from '../plugin/game-server'
import { gameServerOf } from '../plugin/lifecycles'
import type { Settings } from '../plugin/public-types'
import { rollSpawn } from '../zones/spawn-pool'
import { crowdScenes } from './crowd/crowd-scenes'
import { mockAccounts } from './crowd/mock-accounts'
import { floodScenes } from './flood-scenes'
import { historyScenes } from './history-scenes'
import { offer } from './remote'
import { cpuMs, type Usage } from './usage'

const INVULNERABLE = { amplifier: 4, until: Infinity }
const LEAD_LEVEL = 40
const FLYING_HEIGHT = 6
/** The server judges its ticks as ever, and has nothing to give up. So no figure is bought with fewer creatures or chunks. */
const WATCH_ONLY = { min_wild_share: 1, min_view_distance: 32 }

let server: GameServer
let game: Game
let overloadedBefore = 0
let shippedCaps: Rules['spawning']
const stalls = monitorEventLoopDelay({ resolution: 1 })

const offers = {
  async start({
    viewDistance,
    isEncrypted = false,
    ...settings
  }: Settings & { world: string; viewDistance: number; isEncrypted?: boolean }) {
    mockAccounts()
    const serv = createMCServer({
      version: MINECRAFT_VERSION,
      host: '127.0.0.1',
      port: 0,
      'online-mode': isEncrypted,
      'max-players': 1000,
      'view-distance': viewDistance,
      plugins: {
        [require.resolve('../plugin/index')]: {
          ...settings,
          // One in six hours would fall on some scene by chance.
          backups: { enabled: false },
          logs: { folder: join(settings.world, 'logs') },
          shedding: WATCH_ONLY,
        },
      },
    })
    server = await gameServerOf(serv)
    game = server.game
    shippedCaps = { ...game.rules.spawning }
    const { sites, start } = game.layout.data
    return { port: serv.listeningPort, camp: start, arrivals: Object.values(sites).map(({ arrival }) => arrival) }
  },

  /** Each gets a lead creature and meets the weather, and cannot die. */
  place(places: Record<string, Point>): void {
    for (const player of game.players.values()) {
      const place = places[player.name]
      if (!place) continue
      player.teleport(place)
      player.window = undefined
      player.playtime += game.rules.hazards.temperature.grace
      player.effects.set('resistance', INVULNERABLE)
      if (teamOf(player).length === 0)
        addAsLead(game, player, game.content.lines.get(game.content.starters.lines[0]!)!, LEAD_LEVEL)
    }
  },

  /** Runs a command in a player's name, and makes them an operator for it. */
  say([name, line]: [string, string]): void {
    const sender = playerNamed(name)
    server.access.operators.add({ name })
    execute({ game, server, sender, reply: () => undefined }, line)
  },

  /** Lifts every cap on spawning but the total. With `stay`, no creature leaves for want of a player near it. */
  liftCaps({ total, stay }: { total: number; stay: boolean }): void {
    const { spawning } = game.rules
    Object.assign(spawning, {
      in_all: total,
      per_player: total,
      per_chunk: total,
      ...(stay && { leave_after: Infinity }),
    })
  },

  restoreCaps(): void {
    Object.assign(game.rules.spawning, shippedCaps)
  },

  /** Lets the spawner fill the land round every player at once, as it would in a minute or so. */
  hastenSpawning(): void {
    const { now } = game
    for (; game.island.mobs.size < game.rules.spawning.in_all && game.now < now + MINUTE; game.now++)
      for (const player of game.players.values()) spawnAround(game, player)
    game.now = now
  },

  /** Spreads wild creatures, by the zones' own pools, over the surface of a square that is loaded. */
  populate({ count, centre, side }: { count: number; centre: Point; side: number }): void {
    const random = Random.seeded(count)
    const anywhere = () => random.int(-side / 2, side / 2 - 1)
    for (const surplus of wildCreatures().slice(count)) surplus.remove()
    for (let lacking = count - wildCreatures().length; lacking > 0;) {
      if (spawnOnSurface(offset(centre, anywhere(), 0, anywhere()), random)) lacking--
    }
  },

  /** Returns its address. Only the part that needs it pays for it, and for the watch on stalls. */
  async serveWeb(): Promise<string> {
    const { WebServer } = await import('../plugin/web/web-server.js')
    const web = await WebServer.open('127.0.0.1', 0)
    await web.show(server)
    stalls.enable()
    return web.url
  },

  /** Returns its link. It ends with this process. */
  serveEditor(configFolder: string): Promise<string> {
    stalls.enable()
    return startEditor(server, { port: 0, configFolder, plugins: [], closing: new AbortController().signal })
  },

  /** A square of stone, with its shadow. */
  buildRoof({ middle, reach }: { middle: Point; reach: number }): void {
    const { island } = game
    for (let x = -reach; x <= reach; x++)
      for (let z = -reach; z <= reach; z++) island.writeBlock(offset(middle, x, 0, z), blockState('stone'))
    island.light.run(Infinity)
  },

  fillBox(name: string): void {
    const player = playerNamed(name)
    const lines = [...game.content.lines.values()]
    for (let owned = teamOf(player).length + boxOf(player).length; owned < MAX_CREATURES; owned++)
      addAsLead(game, player, lines[owned % lines.length]!, LEAD_LEVEL)
  },

  ...historyScenes(() => server),
  ...floodScenes(() => server),
  ...crowdScenes(() => server),

  usage: (): Usage => ({ cpuMs: cpuMs(), busyMs: performance.eventLoopUtilization().active, ticks: game.now }),

  resetTimings(): void {
    server.ticks.resetTimings()
    stalls.reset()
    overloadedBefore = server.shedder.overloadedTicks
  },

  census() {
    const wild = wildCreatures()
    const { rss, heapUsed, arrayBuffers } = process.memoryUsage()
    return {
      players: game.players.size,
      creatures: wild.length,
      active: wild.filter((creature) => game.island.columnAt(creature)).length,
      moving: wild.filter(({ mover }) => mover.isMoving).length,
      instances: game.worlds.size - 1,
      chunks: game.island.columns.size,
      rssMb: rss / 1e6,
      heldMb: (heapUsed + arrayBuffers) / 1e6,
      overloadedTicks: server.shedder.overloadedTicks - overloadedBefore,
      worstStallMs: stalls.max / 1e6,
      timings: Object.fromEntries(server.ticks.timings()),
    }
  },
}

export type OurOffers = typeof offers
offer(offers)

function playerNamed(name: string): Player {
  return [...game.players.values()].find((player) => player.name === name)!
}

function wildCreatures(): WildCreature[] {
  return [...game.island.mobs].filter((mob) => mob instanceof WildCreature)
}

function spawnOnSurface({ x, z }: Point, random: Random): boolean {
  const { island, rules } = game
  const column = island.columnAt({ x, y: 0, z })
  if (!column) return false
  const top = column.topAt(x, z)
  const isFlying = random.chance(rules.spawning.air_share)
  const habitat: Habitat = isFlying ? 'air' : isWater(island.blockAt(x, top, z)) ? 'water' : 'land'
  const at = standingIn({ x, y: top + { air: FLYING_HEIGHT, water: -1, land: 1 }[habitat], z })
  const { zone } = game.locate(at)!
  const rolled = rollSpawn(
    zone,
    spawnPoolsOf(game.content).get(zone.id)!,
    { habitat, ...conditionsAt(game, at) },
    rules.spawning,
    random,
  )
  const profile = rolled && profileOf(rolled.line, rolled.level, game.content)
  if (!profile || !fits(island, profile.size, at) || (habitat === 'land' && !isSolid(island.blockAt(x, top, z))))
    return false
  summon(game, profile, at, zone)
  return true
}
