import { deserialize } from 'node:v8'
import { LRUCache } from 'lru-cache'
import type { Raids } from '../../content/raids/raids-schema'
import type { ArenaName } from '../../content/waves/terms'
import type { Bounds } from '../../core/geometry'
import type { BuiltFloor } from '../../engine/world/instance-builder'
import { ArenaBlocks } from '../../world/arena/arena-blocks'
import { ColumnBuilder } from '../../world/chunks/column-builder'
import type { ColumnData } from '../../world/chunks/column'
import { Dungeon } from '../../world/dungeon/blocks/dungeon'
import { minimapOf } from '../../world/dungeon/minimap'
import { type Destination, planFloor } from '../../world/dungeon/plan-floor'

/** Enough to make an instance again, so it is all that passes between threads, and a worker holds no content. */
export type InstanceOrder = FloorOrder | { readonly arena: ArenaName }

export interface FloorOrder {
  /** The name of its world, which no other has. */
  readonly world: string
  /** The raids' content as it was when the floor was begun, serialised once for all of its orders. */
  readonly raids: Uint8Array
  readonly destination: Destination
  readonly seed: number
}

export interface PlannedFloor extends BuiltFloor {
  readonly bounds: Bounds
}

/** An instance's chunks are all asked for within seconds. Later, only the void round it is. */
const RECENT = { max: 16, ttl: 10_000, ttlAutopurge: true }

/** A worker's share of making raid floors and arenas. */
export class FloorWork {
  private readonly floors = new LRUCache<string, ReturnType<typeof makeFloor>>(RECENT)
  private readonly arenas = new LRUCache<string, ColumnBuilder>(RECENT)

  plan(order: FloorOrder): PlannedFloor {
    const { raids, floor, dungeon } = this.floorFor(order)
    return { floor, minimap: minimapOf(raids, floor), bounds: dungeon.bounds }
  }

  column(order: InstanceOrder, chunkX: number, chunkZ: number): ColumnData {
    const columns =
      'arena' in order
        ? kept(this.arenas, order.arena, () => new ColumnBuilder(new ArenaBlocks(order.arena)))
        : this.floorFor(order).columns
    return columns.build(chunkX, chunkZ)
  }

  private floorFor(order: FloorOrder) {
    return kept(this.floors, order.world, () => makeFloor(order))
  }
}

function makeFloor({ raids: serialised, destination, seed }: FloorOrder) {
  const raids = deserialize(serialised) as Raids
  const floor = planFloor(raids, destination, seed)
  const dungeon = new Dungeon(raids, floor)
  return { raids, floor, dungeon, columns: new ColumnBuilder(dungeon) }
}

/** Each use renews its time. */
function kept<Made extends object>(recent: LRUCache<string, Made>, key: string, make: () => Made): Made {
  const made = recent.get(key) ?? make()
  recent.set(key, made)
  return made
}
