import { createHash } from 'node:crypto'
import type { Content } from '../../content/content'
import type { BiomeSource, Terrain } from '../../world/terrain'
import { type LayoutData, ZoneLayout } from '../layout'
import { findSites } from './sites/find-sites'
import { guardianSwims } from './sites/guardian-spot'
import { Survey } from './sites/survey'
import { findTracts } from './sites/tracts'
import { type Surface, tagSurface } from './surface'

/** Raise this with any change to tagging or to the search for sites, so that stored layouts are redone. */
const ALGORITHM_VERSION = 1

/** Tags a world, and finds the sites of each zone that it has. */
export function buildLayout(terrain: Terrain, content: Content): LayoutData {
  const surface = tagSurface(terrain, content)
  const tagged = withoutSites(surface, terrain, content)
  const survey = new Survey(terrain, new ZoneLayout(tagged, content))
  return { ...tagged, ...findSites(survey, findTracts(surface, terrain, content), content) }
}

/** The zones alone, with no sites and no warnings. It builds no blocks. */
export function tagWorld(source: BiomeSource, content: Content): LayoutData {
  return withoutSites(tagSurface(source, content), source, content)
}

/** A hash of all the content that shapes a layout, and of nothing else. */
export function layoutFingerprint(content: Content): string {
  const { rules } = content
  const zones = content.zones.map((zone) => [
    zone.id,
    zone.biomes,
    zone.cave,
    zone.region,
    zone.hazard?.kind,
    zone.guardian && [zone.guardian.at, guardianSwims(zone, content)],
  ])
  const shaping = [
    ALGORITHM_VERSION,
    zones,
    content.sea_zone,
    content.level_pressure,
    rules.tagging,
    rules.spawning.distance,
    rules.guardians.appear_distance,
    rules.hazards.temperature.height_chill.above,
  ]
  return createHash('sha256').update(JSON.stringify(shaping)).digest('hex').slice(0, 16)
}

function withoutSites({ zones, rules, ground }: Surface, { bounds, start }: BiomeSource, content: Content): LayoutData {
  const fingerprint = layoutFingerprint(content)
  const { level_pressure } = content
  return { fingerprint, bounds, start, level_pressure, zones, rules, ground, sites: {}, warnings: [] }
}
