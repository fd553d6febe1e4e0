import { z } from 'zod'
import { registry } from '../minecraft/registry'
import * as field from './fields'
import type { Zone, ZonesFile } from './zones-schema'

export type ZoneRole = z.output<typeof zoneRole>

/** Picks zones by what they are, and so also those that an operator adds. */
export const zoneRole = z
  .strictObject({
    biomes: z
      .array(field.oneOf('biome', Object.keys(registry.biomesByName)))
      .optional()
      .describe("The zone's first biome is one of these"),
    hazards: z.array(field.id).optional().describe('Its hazard is of one of these kinds'),
    cave: z.boolean().optional(),
    start: z.boolean().optional().describe('It is the start zone'),
  })
  .default({})
  .describe('The zones that it suits. All that is given must hold')

export function hasRole(zone: Zone, role: ZoneRole, { start_zone }: Pick<ZonesFile, 'start_zone'>): boolean {
  const { biomes, hazards, cave = zone.cave, start = zone.id === start_zone } = role
  return (
    cave === zone.cave &&
    start === (zone.id === start_zone) &&
    (biomes?.some((biome) => biome === zone.biomes[0]) ?? true) &&
    (hazards?.some((kind) => kind === zone.hazard?.kind) ?? true)
  )
}
