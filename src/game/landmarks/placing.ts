import type { Content } from '../../content/content'
import type { Design, LandmarkKind } from '../../content/landmarks/landmarks-schema'
import { hasRole } from '../../content/zone-role'
import type { Zone } from '../../content/zones-schema'
import { groupBy } from '../../core/collections'
import type { Point } from '../../core/geometry'
import { Random } from '../../core/random'
import type { Footing } from '../../zones/building/order'
import { scattered, scatteredBelow, somewhereIn } from '../sites/plots'
import type { Land, Plot, SiteKind, Whereabouts } from '../sites/site'
import { structureOf } from './shapes'

/** Landmarks all over the land, the sea near it and the caves under it. Each zone's kinds take turns. */
export const LANDMARKS: SiteKind = {
  id: 'landmark',
  plots(land) {
    const { zones, landmarks } = land.content
    const onSurface = groupBy(scattered(land, landmarks.spacing), ({ zone }) => zone)
    return zones.flatMap((zone) => {
      const squares = zone.cave ? scatteredBelow(land, zone, landmarks.cave_spacing) : (onSurface.get(zone) ?? [])
      // A square of cave may be solid rock, so it is not counted on.
      const lacking = landmarks.min_per_zone - (zone.cave ? 0 : squares.length)
      const extras = Array.from({ length: Math.max(0, lacking) }, (_, number) =>
        somewhereIn(land, zone, `landmark ${number}`).map((place) => ({ ...place, number })),
      )
      const byGround = groupBy([...extras.flat(), ...squares], ({ ground }) => ground)
      return [...byGround].flatMap(([ground, places]) => {
        const kinds = Random.seeded(land.seed)
          .fork('landmarks', ...zone.levels)
          .shuffled(kindsFor(land.content, zone, ground))
        return kinds.length > 0 ? places.map((place, turn) => plotOf(land, place, kinds[turn % kinds.length]!)) : []
      })
    })
  },
}

/** Those that suit a zone's role. */
export function kindsFor(content: Content, zone: Zone, ground: Footing): LandmarkKind[] {
  const { kinds, min_per_zone } = content.landmarks
  const [lowest] = zone.levels
  const suitable = [...kinds.values()].filter(
    ({ fits, from_level, ...kind }) =>
      kind.ground === ground &&
      hasRole(zone, fits, content) &&
      (!from_level || (lowest >= from_level[0] && lowest <= from_level[1])),
  )
  const own = suitable.filter(({ is_spare }) => !is_spare)
  return own.length >= Math.max(1, min_per_zone) ? own : suitable
}

export function drawnAt({ seed, content }: Land, design: Design, { x, y, z }: Point): Plot['structure'] {
  return () => structureOf(content.landmarks, design, Random.seeded(seed).fork('ruin', x, y, z).seed)
}

function plotOf(land: Land, place: Whereabouts, kind: LandmarkKind): Plot {
  return { ...place, label: kind.name, design: kind.id, structure: drawnAt(land, kind, place.near) }
}
