import { currentId } from '../../content/renames'
import type { Zone } from '../../content/zones-schema'
import { remembered } from '../../core/collections'
import { distance, formatBlock, type Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { biomeName } from '../../minecraft/registry'
import { Island, type WayDown } from '../../world/island/island'
import { surfaceAt } from '../sites/plots'
import type { Land, Plot, Site, SiteKind, Whereabouts } from '../sites/site'
import { sitesOf } from '../sites/sites'
import { drawnAt } from './placing'

/** So many of the island's cave mouths are marked, nearest to the camp first, with a way on down from each. */
const MARKED_MOUTHS = 5

/** A mark that stood further from its ramp would not be seen from it. */
const RANGE = 20

/** Marks the island's own ramps. A cave zone that has none, as in an imported world, gets a shaft with a ladder. */
export const WAYS_IN: SiteKind = {
  id: 'way_in',
  sign: 'cave',
  plots(land) {
    const ramps = land.isImported ? [] : rampsOf(land.seed)
    return land.content.zones
      .filter((zone) => zone.cave && land.layout.sitesOf(zone))
      .flatMap((zone) => {
        const marks = ramps.filter(({ to }) => hasBiome(zone, to)).flatMap((ramp) => besideRamp(land, ramp, zone))
        const [lowest, highest] = zone.levels
        return (marks.length > 0 ? marks : [shaftTo(land, zone)]).map((place) => ({
          ...place,
          design: zone.id,
          label: `Way down to ${zone.name} (Lv ${lowest}-${highest})`,
          structure: drawnAt(
            land,
            land.content.landmarks.ways_in[place.ground === 'cave' ? 'cave' : 'land'],
            place.near,
          ),
        }))
      })
  },
}

/** The nearest mark on the way to a cave zone from the zone `from`. It may lead to a cave that lies above that one. */
export function nextWayDown(game: Game, to: Zone, from: Zone, near: Point): Site | undefined {
  const { zones, renames } = game.content
  const ways = sitesOf(game, WAYS_IN).sort((a, b) => distance(a.at, near) - distance(b.at, near))
  const isOnSurface = (id: string) => !zones.find((zone) => zone.id === id)?.cave
  const goals = new Set([to.id])
  for (const goal of goals) {
    const leading = ways.filter(({ design = '' }) => currentId(renames.zone, design) === goal)
    const way = leading.find(({ zone }) => (from.cave ? zone === from.id : isOnSurface(zone)))
    if (way) return way
    for (const { zone } of leading) goals.add(zone)
  }
  return undefined
}

/** Finding them takes longer than a tick, so a reload must not do it again. */
const rampsOf = remembered((seed: number) => new Island(seed).waysDown(MARKED_MOUTHS))

const hasBiome = ({ biomes }: Zone, biome: number): boolean => biomes.includes(biomeName(biome))

function besideRamp(land: Land, { from, head }: WayDown, below: Zone): Whereabouts[] {
  const name = `ramp at ${formatBlock(head)}`
  if (from === undefined) return [{ ...surfaceAt(land, head), ground: 'land', range: RANGE, name }]
  const above = land.content.zones.find((zone) => zone.cave && zone !== below && hasBiome(zone, from))
  return above ? [{ zone: above, near: head, ground: 'cave', range: RANGE, name }] : []
}

function shaftTo(land: Land, zone: Zone): Whereabouts & Pick<Plot, 'shaftTo'> {
  const above = surfaceAt(land, land.layout.sitesOf(zone)!.arrival)
  return { ...above, ground: 'land', isNeeded: true, shaftTo: zone, name: `shaft to ${zone.biomes[0]}` }
}
