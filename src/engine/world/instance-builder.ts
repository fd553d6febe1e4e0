import type { Raids } from '../../content/raids/raids-schema'
import type { ArenaName } from '../../content/waves/terms'
import type { Floor } from '../../world/dungeon/floor'
import type { Destination } from '../../world/dungeon/plan-floor'
import type { World } from './world'

export interface BuiltFloor {
  readonly floor: Floor
  /** Map colours, 128 by 128. */
  readonly minimap: Uint8Array
}

/**
 * Makes instances off the tick. Whoever serves the game provides it. A build resolves once there is ground round the
 * start, and the rest follows.
 */
export interface InstanceBuilder {
  buildFloor(world: World, raids: Raids, destination: Destination, seed: number): Promise<BuiltFloor>
  buildArena(world: World, arena: ArenaName): Promise<void>
  /** Stops any work on a world that is no longer needed. */
  free(world: World): void
}
