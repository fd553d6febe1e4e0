import { currentId } from '../../content/renames'
import { attachment } from '../../core/attachment'
import { boundsOverlap } from '../../core/bounds'
import type { Bounds, Point } from '../../core/geometry'
import { volumeAround, volumeContains, volumesOverlap } from '../../core/volume'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { SavedTable } from '../../engine/saving/saved-table'
import { ChunkIndex } from '../../engine/world/chunk-index'
import type { FitOrder, Fitting } from '../../zones/building/order'
import type { HoldChunk } from '../history/chunk-tickets'
import { type BuiltSite, identityOf, type Land, plannedSite, type Plot, type Site, type SiteKind, SITES } from './site'

/** What building needs from whoever serves the game. */
export interface SiteWorks {
  readonly seed: number
  readonly isImported: boolean
  readonly holdChunk: HoldChunk
  /** Off the tick. */
  fit(order: FitOrder): Promise<Fitting | undefined>
}

export interface SiteBehaviour {
  /** A right click on one of its blocks, which may have a mark. Returns whether that was the end of the click. */
  readonly use?: (player: Player, site: BuiltSite, mark: string | undefined) => boolean
}

export const sitesIn = attachment((game: Game) => new Sites(game))

export function addSiteKind(game: Game, kind: SiteKind, behaviour: SiteBehaviour = {}): void {
  sitesIn(game).kinds.set(kind.id, { kind, behaviour })
}

export const siteKindsOf = (game: Game): SiteKind[] => [...sitesIn(game).kinds.values()].map(({ kind }) => kind)

/** Those that stand, and then those that are yet to be built. */
export function sitesOf(game: Game, kind: SiteKind): Site[] {
  const sites = sitesIn(game)
  const standing = [...sites.built].filter((site) => site.kind === kind.id)
  return [...standing, ...sites.waiting(kind).map((plot) => plannedSite(kind, plot))]
}

/** Of any kind, with any part within `radius`. */
export function builtSitesNear(game: Game, at: Point, radius: number): BuiltSite[] {
  const reach = volumeAround(at, Math.ceil(radius))
  return sitesIn(game)
    .within(reach)
    .filter(({ built }) => volumesOverlap(built.box, reach))
}

export const siteAt = (game: Game, block: Point): BuiltSite | undefined => sitesIn(game).at(block)

export function landOf(game: Game): Land {
  const { seed, isImported } = sitesIn(game).works
  return { seed, isImported, content: game.content, layout: game.layout }
}

export function openSites(game: Game, works: SiteWorks): void {
  sitesIn(game).works = works
}

/** The first plan takes longer than a tick, so it is made before they start. */
export function planSites(game: Game): void {
  for (const kind of siteKindsOf(game)) sitesIn(game).waiting(kind)
}

/** What stands on the island, and what is still wanted there. */
export class Sites {
  works!: SiteWorks
  readonly kinds = new Map<string, { kind: SiteKind; behaviour: SiteBehaviour }>()
  private readonly table: SavedTable<BuiltSite>
  private byChunk = new ChunkIndex<BuiltSite>()
  private readonly unbuilt = new Map<SiteKind, Plot[]>()

  constructor(private readonly game: Game) {
    this.table = game.saves.table<BuiltSite>(SITES)
    this.followContent()
  }

  get built(): Iterable<BuiltSite> {
    return this.table.rows.values()
  }

  within(bounds: Bounds): BuiltSite[] {
    return this.byChunk.near(bounds).filter(({ built }) => boundsOverlap(built.box, bounds))
  }

  at(place: Point): BuiltSite | undefined {
    for (const site of this.byChunk.inChunkOf(place)) if (volumeContains(site.built.box, place)) return site
    return undefined
  }

  waiting(kind: SiteKind): readonly Plot[] {
    if (!this.game.gamerules.generateStructures) return []
    if (!this.unbuilt.has(kind)) {
      const taken = new Set([...this.built].map(identityOf))
      const plots = kind.plots(landOf(this.game)).filter((plot) => !taken.has(identityOf(plannedSite(kind, plot))))
      this.unbuilt.set(kind, plots)
    }
    return this.unbuilt.get(kind)!
  }

  /** It is built, or has no room. One that has none is tried again after a restart or a reload. */
  stopWaiting(kind: SiteKind, plot: Plot): void {
    const others = this.waiting(kind).filter((other) => other !== plot)
    this.unbuilt.set(kind, others)
  }

  add(site: BuiltSite): void {
    this.table.set(site.built.id, site)
    this.byChunk.add(site, site.built.box)
  }

  /** Plans anew, and gives what stands the ids that its zones have now. */
  followContent(): void {
    this.unbuilt.clear()
    this.byChunk = new ChunkIndex()
    for (const site of this.built) {
      const zone = currentId(this.game.content.renames.zone, site.zone)
      if (zone === site.zone) this.byChunk.add(site, site.built.box)
      else this.add({ ...site, zone })
    }
  }
}
