import { setTimeout as sleep } from 'node:timers/promises'
import { boundsContain } from '../core/bounds'
import { formatBlock, offset, type Point } from '../core/geometry'
import { MS_PER_TICK } from '../core/time'
import type { Game } from '../engine/game'
import { applyInput } from '../engine/inputs'
import { groundItemsIn } from '../engine/items/ground-item'
import { STILL } from '../engine/items/item-motion'
import { updateNeighbours } from '../engine/world/block-updates'
import { blockWorkIn } from '../engine/world/block-work'
import { settleLight } from '../engine/world/lighting'
import { breakBlock } from '../game/blocks/breaking'
import { makeClaim } from '../game/claims/property'
import { recallCompanion } from '../game/creatures/companions'
import { historyIn } from '../game/history/history'
import { currentJob, JOBS } from '../game/history/jobs'
import { AIR } from '../minecraft/block-states'
import { isTangible } from '../minecraft/mining'
import type { GameServer } from '../plugin/game-server'
import { medianOf } from './figures'

// What the benchmark of history does inside the server, with its one player.

/** A quick builder places this many between two saves. The first rounds only compile the code. */
const PLACING = { perSave: 16, rounds: 60, warmUp: 20 }
const CLAIMS = { side: 15, apart: 40, perRow: 45 }
const LOOK_UP_PAGES = 20

export function historyScenes(serverNow: () => GameServer) {
  const playerOf = ({ players }: Game) => [...players.values()][0]!
  return {
    /** Waits until the land this far to each side of the player is loaded. */
    async landHasCome(reach: number): Promise<void> {
      const player = playerOf(serverNow().game)
      const corners = [-reach, 0, reach].flatMap((x) => [-reach, 0, reach].map((z) => offset(player, x, 0, z)))
      while (!corners.every((at) => player.world.isLoadedAround(at))) await sleep(MS_PER_TICK)
    },

    /** The median milliseconds for one block: its guards, its neighbours, its light, and its share of a save. */
    async timePlacing(corner: Point): Promise<number> {
      const server = serverNow()
      const { game } = server
      const player = playerOf(game)
      const row = Array.from({ length: PLACING.perSave }, (_, index) => offset(corner, index % 4, -2, index >> 2))
      const times = []
      for (let round = 0; round < PLACING.warmUp + PLACING.rounds; round++) {
        player.inventory.slots[player.inventory.heldSlot] = { item: 'glass', count: row.length }
        // Their creature would get in the way.
        recallCompanion(player)
        const start = performance.now()
        for (const at of row) {
          applyInput(game, player, { type: 'useBlock', hand: 'main', hit: { at, face: 'up', cursor: STILL } })
          updateNeighbours(game)
          settleLight(game)
        }
        historyIn(game).prune(game.wallClock(), game.rules.history)
        server.save()
        times.push((performance.now() - start) / row.length)
        if (player.inventory.held) throw new Error('Not every block could be placed')
        for (const at of row) game.island.writeBlock(at, AIR)
        await sleep(MS_PER_TICK)
      }
      return medianOf(times.slice(PLACING.warmUp))
    },

    /** On a grid over the island. The one in which the player builds is their own. */
    scatterClaims({ count, own }: { count: number; own: Point }): void {
      const { game } = serverNow()
      const { side, apart, perRow } = CLAIMS
      const along = (step: number) => (step - (perRow >> 1)) * apart - (side >> 1)
      for (let index = 0; index < count; index++) {
        const [minX, minZ] = [along(index % perRow), along(Math.floor(index / perRow))]
        const bounds = { minX, minZ, maxX: minX + side, maxZ: minZ + side }
        const name = `Owner${index}`
        makeClaim(game, boundsContain(bounds, own) ? playerOf(game) : { uuid: name, name }, bounds)
      }
    },

    /** The player digs out the top layers of a square, and leaves the drops to expire. Returns how many blocks. */
    async digPit({ middle, side, depth }: { middle: Point; side: number; depth: number }): Promise<number> {
      const server = serverNow()
      const { game } = server
      const { island } = game
      const player = playerOf(game)
      const [cause, digger] = [
        { action: 'break', by: player.uuid },
        { player, tool: 'diamond_pickaxe' },
      ]
      const { enabled } = game.rules.claims
      Object.assign(game.rules.claims, { enabled: false })
      let dug = 0
      for (let x = middle.x - side / 2; x < middle.x + side / 2; x++) {
        for (let z = middle.z - side / 2; z < middle.z + side / 2; z++) {
          const goal = dug + depth
          for (let y = island.columnAt({ x, y: 0, z })!.topAt(x, z); dug < goal; y--) {
            if (!isTangible(island.blockAt(x, y, z))) continue
            breakBlock(game, island, { x, y, z }, cause, digger)
            dug++
          }
        }
        while (['changes', 'knockOns'].some((name) => blockWorkIn(island).queue(name).size > 0)) updateNeighbours(game)
        island.light.run(Infinity)
        island.takeEdits()
        server.save()
        // The client's connection would time out.
        await sleep(0)
      }
      for (const item of groundItemsIn(island)) item.perish()
      Object.assign(game.rules.claims, { enabled })
      return dug
    },

    /** The milliseconds of the slowest page, of each kind of look-up. */
    timeLookUps(at: Point): number {
      const server = serverNow()
      const kinds = [`block ${formatBlock(at)}`, `near 32 ${formatBlock(at)}`, 'near 32 500 64 -500', 'player Griefer']
      const lines = kinds.flatMap((kind) => [kind, ...Array<string>(LOOK_UP_PAGES).fill('more')])
      const times = lines.map((line) => {
        const start = performance.now()
        server.runConsoleLine(`cs history ${line}`)
        return performance.now() - start
      })
      return Math.max(...times)
    },

    /** Rolls the player back from the console, while the server ticks as usual. */
    async rollBack(): Promise<{ undone: number; medianMs: number; worstMs: number }> {
      const server = serverNow()
      const seconds = []
      server.save()
      server.runConsoleLine('cs rollback Griefer 1h')
      while (currentJob(server.game)) {
        server.ticks.resetTimings()
        await sleep(1000)
        seconds.push(server.ticks.timings().get('whole')!)
      }
      return {
        undone: JOBS.of(server.game).at(-1)!.outcome.blocks,
        medianMs: medianOf(seconds.map(({ median }) => median)),
        worstMs: Math.max(...seconds.map(({ max }) => max)),
      }
    },
  }
}
