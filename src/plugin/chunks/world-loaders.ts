import type { BuiltFloor, InstanceBuilder } from '../../game/runs/instance-builder'
import type { World } from '../../game/world'
import { middleOf } from '../../world/dungeon/floor'
import type { Destination } from '../../world/dungeon/plan-floor'
import { tilesIn } from '../../world/dungeon/tiles'
import type { WorldStore } from '../store/world-store'
import { ChunkLoader } from './chunk-loader'
import type { ChunkWorkers } from './chunk-workers'

export type Workers = Pick<ChunkWorkers, 'capacity' | 'build' | 'plan'>

/** A party enters once this many chunks round its start are in. The rest of the floor follows, nearest first. */
const ARRIVAL_RADIUS = 2

/** Gives each world its chunks: the island's from the store or the generator, and an instance's from its floor. */
export class WorldLoaders implements InstanceBuilder {
  private readonly loaders = new WeakMap<World, ChunkLoader>()

  constructor(
    private readonly store: WorldStore,
    private readonly workers: Workers,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  of(world: World): ChunkLoader {
    const { store, workers, onFailure } = this
    const loader =
      this.loaders.get(world) ??
      new ChunkLoader(world, {
        capacity: workers.capacity,
        stored: (x, z) => store.loadChunk(x, z),
        build: (order) => workers.build(order),
        onFailure,
      })
    this.loaders.set(world, loader)
    return loader
  }

  free(world: World): void {
    this.loaders.get(world)?.abandon()
  }

  async build(world: World, destination: Destination, seed: number): Promise<BuiltFloor> {
    const { workers, onFailure } = this
    const floor = { destination, seed }
    const { bounds, ...built } = await workers.plan(floor)
    const loader = new ChunkLoader(world, {
      capacity: workers.capacity,
      stored: () => undefined,
      build: (order) => workers.build({ ...order, floor }),
      onFailure,
    })
    this.loaders.set(world, loader)
    const start = middleOf(built.floor.start)
    const chunks = tilesIn([bounds.minX >> 4, bounds.minZ >> 4, (bounds.maxX >> 4) - 1, (bounds.maxZ >> 4) - 1])
    const arrivals = chunks.flatMap(([x, z]) => {
      const distance = Math.hypot(x - (start.x >> 4), z - (start.z >> 4))
      if (distance <= ARRIVAL_RADIUS) return loader.pin(x, z)
      loader.hold(x, z, distance)
      return []
    })
    await Promise.all(arrivals)
    return built
  }
}
