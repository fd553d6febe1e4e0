import type { Content } from '../../content/content'
import type { Zone } from '../../content/zones-schema'
import { clamp, lerp, type Point } from '../../core/geometry'
import { type BiomeSource, MIN_Y } from '../../world/terrain'
import { CELL, type ZoneLayout } from '../../zones/layout'
import { type Color, zoneColors } from './palette'

/** What the parts of the map need to know of a world. */
export class Atlas {
  private readonly colors: Map<Zone, Color>

  constructor(
    readonly terrain: BiomeSource,
    readonly layout: ZoneLayout,
    readonly content: Pick<Content, 'zones' | 'sea_zone'>,
  ) {
    this.colors = zoneColors(content.zones)
  }

  colorOf(zone: Zone): Color {
    return this.colors.get(zone)!
  }

  guardianOf(zone: Zone): Point | undefined {
    return zone.guardian && this.layout.sitesOf(zone)?.guardian
  }

  holds(x: number, z: number): boolean {
    const { minX, minZ, maxX, maxZ } = this.terrain.bounds
    return x >= minX && x < maxX && z >= minZ && z < maxZ
  }

  surfaceZoneAt(x: number, z: number): Zone {
    return this.layout.surfaceZoneAt(x, z)
  }

  zoneAt(x: number, y: number, z: number): Zone {
    return this.layout.tagAt({ x, y, z }, this.terrain.biomeAt(x, y, z)).zone
  }

  /** Calls `visit` for each cell under this place that belongs to a cave zone, from the bottom up. */
  forEachCaveCell(x: number, z: number, visit: (zone: Zone, y: number) => void): void {
    if (!this.holds(x, z)) return
    const ground = this.heightAt(x, z)
    for (let y = MIN_Y; y < ground; y += CELL) {
      const zone = this.zoneAt(x, y, z)
      if (zone.cave) visit(zone, y)
    }
  }

  /** The layout's heights, smoothed between the middles of its cells. */
  heightAt(x: number, z: number): number {
    const { bounds, ground } = this.layout.data
    const width = (bounds.maxX - bounds.minX) / CELL
    const column = clamp((x - bounds.minX) / CELL - 0.5, 0, width - 1)
    const row = clamp((z - bounds.minZ) / CELL - 0.5, 0, ground.length / width - 1)
    const west = Math.floor(column)
    const east = Math.ceil(column)
    const north = Math.floor(row) * width
    const south = Math.ceil(row) * width
    return lerp(
      lerp(ground[north + west]!, ground[north + east]!, column - west),
      lerp(ground[south + west]!, ground[south + east]!, column - west),
      row - Math.floor(row),
    )
  }
}
