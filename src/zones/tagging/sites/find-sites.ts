import type { Content } from '../../../content/content'
import type { Zone } from '../../../content/zones-schema'
import { type Point, formatBlock } from '../../../core/geometry'
import type { LayoutData, ZoneSites } from '../../layout'
import { findArrival } from './arrival'
import { findGuardianSpot, givenGuardianSpot } from './guardian-spot'
import type { Found } from './search'
import type { Survey } from './survey'
import type { Tract } from './tracts'

/** `tracts` go by the index of their zone. Guardians are placed first, since every arrival keeps away from them all. */
export function findSites(
  survey: Survey,
  tracts: readonly (readonly Tract[])[],
  content: Content,
): Pick<LayoutData, 'sites' | 'warnings'> {
  const guardians: Point[] = []
  const guardianSpots = content.zones.map((zone, index) => {
    if (tracts[index]!.length === 0) return undefined
    const found = zone.guardian?.at
      ? givenGuardianSpot(zone.guardian.at, survey)
      : findGuardianSpot(zone, tracts[index]!, guardians, survey, content)
    if (found && zone.guardian) guardians.push(found.spot)
    return found
  })

  const sites = new Map<string, ZoneSites>()
  const warnings: string[] = []
  content.zones.forEach((zone, index) => {
    const guardian = guardianSpots[index]
    const arrival = guardian && findArrival(zone, tracts[index]!, guardians, survey, content)
    if (!guardian || !arrival) {
      warnings.push(
        `${zone.id}: this world has ${tracts[index]!.length === 0 ? 'none of' : 'no open space in'} this zone`,
      )
      return
    }
    sites.set(zone.id, { arrival: arrival.spot, guardian: guardian.spot })
    if (zone.guardian) warnings.push(...describe(zone, 'guardian', guardian))
    warnings.push(...describe(zone, 'arrival', arrival))
  })
  return { sites: Object.fromEntries(sites), warnings }
}

function describe(zone: Zone, site: keyof ZoneSites, { spot, warnings }: Found): string[] {
  return warnings.map((warning) => `${zone.id}: the ${site} spot at ${formatBlock(spot)} ${warning}`)
}
