import type { Content } from '../../../content/content'
import type { Zone } from '../../../content/zones-schema'
import { formatBlock } from '../../../core/geometry'
import type { LayoutData, ZoneSites } from '../../layout'
import { findArrival } from './arrival'
import { BuiltLand, type StoredLand } from './built-land'
import { GuardianSpots } from './guardian-spot'
import type { Found } from './search'
import type { Survey } from './survey'
import type { Tract } from './tracts'

/** What has happened in a world before it is tagged. A new one has neither. */
export interface History {
  /** Those of its last layout. */
  readonly sites?: LayoutData['sites']
  readonly land?: StoredLand
}

const NO_PLACE =
  'has no guardian in this world, since no place in it is clear of the start and of homes. "at" can give one'

/** `tracts` go by the index of their zone. Guardians are placed first, since every arrival keeps away from them all. */
export function findSites(
  survey: Survey,
  tracts: readonly (readonly Tract[])[],
  content: Content,
  history: History,
): Pick<LayoutData, 'sites' | 'warnings'> {
  const present = new Map(content.zones.flatMap((zone, i) => (tracts[i]!.length > 0 ? [[zone, tracts[i]!]] : [])))
  const spots = new GuardianSpots(survey, new BuiltLand(survey.terrain, history.land), content)
  const guardians = placeGuardians(present, spots, history)

  const sites = new Map<string, ZoneSites>()
  const warnings: string[] = []
  for (const zone of content.zones) {
    const arrival = present.has(zone) && findArrival(zone, present.get(zone)!, spots.taken, survey, content)
    if (!arrival) {
      warnings.push(`${zone.id}: this world has ${present.has(zone) ? 'no open space in' : 'none of'} this zone`)
      continue
    }
    const guardian = guardians.get(zone)
    const homesInTheWay = spots.homesInTheWay.get(zone) ?? []
    sites.set(zone.id, {
      arrival: arrival.spot,
      ...(guardian && { guardian: guardian.spot, isGiven: zone.guardian!.at !== undefined }),
      ...(!guardian && homesInTheWay.length > 0 && { homesInTheWay }),
    })
    if (guardian) warnings.push(...describe(zone, 'guardian', guardian))
    else if (zone.guardian) warnings.push(`${zone.id}: this zone ${NO_PLACE}`)
    warnings.push(...describe(zone, 'arrival', arrival))
  }
  return { sites: Object.fromEntries(sites), warnings }
}

/** A zone's sites in an earlier layout, in which it may have had another id. */
export function earlierSitesOf({ id, was = [] }: Zone, sites: LayoutData['sites']): ZoneSites | undefined {
  const known = [id, ...was].find((each) => Object.hasOwn(sites, each))
  return known === undefined ? undefined : sites[known]
}

/** Spots that are given or kept come first, so that the new ones keep away from them. */
function placeGuardians(
  present: ReadonlyMap<Zone, readonly Tract[]>,
  spots: GuardianSpots,
  { sites = {} }: History,
): Map<Zone, Found> {
  const placed = new Map<Zone, Found>()
  const place = (zone: Zone, found: Found | undefined) => {
    if (!found) return
    placed.set(zone, found)
    spots.taken.push(found.spot)
  }
  const keptSpotOf = (zone: Zone) => {
    const { guardian: earlier, isGiven } = earlierSitesOf(zone, sites) ?? {}
    // A spot that was given goes with the `at` that gave it.
    return earlier && !isGiven ? spots.kept(zone, earlier) : undefined
  }
  const guarded = [...present.keys()].filter(({ guardian }) => guardian)
  for (const zone of guarded) {
    const { at } = zone.guardian!
    const found = at ? spots.given(at) : keptSpotOf(zone)
    if (found && (at ?? spots.suits(zone, found.spot))) place(zone, found)
  }
  for (const zone of guarded.filter((each) => !placed.has(each))) {
    const found = spots.search(zone, present.get(zone)!)
    // A swimmer in a zone without water gains nothing by moving.
    place(zone, found && spots.suits(zone, found.spot) ? found : (keptSpotOf(zone) ?? found))
  }
  return placed
}

function describe(zone: Zone, site: keyof ZoneSites, { spot, warnings }: Found): string[] {
  return warnings.map((warning) => `${zone.id}: the ${site} spot at ${formatBlock(spot)} ${warning}`)
}
