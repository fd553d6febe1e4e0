import { createHash } from 'node:crypto'
import type { Content } from '../../content/content'
import { sumOf } from '../../core/collections'
import type { BiomeSource, Terrain } from '../../world/terrain'
import { type LayoutData, ZoneLayout } from '../layout'
import { findSites, type History } from './sites/find-sites'
import { guardianReach, guardianSwims } from './sites/guardian-spot'
import { Survey } from './sites/survey'
import { findTracts } from './sites/tracts'
import { soundingsOf } from './soundings'
import { type Surface, tagSurface } from './surface'

/** Raise this with any change to tagging or to the search for sites, so that stored layouts are redone. */
const ALGORITHM_VERSION = 3

/** Tags a world, and finds the sites of each zone that it has. */
export function buildLayout(terrain: Terrain, content: Content, history: History = {}): LayoutData {
  const surfaces = tagPatches(terrain, content)
  const tagged = withoutSites(surfaces, terrain, content)
  const survey = new Survey(terrain, new ZoneLayout(tagged, content))
  return { ...tagged, ...findSites(survey, findTracts(surfaces, terrain, content), content, history) }
}

/** The zones alone, with no sites and no warnings. It builds no blocks. */
export function tagWorld(source: BiomeSource, content: Content): LayoutData {
  return withoutSites(tagPatches(source, content), source, content)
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
    ...zone.areas,
  ])
  const shaping = [
    ALGORITHM_VERSION,
    zones,
    content.sea_zone,
    content.level_pressure,
    rules.tagging,
    rules.spawning.distance,
    rules.guardians.appear_distance,
    guardianReach(content),
    rules.trainers.camp_radius,
    rules.hazards.temperature.height_chill.above,
  ]
  return createHash('sha256').update(JSON.stringify(shaping)).digest('hex').slice(0, 16)
}

function tagPatches(source: BiomeSource, content: Content): Surface[] {
  return soundingsOf(source).map((soundings) => tagSurface(soundings, source.start, content))
}

function withoutSites(surfaces: readonly Surface[], { bounds, start }: BiomeSource, content: Content): LayoutData {
  const cells = sumOf(surfaces, ({ grid }) => grid.size)
  const grids = { zones: new Uint8Array(cells), rules: new Uint8Array(cells), ground: new Int16Array(cells) }
  let firstCell = 0
  for (const surface of surfaces) {
    for (const name of ['zones', 'rules', 'ground'] as const) grids[name].set(surface[name], firstCell)
    firstCell += surface.grid.size
  }
  const patches = surfaces.map(({ grid }) => grid.bounds)
  const fingerprint = layoutFingerprint(content)
  const { level_pressure } = content
  return { fingerprint, bounds, patches, start, level_pressure, ...grids, sites: {}, warnings: [] }
}
