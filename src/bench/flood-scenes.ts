import { setImmediate } from 'node:timers/promises'
import { sumOf } from '../core/collections'
import { offset, type Point, standingIn } from '../core/geometry'
import { HOUR, MINUTE, SECOND } from '../core/time'
import type { Player } from '../engine/entities/player'
import type { Game } from '../engine/game'
import { applyInput } from '../engine/inputs'
import { blockWorkIn } from '../engine/world/block-work'
import { setBlock } from '../engine/world/set-block'
import { breakBlock } from '../game/blocks/breaking'
import { AIR, blockState, type BlockState } from '../minecraft/block-states'
import { isAir } from '../minecraft/block-traits'
import { SOURCE_OF } from '../minecraft/fluids'
import type { GameServer } from '../plugin/game-server'
import { SEA_LEVEL } from '../world/terrain'

// What the benchmark of floods and crops does inside the server, with its first player.

export interface Watch {
  readonly ticks: number
  readonly p99Ms: number
  readonly worstMs: number
  readonly blocksChanged: number
  /** The most flows that waited at once. */
  readonly backlog: number
}

const STONE = blockState('stone')
const CROP = { seed: blockState('wheat'), ripe: blockState('wheat[age=7]'), soil: blockState('farmland[moisture=7]') }
const POURS_APART = 12
/** Every pour must fall at least this far. */
const SHORTEST_FALL = 100
const LIGHT_SLICE = 100_000
const CAVERN_HEIGHT = 30
/** Water moistens the farmland four blocks to each side. */
const WELLS_APART = 9
/** The server's own autosave goes by the wall clock, and would fall in too few of these ticks to count. */
const AUTOSAVE_EVERY = 3 * SECOND
/** A scene that has not come to rest by then is a fault. */
const MAX_TICKS = 20 * MINUTE

export function floodScenes(serverNow: () => GameServer) {
  const playerOf = ({ players }: Game) => [...players.values()][0]!
  return {
    /** Buckets of water and of lava by turns, each on a block of its own in the air, until all has come to rest. */
    async pourFromTheSky({ middle, side }: { middle: Point; side: number }): Promise<Watch> {
      const server = serverNow()
      const { game } = server
      const player = playerOf(game)
      const { position } = player
      const sources = square(side).map(([x, z]) => {
        const at = offset(middle, x * POURS_APART, 0, z * POURS_APART)
        game.island.writeBlock(offset(at, 0, -1, 0), STONE)
        pour(game, player, (x + z) % 2 ? 'lava_bucket' : 'water_bucket', at)
        return at
      })
      player.moveTo(position)
      const result = await watch(server, () => isAtRest(game))
      if (sources.some((at) => isAir(game.island.blockHolding(offset(at, 1, -SHORTEST_FALL, 0)))))
        throw new Error('Not every pour has fallen')
      return result
    },

    /** The player takes a row a tick out of a sea floor, which is the roof of a cavern half as wide again. */
    async breachSeaFloor({ floor, side }: { floor: Point; side: number }): Promise<Watch> {
      const server = serverNow()
      const { game } = server
      const { island } = game
      const blockAtHeight = (up: number) => (up > 0 ? SOURCE_OF.water : up === 0 || up < -CAVERN_HEIGHT ? STONE : AIR)
      for (let up = -CAVERN_HEIGHT - 1; floor.y + up <= SEA_LEVEL; up++)
        await lay(server, offset(floor, 0, up, 0), 1.5 * side, () => blockAtHeight(up))
      const cause = { action: 'break', by: playerOf(game).uuid }
      const undug = square(side)
      const result = await watch(server, () => {
        const row = undug.splice(0, side)
        for (const [x, z] of row) breakBlock(game, island, offset(floor, x, 0, z), cause)
        return row.length === 0 && isAtRest(game)
      })
      if (isAir(island.blockHolding(offset(floor, 0, -CAVERN_HEIGHT, 0)))) throw new Error('The cavern has stayed dry')
      return result
    },

    /** They grow for five minutes, and are then owed five hours at once, as on loading. */
    async growCrops({ middle, count }: { middle: Point; count: number }): Promise<[growing: Watch, owed: Watch]> {
      const server = serverNow()
      const { game } = server
      const { island, gamerules } = game
      const side = 2 * Math.ceil(Math.sqrt(count / (1 - 1 / WELLS_APART ** 2)) / 2)
      const isWell = (x: number, z: number) => x % WELLS_APART === 0 && z % WELLS_APART === 0
      await lay(server, offset(middle, 0, -2, 0), side, () => STONE)
      await lay(server, offset(middle, 0, -1, 0), side, (x, z) => (isWell(x, z) ? SOURCE_OF.water : CROP.soil))
      const plots = square(side).filter(([x, z]) => !isWell(x, z))
      const crops = plots.slice(0, count).map(([x, z]) => offset(middle, x, 0, z))
      const cause = { action: 'place', by: playerOf(game).uuid }
      for (const at of crops) setBlock(game, island, at, CROP.seed, cause, { updatesNeighbours: false })
      await settle(server)
      const growing = await watch(server, (ticks) => ticks >= 5 * MINUTE)

      const { randomTickSpeed } = gamerules
      const unripe = () => sumOf(crops, (at) => Number(island.blockHolding(at) !== CROP.ripe))
      const owed = await watch(server, (ticks) => {
        gamerules.randomTickSpeed = randomTickSpeed * (ticks === 0 ? 5 * HOUR : 1)
        return ticks % SECOND === 0 && unripe() < count / 100
      })
      return [growing, owed]
    },
  }
}

