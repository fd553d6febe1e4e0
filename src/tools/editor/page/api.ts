// What the editor's page and its server tell each other. Both sides compile against it.
import type { Area, LandInfo, Position } from '../../../plugin/web/page/api.js'

/** The files that the editor changes, unchecked. An overlay is here as what it comes to. */
export interface Draft {
  zones: { start_zone: string; sea_zone: string; species?: Record<string, string>; zones: DraftZone[] }
  items: { items: Record<string, { name: string; [key: string]: unknown }> }
}

/** Only the keys that the map's tools touch. The forms go by the schema. */
export interface DraftZone {
  id: string
  was?: string | string[]
  name: string
  levels: [number, number]
  biomes?: string[]
  cave?: boolean
  areas?: Corner[][]
  region?: Region
  after?: string[]
  hazard?: { gear?: string[] }
  guardian?: { at?: [number, number, number] }
}

export type Corner = [x: number, z: number]

export interface Region {
  bearing?: [number, number]
  distance?: [number, number]
}

/** `api/open`: the files as they are on the disk. */
export interface Opened {
  /** Changes with any byte of them, or of any other content file. */
  readonly version: string
  readonly folder: string
  readonly draft: Draft
  readonly schemas: { readonly zones: Schema; readonly item: Schema }
  /** By the `refersTo` of a schema. */
  readonly choices: Readonly<Record<string, readonly Choice[]>>
}

/** As much of JSON Schema as the forms read. */
export interface Schema {
  readonly type?: string | readonly string[]
  readonly description?: string
  readonly default?: unknown
  readonly const?: unknown
  readonly refersTo?: string
  readonly examples?: readonly string[]
  readonly enum?: readonly string[]
  readonly minimum?: number
  readonly maximum?: number
  readonly maxLength?: number
  readonly pattern?: string
  readonly items?: Schema | Schema[]
  readonly maxItems?: number
  readonly properties?: Readonly<Record<string, Schema>>
  readonly required?: readonly string[]
  /** The keys of each `kind`. */
  readonly allOf?: readonly { readonly then: Schema }[]
}

export interface Choice {
  readonly id: string
  readonly name: string
  readonly hint?: string
}

/** The body of `api/preview`, `api/chart` and `api/save`. They answer 409 if the files are no longer of that version. */
export interface Proposal {
  readonly version: string
  readonly draft: Draft
}

/** A draft with problems has no outcome, and cannot be saved. */
export interface Preview {
  readonly problems: readonly Problem[]
  readonly outcome?: Outcome
}

export interface Problem {
  readonly message: string
  readonly zone?: string
  /** The key of that zone under which it lies. */
  readonly key?: string
}

export interface Outcome extends LandOutcome {
  /** As a reload would say them. */
  readonly changes: readonly string[]
  /** What `validate` would fail for. */
  readonly faults: readonly Problem[]
  /** In the order in which a player takes them. */
  readonly chain: readonly ChainLink[]
  /** By zone id, the ids of the lines that live there. */
  readonly pools: Readonly<Record<string, readonly string[]>>
  readonly movedLines: readonly Transfer[]
  readonly writes: readonly { readonly file: string; readonly isNew: boolean }[]
}

export interface LandOutcome {
  readonly map: LandInfo
  readonly transfers: readonly Transfer[]
  /** A picture that hatches the land which changes hands. */
  readonly hatching?: { readonly url: string; readonly bounds: Area }
  readonly guardianMoves: readonly GuardianMove[]
  readonly claims: readonly NamedClaim[]
  readonly warnings: readonly string[]
}

/** Something that goes from one zone to another. They are given by name. */
export interface Transfer {
  readonly what: string
  readonly from: string
  readonly to: string
}

export interface GuardianMove {
  readonly zoneName: string
  readonly from?: Position
  readonly to?: Position
  /** The name of the zone that it would stand in, if that is not its own. */
  readonly strayedInto?: string
  /** The ground round a guardian is open to all, so these would guard less. */
  readonly claims: readonly NamedClaim[]
}

export interface NamedClaim {
  readonly owner: string
  readonly bounds: Area
}

export interface ChainLink {
  readonly zone: string
  readonly after: readonly string[]
  readonly hazard?: { readonly kind: string; readonly color: string; readonly gear: readonly string[] }
  /** The zones whose guardians drop its gear, or what that is made of. */
  readonly suppliers: readonly { readonly zone: string; readonly items: readonly string[] }[]
}

/** `api/save`. */
export interface Saved {
  readonly opened: Opened
  /** What a live server made of it. */
  readonly reload?: Reload
}

export interface Reload {
  readonly isDone: boolean
  readonly lines: readonly string[]
}

/** `api/merge`: the edits that led from one draft to another, made again on the files as they are now. */
export interface Merged {
  readonly opened: Opened
  readonly draft: Draft
}
