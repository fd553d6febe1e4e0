import { z } from 'zod'
import type { Content } from '../../content/content'
import { currentId } from '../../content/renames'
import type { Zone } from '../../content/zones-schema'
import type { Point } from '../../core/geometry'
import { savedPoint } from '../../engine/saving/saved-data'
import { type DataStore, Saves } from '../../engine/saving/saves'
import type { Structure } from '../../world/structure'
import type { Footing } from '../../zones/building/order'
import type { ZoneLayout } from '../../zones/layout'
/** All that decides where things should stand. A tool can make one with no game running. */
export interface Land {
  readonly seed: number
  readonly content: Content
  readonly layout: ZoneLayout
  readonly isImported: boolean
}

/** Roughly where something should stand. */
export interface Whereabouts {
  readonly zone: Zone
  readonly near: Point
  /** How far from there it may be, in blocks. */
  readonly range: number
  readonly ground: Footing
  /** Where there is no room in range, it looks further. */
  readonly isNeeded?: boolean
  /** It looks a little further, and is left out if there is still none. */
  readonly mayStray?: boolean
  /** Unique in its kind. Without one, a plot goes by its zone and its `number`. */
  readonly name?: string
}

/** A wish for one structure. */
export interface Plot extends Whereabouts {
  readonly number?: number
  /** What players call it. */
  readonly label: string
  /** Which of several in its kind it is, such as the id of a content entry. Its site keeps this. */
  readonly design?: string
  readonly structure: () => Structure
  /** It may stand within the camp's radius. */
  readonly isInCamp?: boolean
  /** A cave zone to which a ladder must lead down from the structure's `shaft` mark. */
  readonly shaftTo?: Zone
}

/** What one feature wants built. */
export interface SiteKind {
  readonly id: string
  /** How maps show its sites. Without a sign they are secrets. */
  readonly sign?: 'waystone' | 'gate' | 'cave'
  /** It is asked again after a reload. What has been built stays, whatever the answer. */
  plots(land: Land): Plot[]
}

const savedVolume = z.object({
  minX: z.int(),
  minY: z.int(),
  minZ: z.int(),
  maxX: z.int(),
  maxY: z.int(),
  maxZ: z.int(),
})

const savedSite = z.object({
  kind: z.string(),
  /** The id of the zone for which it was built. */
  zone: z.string(),
  name: z.string().optional(),
  number: z.int(),
  label: z.string(),
  design: z.string().optional(),
  /** Where feet can be, just outside it. */
  at: savedPoint,
  built: z.object({
    /** It never changes. */
    id: z.string(),
    box: savedVolume,
    marks: z.array(z.object({ name: z.string(), at: savedPoint })),
  }),
})

export const SITES = { name: 'sites', schema: savedSite }

export type BuiltSite = Readonly<z.output<typeof savedSite>>

/** Until it is built, `at` is only the middle of its plot. */
export type Site = Omit<BuiltSite, 'built'> & Partial<Pick<BuiltSite, 'built'>>

/** The sites of a kind that stand, and then those that are yet to be built. */
export function listSites(kind: SiteKind, land: Land, built: Iterable<BuiltSite>): Site[] {
  const standing = [...built]
    .filter((site) => site.kind === kind.id)
    .map((site) => ({ ...site, zone: currentId(land.content.renames.zone, site.zone) }))
  const taken = new Set(standing.map(identityOf))
  const planned = kind.plots(land).map((plot) => plannedSite(kind, plot))
  return [...standing, ...planned.filter((site) => !taken.has(identityOf(site)))]
}

/** For a tool that runs no game. */
export const storedSites = (store: DataStore): BuiltSite[] => [...new Saves(store).table(SITES).rows.values()]

export function plannedSite(kind: SiteKind, { zone, name, number = 0, label, design, near }: Plot): Site {
  return { kind: kind.id, zone: zone.id, name, number, label, design, at: near }
}

/** A plot is built once, and this tells whether it has been. */
export function identityOf({ kind, zone, name, number }: Site): string {
  return name === undefined ? `${kind} in ${zone} ${number}` : `${kind} named ${name}`
}
