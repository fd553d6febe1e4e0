import type { Zone } from '../../content/zones-schema'
import { type Bounds, progress } from '../../core/geometry'
import { biomeName } from '../../minecraft/registry'
import { CELL } from '../../zones/layout'
import type { Atlas } from '../map/atlas'
import { findExtents } from '../map/cave-extents'
import { placeLabels } from '../map/labels'
import { blend, type Color, DEEPS, PAPER, WHITE } from '../map/palette'
import { paintSquare } from '../map/raster'
import { Relief, SHORE } from '../map/relief'
import { View } from '../map/view'
import type { Place, Spot, ZoneGeography } from './page/api'
import { boundsOfTile, type Tile, TILE_SIZE } from './tiles'

/** With `cave`, a spot in that cave zone's layer. */
export type LayerSpot = Spot & { readonly cave?: string }

const CORNER = { left: 0, top: 0 }
/** Labels are laid out for a map of about the size at which the page first shows it. */
const LABELLED_SIZE = 1024
const SOUNDINGS_ACROSS = 150
const SHADES = 64
/** In blocks. */
const FADING_RIM = 64
/** The page dims the land, and a colour dodge with this grey takes just that back. */
const LIT: Color = [102, 102, 102]
const UNLIT: Color = [0, 0, 0]
/** In pixels. */
const HIGHLIGHT_WIDTH = 2
const CONTOURS = { fromZoom: 0, interval: 4 }

/** Answers the page's questions about the land. Its answers can take a second, so it runs in a worker. */
export class Cartographer {
  constructor(private readonly atlas: Atlas) {}

  /** By zone id. */
  survey(): Map<string, ZoneGeography> {
    const { atlas } = this
    const view = new View(atlas.terrain.bounds, CORNER, LABELLED_SIZE)
    const geography = new Map<string, ZoneGeography>()
    for (const [zone, { left, top }] of placeLabels(view, atlas)) {
      geography.set(zone.id, { label: { x: Math.round(view.xOf(left)), z: Math.round(view.zOf(top)) } })
    }
    const soundings = new View(atlas.terrain.bounds, CORNER, SOUNDINGS_ACROSS)
    for (const [{ id }, extent] of this.surfaceExtents(soundings)) geography.set(id, { ...geography.get(id), extent })
    for (const [zone, { lowest, highest }] of findExtents(soundings, atlas))
      geography.set(zone.id, { depths: [lowest, highest] })
    return geography
  }

  /** A PNG. A cave layer's is clear where its zone does not lie. */
  draw(tile: Tile): Uint8Array {
    const bounds = boundsOfTile(tile)
    const cave = this.zoneOf(tile.cave)
    if (cave) return this.drawCave(cave, bounds)
    const view = new View(bounds, CORNER, TILE_SIZE)
    const highlighted = this.zoneOf(tile.highlight)
    if (highlighted) return this.drawHighlight(highlighted, view)
    const contours = tile.zoom >= CONTOURS.fromZoom ? CONTOURS.interval : undefined
    const relief = new Relief(this.atlas, { lineWidth: view.blocksPerPixel, shades: SHADES, contours })
    return paintSquare(TILE_SIZE, (column, row) => this.fadedAtRim(relief, view.xOf(column), view.zOf(row)))
  }

  /** Where the cave zone does not reach, it tells of the surface. */
  describe({ x, z, cave }: LayerSpot): Place {
    const { atlas } = this
    const { terrain } = atlas
    const zone = this.zoneOf(cave)
    const y = zone && this.topOf(zone, x, z)
    if (zone && y !== undefined) return { zone: zone.id, biome: biomeName(terrain.biomeAt(x, y, z)), y }
    const biome = biomeName(terrain.surfaceBiomeAt(x, z))
    return { zone: atlas.surfaceZoneAt(x, z).id, biome, y: terrain.groundAt(x, z) }
  }

