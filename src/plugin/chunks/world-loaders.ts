import { serialize } from 'node:v8'
import type { Raids } from '../../content/raids/raids-schema'
import type { ArenaName } from '../../content/waves/terms'
import type { Bounds, Point } from '../../core/geometry'
import type { BuiltFloor, InstanceBuilder } from '../../engine/world/instance-builder'
import type { World } from '../../engine/world/world'
import { ARENA_BOUNDS } from '../../world/arena/arena-blocks'
import { CENTRE } from '../../world/arena/plan'
import { middleOf } from '../../world/dungeon/floor'
import type { Destination } from '../../world/dungeon/plan-floor'
import { tilesIn } from '../../world/dungeon/tiles'
import type { WorldStore } from '../store/world-store'
import { ChunkLoader } from './chunk-loader'
import type { ChunkWorkers } from './chunk-workers'
import type { InstanceOrder } from './floor-work'

export type Workers = Pick<ChunkWorkers, 'capacity' | 'build' | 'plan' | 'fit' | 'findSea' | 'areUntouched'>

/** A party enters once this many chunks round its start are in. The rest of the floor follows, nearest first. */
const ARRIVAL_RADIUS = 2

/** Gives each world its chunks: the island's from the store or the generator, and an instance's from its order. */
export class WorldLoaders implements InstanceBuilder {
  private readonly loaders = new WeakMap<World, ChunkLoader>()

  constructor(
    private readonly store: WorldStore,
    private readonly workers: Workers,
    /** Of the island. An instance that fails ends only its own run. */
    private readonly onFailure: (error: unknown) => void,
  ) {}

  of(world: World): ChunkLoader {
    const { store, workers, onFailure } = this
    const loader =
      this.loaders.get(world) ??
      new ChunkLoader(world, {
        capacity: workers.capacity,
        stored: (x, z) => store.loadChunk(x, z),
        build: (order) =>
          workers.build(order).catch((error: unknown) => {
            // Damage is the likeliest cause, and the store has the words for it.
            store.checkChunk(order.x, order.z)
            throw error
          }),
        onFailure,
      })
    this.loaders.set(world, loader)
    return loader
  }

  free(world: World): void {
    this.loaders.get(world)?.abandon()
  }

  async buildFloor(world: World, raids: Raids, destination: Destination, seed: number): Promise<BuiltFloor> {
    const order = { world: world.name, raids: serialize(raids), destination, seed }
    const { bounds, ...built } = await this.workers.plan(order)
    await this.load(world, order, bounds, middleOf(built.floor.start))
    return built
  }

  buildArena(world: World, arena: ArenaName): Promise<void> {
    return this.load(world, { arena }, ARENA_BOUNDS, CENTRE)
  }

  private async load(world: World, instance: InstanceOrder, bounds: Bounds, start: Point): Promise<void> {
    const { workers } = this
    const loader = new ChunkLoader(world, {
      capacity: workers.capacity,
      stored: () => undefined,
      build: (order) => workers.build({ ...order, floor: instance }),
      onFailure: (error) => (world.buildFailure ??= error as Error),
    })
    this.loaders.set(world, loader)
    const chunks = tilesIn([bounds.minX >> 4, bounds.minZ >> 4, (bounds.maxX >> 4) - 1, (bounds.maxZ >> 4) - 1])
    const arrivals = chunks.flatMap(([x, z]) => {
      const distance = Math.hypot(x - (start.x >> 4), z - (start.z >> 4))
      if (distance <= ARRIVAL_RADIUS) return loader.pin(x, z)
      loader.hold(x, z, distance)
      return []
    })
    await Promise.all(arrivals)
  }
}