/** Times every tick until `isDone`, which is called before each. They run back to back, since lava takes minutes to fall. */
async function watch({ game, ticks }: GameServer, isDone: (ticks: number) => boolean): Promise<Watch> {
  const times = []
  let [blocksChanged, backlog] = [0, 0]
  game.events.during('blockChanged', () => blocksChanged++)
  while (!isDone(times.length)) {
    if (times.length > MAX_TICKS) throw new Error('The scene does not come to rest')
    if (game.every(AUTOSAVE_EVERY)) game.saves.commitSoon()
    const start = performance.now()
    ticks.runOnce()
    times.push(performance.now() - start)
    backlog = Math.max(backlog, blockWorkIn(game.island).queue('flow').size)
    await setImmediate()
  }
  if (game.players.size === 0) throw new Error('The clients were cut off')
  times.sort((a, b) => a - b)
  const p99Ms = times[Math.floor(times.length * 0.99)]!
  return { ticks: times.length, p99Ms, worstMs: times.at(-1)!, blocksChanged, backlog }
}

function isAtRest({ island }: Game): boolean {
  return ['changes', 'knockOns', 'flow'].every((name) => blockWorkIn(island).queue(name).size === 0)
}

function pour(game: Game, player: Player, item: string, at: Point): void {
  const { inventory } = player
  inventory.slots[inventory.heldSlot] = { item, count: 1 }
  player.moveTo(standingIn(at))
  player.pitch = 90
  applyInput(game, player, { type: 'useItem', hand: 'main' })
  if (inventory.held?.item !== 'bucket') throw new Error('Not every bucket could be poured')
}

/** A level square, as if it had been generated. */
async function lay(server: GameServer, middle: Point, side: number, blockAt: (x: number, z: number) => BlockState) {
  server.game.island.writeBlocks(square(side).map(([x, z]) => ({ at: offset(middle, x, 0, z), state: blockAt(x, z) })))
  await settle(server)
}

async function settle(server: GameServer): Promise<void> {
  // In one go, a field's shadow can take so long that the clients time out.
  while (server.game.island.light.run(LIGHT_SLICE) >= LIGHT_SLICE) await setImmediate()
  server.ticks.runOnce()
  server.save()
  await setImmediate()
}

/** Row by row, round 0 0. */
function square(side: number): [x: number, z: number][] {
  const half = side >> 1
  return Array.from({ length: side * side }, (_, cell) => [(cell % side) - half, Math.floor(cell / side) - half])
}