  private surfaceExtents(view: View): Map<Zone, Bounds> {
    const extents = new Map<Zone, Bounds>()
    for (let pixel = 0; pixel < view.size ** 2; pixel++) {
      const [x, z] = [Math.floor(view.xOf(pixel % view.size)), Math.floor(view.zOf(Math.floor(pixel / view.size)))]
      const zone = this.atlas.surfaceZoneAt(x, z)
      const { minX = x, minZ = z, maxX = x } = extents.get(zone) ?? {}
      extents.set(zone, { minX: Math.min(minX, x), minZ, maxX: Math.max(maxX, x), maxZ: z })
    }
    return extents
  }

  /** Water darkens towards the world's edge, so that it meets the page's open sea with no line. */
  private fadedAtRim(relief: Relief, x: number, z: number): Color {
    if (!this.atlas.holds(x, z)) return DEEPS
    const color = relief.colorAt(x, z)
    const inland = this.inlandShare(x, z)
    return inland < 1 && this.atlas.heightAt(x, z) < SHORE ? blend(DEEPS, color, inland) : color
  }

  /** From 0 at the world's edge to 1 inside its rim. */
  private inlandShare(x: number, z: number): number {
    const { minX, minZ, maxX, maxZ } = this.atlas.terrain.bounds
    return progress(Math.min(x - minX, maxX - x, z - minZ, maxZ - z), 0, FADING_RIM)
  }

  private drawHighlight(zone: Zone, view: View): Uint8Array {
    const liesAt = (column: number, row: number) => this.atlas.surfaceZoneAt(view.xOf(column), view.zOf(row)) === zone
    return paintSquare(TILE_SIZE, (column, row) => {
      if (!liesAt(column, row)) return undefined
      if (isAtEdge(liesAt, column, row, HIGHLIGHT_WIDTH)) return WHITE
      return blend(UNLIT, LIT, this.inlandShare(view.xOf(column), view.zOf(row)))
    })
  }

  /** Sounding a column is slow, so it is done once for each cell, and for no more than every other pixel. */
  private drawCave(cave: Zone, bounds: Bounds): Uint8Array {
    const across = Math.min(TILE_SIZE / 2, (bounds.maxX - bounds.minX) / CELL)
    const view = new View(bounds, CORNER, across)
    // With a rim of one, so that an outline carries on from tile to tile.
    const width = across + 2
    let lastFound: number | undefined
    const lies = Array.from({ length: width * width }, (_, i) => {
      const [x, z] = [Math.floor(view.xOf((i % width) - 1)), Math.floor(view.zOf(Math.floor(i / width) - 1))]
      // A cave mostly carries on at the same height.
      if (lastFound !== undefined && this.atlas.zoneAt(x, lastFound, z) === cave) return true
      lastFound = this.topOf(cave, x, z)
      return lastFound !== undefined
    })
    const toSounding = (pixel: number) => Math.floor((pixel * across) / TILE_SIZE) + 1
    const liesAt = (column: number, row: number) => lies[toSounding(row) * width + toSounding(column)]
    const color = this.atlas.colorOf(cave)
    const outline = blend(color, PAPER, 0.7)
    return paintSquare(TILE_SIZE, (column, row) => {
      if (!liesAt(column, row)) return undefined
      return isAtEdge(liesAt, column, row, 1) ? outline : color
    })
  }

  private topOf(cave: Zone, x: number, z: number): number | undefined {
    let top: number | undefined
    this.atlas.forEachCaveCell(x, z, (zone, y) => {
      if (zone === cave) top = y + CELL - 1
    })
    return top
  }

  private zoneOf(id: string | undefined): Zone | undefined {
    return this.atlas.content.zones.find((zone) => zone.id === id)
  }
}

function isAtEdge(
  liesAt: (column: number, row: number) => unknown,
  column: number,
  row: number,
  width: number,
): boolean {
  return [-width, width].some((step) => !liesAt(column + step, row) || !liesAt(column, row + step))
}
