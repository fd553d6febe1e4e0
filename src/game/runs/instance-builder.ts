import type { Floor } from '../../world/dungeon/floor'
import type { Destination } from '../../world/dungeon/plan-floor'
import type { World } from '../world'

export interface BuiltFloor {
  readonly floor: Floor
  /** Map colours, 128 by 128. */
  readonly minimap: Uint8Array
}

/** Makes instances off the tick. Whoever serves the game provides it. */
export interface InstanceBuilder {
  /** Resolves once there is ground round the start. The rest of the floor follows. */
  build(world: World, destination: Destination, seed: number): Promise<BuiltFloor>
  /** Stops any work on a world that is no longer needed. */
  free(world: World): void
}
