import { link, spotOf, spotSubject } from './address.js'
import type { GuardianInfo, Species, Spot, ZoneInfo } from './api.js'
import { type Child, element, tinted } from './dom.js'
import { formatPosition } from './geo.js'
import {
  type Card,
  entry,
  itemLink,
  joined,
  list,
  percent,
  playerLink,
  section,
  sizeOf,
  timerOf,
  times,
  withItemLinks,
} from './parts.js'
import { type Scene, zoneOf } from './scene.js'

export function zoneCard(scene: Scene, id: string): Card | undefined {
  const zone = zoneOf(scene, id)
  return (
    zone && {
      title: zone.name,
      color: zone.color,
      zone,
      summary: [zone.band, zone.depths && `y ${zone.depths.join(' to ')}`],
      sections: [
        section('Hazard', ...hazardOf(scene, zone)),
        section('Guardian', ...guardianOf(scene, zone)),
        section('Its phases', list(zone.guardian?.phases.map(phaseEntry) ?? [])),
        section('Species', list(zone.species.map(speciesEntry))),
      ],
    }
  )
}

/** The card of the zone that a spot is in now, with what is particular to the spot. */
export function spotCard(scene: Scene): Card | undefined {
  const { place } = scene
  const spot = spotOf(scene.subject)
  if (!spot) return undefined
  const card = place && zoneCard(scene, place.zone)
  if (!card) return { title: `x ${spot.x}, z ${spot.z}`, summary: ['Looking…'], sections: [], spot }
  const where = `${place.biome.replaceAll('_', ' ')} at ${formatPosition({ ...spot, y: place.y })}`
  return { ...card, spot, summary: [...card.summary, where], sections: [claimAt(scene, spot), ...card.sections] }
}

function claimAt({ claims }: Scene, { x, z }: Spot): Child {
  const claim = claims.find(({ bounds: { minX, minZ, maxX, maxZ } }) => x >= minX && x < maxX && z >= minZ && z < maxZ)
  return claim && section('Claim', list([entry(['Claimed by ', playerLink(claim.owner)], sizeOf(claim.bounds))]))
}

function hazardOf(scene: Scene, { id, hazard }: ZoneInfo): Child[] {
  if (!hazard) return [element('p', 'faint', 'None')]
  const gear = scene.guide.items.filter(({ protectsIn }) => protectsIn.includes(id))
  const advice = withItemLinks(
    scene,
    `. ${hazard.protection}`,
    gear.map((item) => item.id),
  )
  return [element('p', '', tinted(element('b', 'hazard', hazard.kind), hazard.color), ...advice)]
}

function guardianOf(scene: Scene, zone: ZoneInfo): Child[] {
  if (!zone.guardian) return [element('p', 'faint', 'None')]
  const { name, level, at } = zone.guardian
  const line = scene.guide.lines.find(({ guards }) => guards.includes(zone.id))!
  const drops = scene.guide.items.flatMap(({ id, guardians }) =>
    guardians
      .filter((guardian) => guardian.zone === zone.id)
      .map(({ count }) => element('span', '', times(count), itemLink(scene, id))),
  )
  return [
    element(
      'p',
      'spread',
      element('b', '', link({ kind: 'line', id: line.id }, '', name), ` Lv ${level}`),
      timerOf(scene, zone),
    ),
    element(
      'p',
      'faint',
      ...(at ? ['At ', link(spotSubject(at), '', formatPosition(at)), '.'] : ['Not in this world.']),
      ...(drops.length > 0 ? [' Drops ', ...joined(drops), '.'] : []),
    ),
  ]
}

function phaseEntry({ name, atHealth, hint }: GuardianInfo['phases'][number]): HTMLElement {
  return entry([name], atHealth === 1 ? 'from the start' : `at ${percent(atHealth)} health`, hint)
}

function speciesEntry({ line, forms, types, found }: Species): HTMLElement {
  return entry([link({ kind: 'line', id: line }, '', forms.join(' › '))], undefined, `${types.join(', ')} · ${found}`)
}
