import type { Zone } from '../../content/zones-schema'
import { bearingOf } from '../../core/geometry'
import { NO_SOURCE } from '../../core/nearest'
import { biomeId } from '../../minecraft/registry'

/** In place of the index of a zone. */
export const NO_OWNER = NO_SOURCE

/** Which surface zones lay claim to each biome. Zones are known here by their index. */
export class BiomeOwners {
  /** By biome id. Biomes that the same zones list are of one kind. */
  readonly kindOf = new Uint8Array(256)
  /** By kind. The first kind is that of the biomes that no zone lists. */
  private readonly candidates: number[][] = [[]]

  constructor(private readonly zones: readonly Zone[]) {
    for (const biome of new Set(zones.flatMap((zone) => zone.biomes))) {
      const listedBy = zones.flatMap((zone, index) => (!zone.cave && zone.biomes.includes(biome) ? [index] : []))
      const kind = this.candidates.findIndex((others) => others.join() === listedBy.join())
      this.kindOf[biomeId(biome)] = kind >= 0 ? kind : this.candidates.push(listedBy) - 1
    }
  }

  isShared(kind: number): boolean {
    return this.candidates[kind]!.length > 1
  }

  /** The zone that gets this kind of biome so far east and south of the start. Regions count only where it is shared. */
  claimant(kind: number, east: number, south: number): number {
    const candidates = this.candidates[kind]!
    if (!this.isShared(kind)) return candidates[0] ?? NO_OWNER
    const bearing = bearingOf(east, south)
    const distance = Math.sqrt(east ** 2 + south ** 2)
    let takesTheRest = NO_OWNER
    for (const index of candidates) {
      const { region } = this.zones[index]!
      if (!region) takesTheRest = index
      else if (holds(region, bearing, distance)) return index
    }
    return takesTheRest
  }
}

function holds(region: NonNullable<Zone['region']>, bearing: number, distance: number): boolean {
  if (region.distance && (distance < region.distance[0] || distance > region.distance[1])) return false
  if (!region.bearing) return true
  const [from, to] = region.bearing
  return from <= to ? bearing >= from && bearing <= to : bearing >= from || bearing <= to
}
