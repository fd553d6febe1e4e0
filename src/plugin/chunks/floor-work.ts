import { LRUCache } from 'lru-cache'
import type { Raids } from '../../content/raids/raids-schema'
import type { Bounds } from '../../core/geometry'
import type { BuiltFloor } from '../../game/runs/instance-builder'
import { ColumnBuilder } from '../../world/chunks/column-builder'
import type { ColumnData } from '../../world/chunks/column'
import { Dungeon } from '../../world/dungeon/blocks/dungeon'
import { minimapOf } from '../../world/dungeon/minimap'
import { type Destination, planFloor } from '../../world/dungeon/plan-floor'

/** Enough to make a floor again, so it is all that passes between threads. */
export interface FloorOrder {
  readonly destination: Destination
  readonly seed: number
}

export interface PlannedFloor extends BuiltFloor {
  readonly bounds: Bounds
}

/** A floor's chunks are all asked for within seconds. Later, only the void round it is. */
const KEPT_FOR_MS = 10_000

/** A worker's share of making raid floors. */
export class FloorWork {
  private readonly recent: LRUCache<string, ReturnType<FloorWork['make']>>

  constructor(private readonly raids: Raids) {
    this.recent = new LRUCache({ max: raids.runs.most_instances, ttl: KEPT_FOR_MS, ttlAutopurge: true })
  }

  plan(order: FloorOrder): PlannedFloor {
    const { floor, dungeon } = this.made(order)
    return { floor, minimap: minimapOf(this.raids, floor), bounds: dungeon.bounds }
  }

  column(order: FloorOrder, chunkX: number, chunkZ: number): ColumnData {
    return this.made(order).columns.build(chunkX, chunkZ)
  }

  private made(order: FloorOrder) {
    const key = JSON.stringify(order)
    const made = this.recent.get(key) ?? this.make(order)
    this.recent.set(key, made)
    return made
  }

  private make({ destination, seed }: FloorOrder) {
    const floor = planFloor(this.raids, destination, seed)
    const dungeon = new Dungeon(this.raids, floor)
    return { floor, dungeon, columns: new ColumnBuilder(dungeon) }
  }
}
