import type { Game } from '../../engine/game'
import { campAnnexesIn } from '../camp/spawn-protection'
import type { BuiltSite, Land, Site, SiteKind, Whereabouts } from '../sites/site'
import { sitesIn } from '../sites/sites'
import { drawStructure } from '../sites/sketch'

const RANGE = 12

/** Of each kind's site at the camp. */
const CAMP_NAME = 'camp'

/** Beside the start, or as near to it as there is room. */
export function inCamp({ layout }: Land): Whereabouts & { isInCamp: true } {
  const { start } = layout.data
  const zone = layout.surfaceZoneAt(start.x, start.z)
  return { zone, near: start, range: RANGE, ground: 'land', isNeeded: true, isInCamp: true, name: CAMP_NAME }
}

export const isOfCamp = ({ name }: Site): boolean => name === CAMP_NAME

/** Makes the camp's shelter take in its sites, wherever they found room. */
export function shelterCampSites(game: Game): void {
  const shelter = (site: BuiltSite) => {
    if (isOfCamp(site)) campAnnexesIn(game).add(site.built.box)
  }
  for (const site of sitesIn(game).built) shelter(site)
  game.events.during('siteBuilt', ({ site }) => shelter(site))
}

export const CAMP: SiteKind = {
  id: 'camp',
  plots: (land) =>
    land.isImported
      ? [{ ...inCamp(land), label: 'The camp', structure: () => drawStructure(land.content.travel.camp) }]
      : [],
}
