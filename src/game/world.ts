import type { Point } from '../core/geometry'
import { SpatialIndex } from '../core/spatial-index'
import { type BlockState, blockState } from '../minecraft/block-states'
import type { Column } from '../world/chunks/column'
import { chunkKey } from '../world/terrain'
import type { Actor } from './creatures/actor'
import { Containers } from './items/containers'
import type { GroundItem } from './items/ground-item'
import type { Projectile } from './motion/projectile'
import type { Player } from './player'

/** No position is further than this from the origin, along any axis. */
export const WORLD_LIMIT = 250_000

/** Nothing walks, falls or sees into land that is not loaded. */
const UNLOADED = blockState('barrier')

/** One place in which players meet: its loaded chunks, and everything that moves in them. */
export class World {
  /** By `chunkKey`. Whoever serves the game keeps those round each player loaded. */
  readonly columns = new Map<number, Column>()
  readonly players = new Set<Player>()
  readonly actors = new SpatialIndex<Actor>()
  readonly projectiles = new Set<Projectile>()
  readonly groundItems = new Set<GroundItem>()
  /** Every block that was set, in order, so that each viewer can catch up. */
  readonly changes: { readonly at: Point; readonly state: BlockState }[] = []
  /** An instance is made for one party, and is gone with all that is in it when they are. */
  readonly isInstance: boolean
  /** Where players arrive, and come back to life. */
  spawn: Point = { x: 0, y: 0, z: 0 }
  /** Holds its sun still. */
  fixedHour: number | undefined
  readonly containers = new Containers()

  /** A client clears its chunks and entities only on entering a world of another name. */
  constructor(
    readonly name: string,
    { isInstance = false } = {},
  ) {
    this.isInstance = isInstance
  }

  /** Takes a chunk as it was built, and brings it up to date. */
  addColumn(chunkX: number, chunkZ: number, column: Column): void {
    this.columns.set(chunkKey(chunkX, chunkZ), column)
    for (const { at, state } of this.changes) if (this.columnAt(at) === column) column.setBlock(at.x, at.y, at.z, state)
  }

  columnAt({ x, z }: Point): Column | undefined {
    return this.columns.get(chunkKey(Math.floor(x) >> 4, Math.floor(z) >> 4))
  }

  /** Takes whole numbers. */
  blockAt(x: number, y: number, z: number): BlockState {
    return this.columns.get(chunkKey(x >> 4, z >> 4))?.blockAt(x, y, z) ?? UNLOADED
  }

  blockHolding({ x, y, z }: Point): BlockState {
    return this.blockAt(Math.floor(x), Math.floor(y), Math.floor(z))
  }

  /** The change is not saved, and the light stays as it is. */
  setBlock(at: Point, state: BlockState): void {
    this.columnAt(at)?.setBlock(at.x, at.y, at.z, state)
    this.changes.push({ at, state })
  }

  biomeAt(at: Point): number | undefined {
    return this.columnAt(at)?.biomeAt(Math.floor(at.x), Math.floor(at.y), Math.floor(at.z))
  }

  playersWithin(radius: number, { x, y, z }: Point): Player[] {
    const found = []
    for (const player of this.players) {
      if ((player.x - x) ** 2 + (player.y - y) ** 2 + (player.z - z) ** 2 <= radius ** 2) found.push(player)
    }
    return found
  }
}
