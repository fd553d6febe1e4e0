import { padded } from '../../core/bounds'
import { groupBy } from '../../core/collections'
import type { Point } from '../../core/geometry'
import { SpatialIndex } from '../../core/spatial-index'
import { blockState, type BlockState } from '../../minecraft/block-states'
import { chunksAround } from '../../world/chunk-area'
import type { BlockEdit, Column } from '../../world/chunks/column'
import { Relighter } from '../../world/chunks/relight'
import { chunkKey, chunkOfKey, MAX_Y, MIN_Y } from '../../world/terrain'
import type { Mob } from '../entities/mob'
import type { Player } from '../entities/player'
import { LoadedColumns } from './loaded-columns'
import type { WorldRules } from './world-rules'

/** No position is further than this from the origin, along any axis. */
export const WORLD_LIMIT = 250_000

export interface Edits {
  readonly blocks: readonly Point[]
  readonly light: readonly { x: number; z: number; column: Column; sections: readonly number[] }[]
}

/** A creature this close to a changed block looks to its footing again. */
const FOOTING_REACH = 4

/** Light that is still settling is told of only this often, since each telling has clients redraw whole sections. */
const SETTLING_LIGHT_INTERVAL = 5

/** Of the blocks that were written all at once, clients are told so many in a tick. */
const MAX_BULK_EDITS_PER_TICK = 256

/** The most ticks for which a chunk that was written in bulk is kept from new viewers, while its light catches up. */
const MAX_UNLIT_TICKS = 40

/** Nothing walks, falls or sees into land that is not loaded. */
const UNLOADED = blockState('barrier')

/** One place in which players meet: its loaded chunks, and everything that moves in them. */
export class World {
  /** Whoever serves the game keeps those round each player loaded. */
  readonly columns = new LoadedColumns()
  readonly players = new Set<Player>()
  readonly mobs = new SpatialIndex<Mob>()

  /** Where players arrive, and come back to life. */
  spawn: Point = { x: 0, y: 0, z: 0 }
  /** Holds its sun still. */
  fixedHour: number | undefined

  /** By `chunkKey`: those whose blocks or light may have changed, until a save takes note and clears it. */
  readonly touchedChunks = new Set<number>()
  readonly light = new Relighter(this.columns, (key) => this.noteRelit(key))
  private readonly unlitUntil = new WeakMap<Column, number>()
  /** Most of an instance is built while it is played. This is why a part of it could not be. */
  buildFailure: Error | undefined
  private readonly edited: Point[] = []
  private readonly editedInBulk: Point[] = []
  /** By `chunkKey`: those whose light may have changed since `takeEdits` last gave it. */
  private readonly relitChunks = new Set<number>()
  private editsTaken = 0
  /** Set while their chunk was still being built. */
  private postponed: { readonly at: Point; readonly state: BlockState }[] = []

  /** A client clears its chunks and entities only on entering a world of another name. */
  constructor(
    readonly name: string,
    readonly rules: WorldRules,
  ) {}

  /** Takes a chunk as it was built, and brings it up to date. */
  addColumn(chunkX: number, chunkZ: number, column: Column): void {
    this.columns.set(chunkKey(chunkX, chunkZ), column)
    this.light.columnLoaded({ x: chunkX, z: chunkZ })
    const { postponed } = this
    this.postponed = []
    for (const { at, state } of postponed) this.writeBlock(at, state)
  }

  columnAt({ x, z }: Point): Column | undefined {
    return this.columns.get(chunkKey(Math.floor(x) >> 4, Math.floor(z) >> 4))
  }

  /** Takes whole numbers. */
  blockAt(x: number, y: number, z: number): BlockState {
    return this.columns.blockAt(x, y, z) ?? UNLOADED
  }

  blockHolding({ x, y, z }: Point): BlockState {
    return this.blockAt(Math.floor(x), Math.floor(y), Math.floor(z))
  }

  isInside({ y }: Point): boolean {
    return y >= MIN_Y && y <= MAX_Y
  }

