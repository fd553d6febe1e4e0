import type { BuiltFloor, InstanceBuilder } from '../../game/runs/instance-builder'
import type { World } from '../../game/world'
import type { Destination } from '../../world/dungeon/plan-floor'
import type { WorldStore } from '../store/world-store'
import { ChunkLoader } from './chunk-loader'
import type { ChunkWorkers } from './chunk-workers'

export type Workers = Pick<ChunkWorkers, 'capacity' | 'build' | 'plan'>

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
    // A row at a time, so that the island's chunks get their turn with the workers.
    for (let z = bounds.minZ >> 4; z < bounds.maxZ >> 4; z++) {
      const length = (bounds.maxX - bounds.minX) >> 4
      await Promise.all(Array.from({ length }, (_, index) => loader.pin((bounds.minX >> 4) + index, z)))
    }
    return built
  }
}
