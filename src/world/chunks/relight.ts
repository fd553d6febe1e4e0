// A cell's light follows from its block and its six neighbours, and only one lighting of a world satisfies every cell.
// So light is mended by checking single cells, and queueing the neighbours that a change bears on. Any order leads to
// the same end, which lets the work stop after any cell, take turns, and mix with new edits.

import type { Point } from '../../core/geometry'
import { MAX_LIGHT, isSealed, lightEmission, lightOpacity } from '../../minecraft/block-light'
import { Face } from '../../minecraft/directions'
import { type ChunkPosition, chunksAround } from '../chunk-area'
import { MAX_Y, MIN_Y, blockIndex, chunkKey } from '../terrain'
import type { Column } from './column'
import type { LightKind } from './light-backlog'

const KINDS = ['skyLight', 'blockLight'] as const
/** By `Face`. */
const [STEP_X, STEP_Y, STEP_Z] = [
  [-1, 1, 0, 0, 0, 0],
  [0, 0, -1, 1, 0, 0],
  [0, 0, 0, 0, -1, 1],
] as const
const FACES = [Face.west, Face.east, Face.down, Face.up, Face.north, Face.south] as const
/** How many cells one queue may check before the next has its turn. */
const TURN = 256
/** A section, and the cells that touch its sides. */
const SWEEP_SIDE = 18
/** What it costs to queue them all, for both kinds of light, counted as cells checked. */
const SWEEP_COST = 2048

interface Columns {
  get(key: number): Column | undefined
}

/** The cells that wait for a check, oldest first, as x, y and z in a row. */
class Queue {
  private numbers: number[] = []
  private next = 0

  constructor(readonly kind: LightKind) {}

  get length(): number {
    return (this.numbers.length - this.next) / 3
  }

  push(x: number, y: number, z: number): void {
    this.numbers.push(x, y, z)
  }

  take(cells: number): number[] {
    const taken = this.numbers.slice(this.next, this.next + 3 * cells)
    this.next += taken.length
    if (this.next > this.numbers.length / 2) [this.numbers, this.next] = [this.numbers.slice(this.next), 0]
    return taken
  }
}

/** Mends the light of a world's loaded columns, a little at a time. */
export class Relighter {
  /** One for each kind of light and section in which work began, so that a great relight holds up no other. */
  private readonly queues = new Map<string, Queue>()
  /** By `chunkKey`, those with stale sections that can now be checked. */
  private readonly resumed = new Map<number, ChunkPosition>()
  /** Of the cell in hand, by `Face`. */
  private readonly neighbours: Column[] = []
  private readonly levels = new Uint8Array(FACES.length)

  constructor(
    private readonly columns: Columns,
    /** Hears of each column whose light or backlog changes. */
    private readonly onTouch: (key: number) => void,
  ) {}

  /** How many cells wait. None waits twice for one kind of light. */
  get backlog(): number {
    let cells = 0
    for (const queue of this.queues.values()) cells += queue.length
    return cells
  }

  get isIdle(): boolean {
    return this.queues.size === 0 && this.resumed.size === 0
  }

  blockChanged({ x, y, z }: Point): void {
    for (const kind of KINDS) {
      const queue = this.queueFor(kind, x, y, z)
      this.enqueue(queue, x, y, z)
      // Its shape may have opened or closed a way between it and them.
      for (const face of FACES) this.enqueue(queue, x + STEP_X[face], y + STEP_Y[face], z + STEP_Z[face])
    }
  }

  /** Takes up what was left undone when this column was saved, or for want of it. */
  columnLoaded(loaded: ChunkPosition): void {
    for (const chunk of chunksAround(loaded)) {
      const key = chunkKey(chunk.x, chunk.z)
      if (this.columns.get(key)?.lightBacklog.stale.size) this.resumed.set(key, chunk)
    }
  }

  /** Checks no more than `budget` cells, and returns how many it did. */
  run(budget: number): number {
    // Half is always left for what players are doing now.
    let left = budget - this.sweep(budget / 2)
    // A queue that is put back comes round again.
    for (const [name, queue] of this.queues) {
      if (left <= 0) break
      const cells = queue.take(Math.min(TURN, left))
      for (let i = 0; i < cells.length; i += 3) this.visit(queue, cells[i]!, cells[i + 1]!, cells[i + 2]!)
      left -= cells.length / 3
      this.queues.delete(name)
      if (queue.length > 0) this.queues.set(name, queue)
    }
    // These may be unloaded before the next run.
    this.neighbours.length = 0
    return budget - left
  }