  /** Whether every chunk that a change here could light or shade is loaded. */
  isLoadedAround(at: Point): boolean {
    const chunk = { x: Math.floor(at.x) >> 4, z: Math.floor(at.z) >> 4 }
    return chunksAround(chunk).every(({ x, z }) => this.columns.has(chunkKey(x, z)))
  }

  /** Changes the block and its light, and nothing else: the game uses `setBlock`. Returns whether it has changed now. */
  writeBlock(at: Point, state: BlockState): boolean {
    const column = this.columnAt(at)
    if (!column) this.postponed.push({ at, state })
    if (!column || !this.isInside(at) || this.blockHolding(at) === state) return false
    column.setBlock(at.x, at.y, at.z, state)
    this.columns.noteBlock(at, state)
    this.light.blockChanged(at)
    this.edited.push(at)
    this.touchedChunks.add(chunkKey(at.x >> 4, at.z >> 4))
    for (const mob of this.mobs.within(FOOTING_REACH, at)) mob.mover.lookToFooting()
    return true
  }

  /** Like `writeBlock`, for thousands of blocks whose chunks are all loaded. */
  writeBlocks(edits: readonly BlockEdit[]): void {
    for (const [key, inChunk] of groupBy(edits, ({ at }) => chunkKey(at.x >> 4, at.z >> 4))) {
      const column = this.columns.get(key)!
      column.setBlocks(inChunk)
      for (const { at, state } of inChunk) this.columns.noteBlock(at, state)
      this.unlitUntil.set(column, this.editsTaken + MAX_UNLIT_TICKS)
      this.touchedChunks.add(key)
      const { x, z } = chunkOfKey(key)
      const land = { minX: x * 16, minZ: z * 16, maxX: x * 16 + 16, maxZ: z * 16 + 16 }
      for (const mob of this.mobs.inside(padded(land, FOOTING_REACH))) mob.mover.lookToFooting()
    }
    for (const { at } of edits) {
      this.light.blockChanged(at)
      this.editedInBulk.push(at)
    }
  }

  /** Whether its light has yet to follow a `writeBlocks`. A client that got it now would draw it wrongly lit at first. */
  isUnlit(column: Column): boolean {
    return this.editsTaken < (this.unlitUntil.get(column) ?? 0) && column.lightBacklog.sections.length > 0
  }

  /** What has changed since this was last asked. */
  takeEdits(): Edits {
    const blocks = [...this.edited.splice(0), ...this.editedInBulk.splice(0, MAX_BULK_EDITS_PER_TICK)]
    const isSettlingDue = ++this.editsTaken % SETTLING_LIGHT_INTERVAL === 0
    const light = [...this.relitChunks].flatMap((key) => {
      const column = this.columns.get(key)
      if (!isSettlingDue && column?.lightBacklog.sections.length) return []
      this.relitChunks.delete(key)
      if (!column?.relit.size) return []
      const sections = [...column.relit]
      column.relit.clear()
      return { ...chunkOfKey(key), column, sections }
    })
    return { blocks, light }
  }

  biomeAt(at: Point): number | undefined {
    return this.columnAt(at)?.biomeAt(Math.floor(at.x), Math.floor(at.y), Math.floor(at.z))
  }

  playersWithin(radius: number, { x, y, z }: Point): Player[] {
    const found = []
    for (const player of this.players) {
      if (Math.abs(player.x - x) > radius) continue
      if ((player.x - x) ** 2 + (player.y - y) ** 2 + (player.z - z) ** 2 <= radius ** 2) found.push(player)
    }
    return found
  }

  /** To the nearest, or Infinity. */
  distanceToPlayers({ x, y, z }: Point): number {
    let least = Infinity
    for (const player of this.players) {
      const across = (player.x - x) ** 2
      if (across < least) least = Math.min(least, across + (player.y - y) ** 2 + (player.z - z) ** 2)
    }
    return Math.sqrt(least)
  }

  private noteRelit(key: number): void {
    this.touchedChunks.add(key)
    this.relitChunks.add(key)
  }
}
