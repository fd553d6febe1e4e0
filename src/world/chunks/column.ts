import { groupBy } from '../../core/collections'
import { clamp, type Point } from '../../core/geometry'
import { MAX_LIGHT } from '../../minecraft/block-light'
import { AIR, type BlockState } from '../../minecraft/block-states'
import { stopsRain } from '../../minecraft/block-traits'
import { biomeIndex, blockIndex, MAX_Y, MIN_Y } from '../terrain'
import { LightBacklog, type LightKind } from './light-backlog'
import { packBlocks } from './packing'
import { cellsWith, levelIn, nibblesOf, placeIn, type Section, SECTION_CELLS, stateIn, statesOf } from './section'

export type { LightKind }

/** A packed, lit chunk. It is plain data over a single buffer, so it passes cheaply between threads. */
export interface ColumnData {
  /** From the bottom of the world up. */
  readonly sections: readonly Section[]
  /** Biome ids, by `biomeIndex`. */
  readonly biomes: Uint8Array
  /** The sections whose light had yet to settle when it was saved. */
  readonly staleLight?: readonly number[]
}

export interface BlockEdit {
  readonly at: Point
  readonly state: BlockState
}

/** Reads a chunk by whole world coordinates. Above the world is sunlit air, and below it is dark air. */
export class Column {
  /** Counts the changes, so that a copy can tell when it is stale. */
  revision = 0
  /** The sections whose light has changed, until someone takes note and clears it. */
  readonly relit = new Set<number>()
  readonly lightBacklog: LightBacklog
  /** Light that this column copied, and so may write to. */
  private readonly ownLight = new WeakSet<Uint8Array>()
  /** All above it is air. */
  private highestSection: number

  constructor(public data: ColumnData) {
    this.lightBacklog = new LightBacklog(data.staleLight)
    this.highestSection = data.sections.findLastIndex(({ palette }) => palette.some((state) => state !== AIR))
  }

  blockAt(x: number, y: number, z: number): BlockState {
    return y < MIN_Y || y > MAX_Y ? AIR : stateIn(this.sectionAt(y), cellAt(x, y, z))
  }

  holds(matches: (state: BlockState) => boolean): boolean {
    return this.data.sections.some(({ palette }) => palette.some(matches))
  }

  /** The light stays as it was, until a `Relighter` mends it. The old data is not touched, since others may share it. */
  setBlock(x: number, y: number, z: number, state: BlockState): void {
    const index = (y - MIN_Y) >> 4
    const [section, cell] = [this.sectionAt(y), cellAt(x, y, z)]
    // Packing a section anew takes many times as long.
    const cells = cellsWith(section, cell, state)
    this.change(index, cells ? { cells } : packBlocks(statesOf(section).fill(state, cell, cell + 1)))
    this.highestSection = Math.max(this.highestSection, index)
    this.revision++
  }

  /** Like `setBlock`, but it packs each section only once. */
  setBlocks(edits: readonly BlockEdit[]): void {
    for (const [index, inSection] of groupBy(edits, ({ at }) => (at.y - MIN_Y) >> 4)) {
      const states = statesOf(this.data.sections[index]!)
      for (const { at, state } of inSection) states[cellAt(at.x, at.y, at.z)] = state
      this.change(index, packBlocks(states))
      this.highestSection = Math.max(this.highestSection, index)
    }
    this.revision++
  }

  setLight(kind: LightKind, x: number, y: number, z: number, level: number): void {
    const index = (y - MIN_Y) >> 4
    const cell = cellAt(x, y, z)
    let light = this.sectionAt(y)[kind]
    if (levelIn(light, cell) === level) return
    if (typeof light === 'number' || !this.ownLight.has(light)) {
      light = new Uint8Array(nibblesOf(light))
      this.ownLight.add(light)
      this.change(index, { [kind]: light })
    }
    const shift = (cell & 1) << 2
    light[cell >> 1] = (light[cell >> 1]! & ~(15 << shift)) | (level << shift)
    this.relit.add(index)
    this.revision++
  }

  biomeAt(x: number, y: number, z: number): number {
    return this.data.biomes[biomeIndex(x, clamp(y, MIN_Y, MAX_Y), z)]!
  }

  skyLightAt(x: number, y: number, z: number): number {
    if (y > MAX_Y) return MAX_LIGHT
    return y < MIN_Y ? 0 : levelIn(this.sectionAt(y).skyLight, cellAt(x, y, z))
  }

  blockLightAt(x: number, y: number, z: number): number {
    return y < MIN_Y || y > MAX_Y ? 0 : levelIn(this.sectionAt(y).blockLight, cellAt(x, y, z))
  }

  /** The y of the highest block that stops a body or holds a liquid, or `MIN_Y - 1` over the void. */
  topAt(x: number, z: number): number {
    for (let i = this.highestSection; i >= 0; i--) {
      const section = this.data.sections[i]!
      const lowestLayer = section.palette.length === 1 ? 15 : 0
      for (let layer = 15; layer >= lowestLayer; layer--) {
        if (stopsRain(stateIn(section, cellAt(x, layer, z)))) return MIN_Y + i * 16 + layer
      }
    }
    return MIN_Y - 1
  }

  /** For each `z * 16 + x`, the highest wanted block, which air cannot be. It counts from 1 at the bottom of the world. */
  heightmap(isWanted: (state: BlockState) => boolean): Uint16Array {
    const heights = new Uint16Array(256)
    let unknown = heights.length
    for (let i = this.highestSection; i >= 0 && unknown > 0; i--) {
      const section = this.data.sections[i]!
      const wanted = section.palette.map(isWanted)
      if (!wanted.includes(true)) continue
      for (let spot = 0; spot < heights.length; spot++) {
        if (heights[spot] !== 0) continue
        let layer = 15
        while (layer >= 0 && !wanted[placeIn(section, (layer << 8) | spot)]) layer--
        if (layer < 0) continue
        heights[spot] = i * 16 + layer + 1
        unknown--
      }
    }
    return heights
  }

  private change(index: number, parts: Partial<Section>): void {
    const { sections, biomes } = this.data
    this.data = { biomes, sections: sections.with(index, { ...sections[index]!, ...parts }) }
  }

  private sectionAt(y: number): Section {
    return this.data.sections[(y - MIN_Y) >> 4]!
  }
}

const cellAt = (x: number, y: number, z: number): number => blockIndex(x, y, z) & (SECTION_CELLS - 1)