  /** Queues stale sections, as far as the budget goes and no faster than they are checked. Returns what it spent. */
  private sweep(budget: number): number {
    if (this.resumed.size === 0 || budget < SWEEP_COST) return 0
    const queues = KINDS.map((kind) => this.queueNamed(`stale ${kind}`, kind))
    if (queues.some(({ length }) => length > SWEEP_COST)) return 0
    for (const [key, chunk] of this.resumed) {
      const stale = this.columns.get(key)?.lightBacklog.stale
      if (!stale?.size || !chunksAround(chunk).every(({ x, z }) => this.columns.get(chunkKey(x, z)))) {
        this.resumed.delete(key)
        continue
      }
      // From the top, as daylight falls.
      const section = Math.max(...stale)
      stale.delete(section)
      for (const queue of queues) this.enqueueSection(queue, chunk, section)
      return SWEEP_COST
    }
    return 0
  }

  private enqueueSection(queue: Queue, chunk: ChunkPosition, section: number): void {
    const [west, bottom, north] = [chunk.x * 16 - 1, MIN_Y + section * 16, chunk.z * 16 - 1]
    for (let y = bottom + 15; y >= bottom; y--) {
      for (let z = north; z < north + SWEEP_SIDE; z++) {
        for (let x = west; x < west + SWEEP_SIDE; x++) this.enqueue(queue, x, y, z)
      }
    }
  }

  private visit(queue: Queue, x: number, y: number, z: number): void {
    const key = chunkKey(x >> 4, z >> 4)
    const column = this.columns.get(key)
    const cell = blockIndex(x, y, z)
    // A column that was unloaded took its backlog with it.
    if (!column?.lightBacklog.has(queue.kind, cell)) return
    if (this.findNeighbours(column, x, z)) this.check(queue, column, x, y, z)
    else column.lightBacklog.stale.add(cell >> 12)
    if (column.lightBacklog.delete(queue.kind, cell)) this.onTouch(key)
  }

  /** Returns whether they are all loaded. */
  private findNeighbours(column: Column, x: number, z: number): boolean {
    for (const face of FACES) {
      const chunkX = (x + STEP_X[face]) >> 4
      const chunkZ = (z + STEP_Z[face]) >> 4
      const next = chunkX === x >> 4 && chunkZ === z >> 4 ? column : this.columns.get(chunkKey(chunkX, chunkZ))
      if (!next) return false
      this.neighbours[face] = next
    }
    return true
  }

  private check(queue: Queue, column: Column, x: number, y: number, z: number): void {
    const { neighbours, levels } = this
    const isSky = queue.kind === 'skyLight'
    const state = column.blockAt(x, y, z)
    const opacity = lightOpacity(state)
    let level = isSky ? 0 : lightEmission(state)
    for (const face of FACES) {
      const next = neighbours[face]!
      const nextX = x + STEP_X[face]
      const nextY = y + STEP_Y[face]
      const nextZ = z + STEP_Z[face]
      const given = (levels[face] = levelAt(next, isSky, nextX, nextY, nextZ))
      const dimmed = given - Math.max(opacity, fading(isSky && face === Face.up, given))
      if (dimmed > level && !isSealed(state, face, next.blockAt(nextX, nextY, nextZ))) level = dimmed
    }

    const before = levelAt(column, isSky, x, y, z)
    if (level === before) return
    column.setLight(queue.kind, x, y, z, level)
    this.onTouch(chunkKey(x >> 4, z >> 4))
    for (const face of FACES) {
      const isFalling = isSky && face === Face.down
      const theirs = levels[face]!
      const isAffected =
        level > before
          ? theirs < level - fading(isFalling, level)
          : theirs > 0 && theirs <= before - fading(isFalling, before)
      if (isAffected) this.enqueue(queue, x + STEP_X[face], y + STEP_Y[face], z + STEP_Z[face])
    }
  }

  private enqueue(queue: Queue, x: number, y: number, z: number): void {
    if (y < MIN_Y || y > MAX_Y) return
    const key = chunkKey(x >> 4, z >> 4)
    const backlog = this.columns.get(key)?.lightBacklog
    const cell = blockIndex(x, y, z)
    if (!backlog || backlog.has(queue.kind, cell)) return
    queue.push(x, y, z)
    if (backlog.add(queue.kind, cell)) this.onTouch(key)
  }

  private queueFor(kind: LightKind, x: number, y: number, z: number): Queue {
    return this.queueNamed(`${x >> 4} ${y >> 4} ${z >> 4} ${kind}`, kind)
  }

  private queueNamed(name: string, kind: LightKind): Queue {
    const queue = this.queues.get(name) ?? new Queue(kind)
    this.queues.set(name, queue)
    return queue
  }
}

const levelAt = (column: Column, isSky: boolean, x: number, y: number, z: number): number =>
  isSky ? column.skyLightAt(x, y, z) : column.blockLightAt(x, y, z)

/** What light loses in a step through clear air. Full daylight falls without fading. */
const fading = (isFallingDaylight: boolean, level: number): number => (isFallingDaylight && level === MAX_LIGHT ? 0 : 1)
