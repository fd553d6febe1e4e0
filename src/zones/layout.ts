import type { Content } from '../content/content'
import type { LevelPressure, Zone } from '../content/zones-schema'
import type { Bounds, Point } from '../core/geometry'
import { biomeId } from '../minecraft/registry'
import { PatchGrid } from './patch-grid'

/** A layout has one cell for each 4x4 blocks, like the biomes that it comes from. */
export const CELL = 4

/** The rule that gave a place its zone. Layouts store the index, so only add to the end. */
export const TAG_RULES = ['hazard', 'hazard_speck', 'biome', 'region', 'nearest', 'sea', 'cave', 'area'] as const
export type TagRule = (typeof TAG_RULES)[number]

/** Blocks in which feet can be. */
export interface ZoneSites {
  /** Safe, typical ground, out of the guardian's sight. */
  readonly arrival: Point
  /** Missing where the zone has no guardian, or no fit place for it. */
  readonly guardian?: Point
  /** Whether zones.json gave the guardian's spot. */
  readonly isGiven?: boolean
  /** Of a guardian that has no place. For as long as all of these stand, a search would find none again. */
  readonly homesInTheWay?: readonly Home[]
}

/** A bed, or a container that has been used. */
export interface Home extends Point {
  /** A bed that came with the terrain, and so needs no stored chunk. */
  readonly isOriginal?: boolean
}

/** The result of tagging, as it is stored with a world. Grids run east along a row, and then south. */
export interface LayoutData {
  /** Changes whenever the rules that shaped this layout do. */
  readonly fingerprint: string
  readonly bounds: Bounds
  /** The grids cover these, one after another, and the rest is sea. Without them, they cover the bounds. */
  readonly patches?: readonly Bounds[]
  readonly start: Point
  readonly level_pressure: LevelPressure
  /** Indexes into the zones of zones.json. */
  readonly zones: Uint8Array
  /** Indexes into `TAG_RULES`. */
  readonly rules: Uint8Array
  readonly ground: Int16Array
  /** By zone id. A zone that the world lacks has none. */
  readonly sites: Readonly<Record<string, ZoneSites>>
  readonly warnings: readonly string[]
}

export interface ZoneMatch {
  readonly zone: Zone
  readonly rule: TagRule
  /** Blocks under the natural ground; negative above it. */
  readonly depth: number
}

/** Answers which zone any position is in. */
export class ZoneLayout {
  private readonly caveZones = new Map<number, Zone>()
  private readonly seaZone: Zone
  private readonly grid: PatchGrid

  constructor(
    readonly data: LayoutData,
    private readonly content: Pick<Content, 'zones' | 'sea_zone'>,
  ) {
    this.grid = new PatchGrid(data.bounds, data.patches ?? [data.bounds], CELL)
    this.seaZone = content.zones.find((zone) => zone.id === content.sea_zone)!
    for (const zone of content.zones.filter(({ cave }) => cave)) {
      for (const biome of zone.biomes) this.caveZones.set(biomeId(biome), zone)
    }
  }

  /** `biome` is the one at that very position: caves are not in the grid. */
  tagAt({ x, y, z }: Point, biome: number): ZoneMatch {
    const cell = this.grid.cellAt(x, z)
    const depth = this.groundAt(x, z, cell) - Math.floor(y)
    if (cell === undefined) return { zone: this.seaZone, rule: 'sea', depth }
    const caveZone = depth > 0 && this.caveZones.get(biome)
    if (caveZone) return { zone: caveZone, rule: 'cave', depth }
    return { zone: this.zoneOfCell(cell), rule: TAG_RULES[this.data.rules[cell]!]!, depth }
  }

  /** The y of the natural ground, as measured in the middle of that cell. */
  groundAt(x: number, z: number, cell = this.grid.cellAt(x, z)): number {
    return this.data.ground[cell ?? this.grid.edgeCellFor(x, z)]!
  }

  surfaceZoneAt(x: number, z: number): Zone {
    const cell = this.grid.cellAt(x, z)
    return cell === undefined ? this.seaZone : this.zoneOfCell(cell)
  }

  /** On the surface. */
  zoneOfCell(cell: number): Zone {
    return this.content.zones[this.data.zones[cell]!]!
  }

  sitesOf(zone: Zone): ZoneSites | undefined {
    return Object.hasOwn(this.data.sites, zone.id) ? this.data.sites[zone.id] : undefined
  }
}
