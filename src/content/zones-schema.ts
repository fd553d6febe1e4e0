import { z } from 'zod'
import { registry } from '../minecraft/registry'
import * as field from './fields'
import { type HazardFormat, hazardSchema } from './hazard-schema'
import { phases } from './phases-schema'
import { formerIds } from './renames'
import { ownSpecials } from './specials-schema'
import { CLIMATES } from './weather-schema'

export type ZonesFile = z.output<ReturnType<typeof zonesSchema>>
export type Zone = ZonesFile['zones'][number]
export type LevelPressure = ZonesFile['level_pressure']

export function zonesSchema(defined: field.Defined, hazards: readonly HazardFormat[]) {
  const zoneId = field.reference('zone', defined.zone)
  return z.strictObject({
    $schema: z.string().optional(),
    start_zone: zoneId.describe(
      "The zone from which the way through the zones begins. It should be the one that holds the world's start",
    ),
    sea_zone: zoneId.describe("The zone beyond the world's bounds"),
    level_pressure: z.strictObject({
      free_levels: z.int().min(0).max(1000).describe("How far above a zone's band a creature still gains in full"),
      cut_per_level: field.share.describe('The share of XP that each further level takes away'),
      floor: field.share.describe('The share of XP that is always gained'),
    }),
    species: z
      .record(field.reference('line', defined.line), zoneId)
      .default({})
      .describe('Pins a line to a zone, in place of the one that it is dealt to'),
    zones: z.array(zoneSchema(defined, hazards)).min(1).max(100, { abort: true }).superRefine(checkZonesAgree),
  })
}

function zoneSchema(defined: field.Defined, hazards: readonly HazardFormat[]) {
  const anywhere = field.between(-30_000_000, 30_000_000)
  const bearing = z.number().min(0).max(360)
  // As far as an imported world may reach.
  const coordinate = z.int().min(-250_000).max(250_000)
  return z.strictObject({
    id: field.id,
    was: formerIds('zone', defined.zone),
    name: field.displayName,
    levels: field.range(field.level).describe('The lowest and highest level that spawns'),
    biomes: z
      .array(field.oneOf('biome', Object.keys(registry.biomesByName)))
      .max(200, { abort: true })
      .default([])
      .describe('The most typical one first'),
    areas: z
      .array(
        z
          .array(z.tuple([anywhere, anywhere]))
          .min(3)
          .max(500),
      )
      .max(100)
      .default([])
      .describe('Polygons of [x, z] points. The surface inside them is its own, whatever the biome'),
    cave: z.boolean().default(false).describe('Its biomes count below the surface, whatever lies above'),
    region: z
      .strictObject({
        bearing: z.tuple([bearing, bearing]).optional().describe('Clockwise from north; [330, 135] wraps past it'),
        distance: field.range(field.between(0, 1_000_000_000)).optional(),
      })
      .optional()
      .describe('Its part of the biomes that it shares with other zones, as seen from the start'),
    after: z
      .array(field.reference('zone', defined.zone))
      .default([])
      .describe('The zones that lead to it. A player is meant to finish any one of them first'),
    types: z.array(field.reference('type', defined.type)).default([]).describe('The types of line that it attracts'),
    hazard: hazardSchema(defined, hazards).optional(),
    climate: field.oneOf('climate', CLIMATES).optional().describe('By default it follows its hazard and first biome'),
    signature_drops: z.array(field.drop(defined)).default([]).describe('What any of its wild creatures may leave'),
    guardian: z
      .strictObject({
        species: field.reference('line', defined.line),
        level: field.level.optional().describe("By default a little above the band's top"),
        health_multiplier: field.multiplier
          .optional()
          .describe("Its health, as a multiple of a wild one's. By default that of rules.json"),
        damage_multiplier: field.multiplier.default(1).describe("The harm that it does, as a multiple of a wild one's"),
        xp_multiplier: field.rate
          .optional()
          .describe("Its XP, as a multiple of a wild one's. By default that of its health"),
        at: z
          .tuple([coordinate, z.int().min(-63).max(319), coordinate])
          .optional()
          .describe('The x, y and z of the block in which it stands. By default a spot is searched for'),
        drops: z.array(field.itemCount(defined)).default([]),
        specials: ownSpecials(defined)
          .optional()
          .describe("By default those of rules.json. One with no type takes the guardian's first"),
        specials_on_creatures: field.rate
          .optional()
          .describe('Multiplies the power of its specials against creatures. By default the share in rules.json'),
        phases: phases(defined).default([]),
      })
      .optional(),
  })
}

function checkZonesAgree(zones: z.output<ReturnType<typeof zoneSchema>>[], context: z.RefinementCtx): void {
  zones.forEach((zone, index) => {
    const complain = (path: PropertyKey[], message: string) =>
      context.addIssue({ code: 'custom', path: [index, ...path], message })
    const earlier = zones.slice(0, index)
    if (earlier.some((other) => other.id === zone.id)) complain(['id'], `another zone has the id "${zone.id}"`)
    if (zone.cave && zone.region) complain(['region'], 'a cave zone has no region')
    if (zone.cave && zone.areas.length > 0) complain(['areas'], 'a cave zone has no areas')
    zone.biomes.forEach((biome, place) => {
      const rival = earlier.find((other) => other.cave === zone.cave && !other.region && other.biomes.includes(biome))
      if (rival && !zone.region) {
        complain(['biomes', place], `"${biome}" already belongs to ${rival.id}; to share it, give one of them a region`)
      }
    })
  })
}
