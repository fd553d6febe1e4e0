import { STANDING_PLACE } from '../../content/drawing'
import type { People } from '../../content/people-schema'
import { attachment } from '../../core/attachment'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { ZoneLayout } from '../../zones/layout'
import { wayTo } from '../guide/directions'
import { nearArrival, somewhereIn } from '../sites/plots'
import { identityOf, type Land, listSites, type Plot, type Site, type SiteKind } from '../sites/site'
import { landOf, sitesOf } from '../sites/sites'
import { drawStructure } from '../sites/sketch'
import { inCamp } from '../travel/camp'
import { castOf, type Resident } from './cast'

/** Where a person lives. One who `isHomeless` stands in the open near there, since nothing will be built for them. */
export type Home = Site & { readonly isHomeless?: true }

export const TRADER_STALLS: SiteKind = {
  id: 'trader',
  plots: (land) => [{ ...inCamp(land), label: 'Trader', structure: drawnHome(land, 'trader') }],
}

export const WARDEN_LODGES: SiteKind = {
  id: 'warden',
  plots: (land) =>
    land.content.zones
      .filter(({ id }) => castOf(land.content).get(id)!.warden)
      .flatMap((zone) => nearArrival(land, zone))
      .map((place) => ({ ...place, label: 'Warden', structure: drawnHome(land, 'warden') })),
}

/** A ring's number is its trainer's place in the zone's cast. */
export const TRAINER_RINGS: SiteKind = {
  id: 'trainer',
  plots: (land) =>
    [...castOf(land.content).values()].flatMap(({ trainers }) =>
      trainers.flatMap(({ zone }, number) =>
        somewhereIn(land, zone, `trainer ${number}`).map((place) => ({
          ...place,
          number,
          isNeeded: true,
          label: 'Trainer',
          structure: drawnHome(land, 'trainer'),
        })),
      ),
    ),
}

export const HOME_KINDS = [TRADER_STALLS, WARDEN_LODGES, TRAINER_RINGS]

/** Everyone's, whether it stands, is yet to be built, or cannot be. */
export function homesOf(game: Game, kind: SiteKind): Home[] {
  const sites = sitesOf(game, kind)
  const housed = new Set(sites.map(identityOf))
  const homeless = wantedSites(game, kind).filter((site) => !housed.has(identityOf(site)))
  return [...sites, ...homeless.map((site) => ({ ...site, isHomeless: true as const }))]
}

/** One sentence, or none if there is no way to tell. */
export function whereIs(game: Game, player: Player, { name, zone }: Resident, kind: SiteKind, number = 0): string[] {
  const site = homesOf(game, kind).find((each) => each.zone === zone.id && each.number === number)
  return site && player.world === game.island ? [`${name} is ${wayTo(player, site.at)}.`] : []
}

/** A reload makes a new layout, whatever it changed. */
const wantedOn = attachment((_: ZoneLayout) => new Map<SiteKind, Site[]>())

function wantedSites(game: Game, kind: SiteKind): Site[] {
  const wanted = wantedOn(game.layout)
  if (!wanted.has(kind)) wanted.set(kind, listSites(kind, landOf(game), []))
  return wanted.get(kind)!
}

function drawnHome({ content }: Land, whose: keyof People['homes']): Plot['structure'] {
  return () => drawStructure({ ...content.people.homes[whose], marks: { [STANDING_PLACE]: 'person' } })
}
