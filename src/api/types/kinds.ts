import type { Api } from './api'
import type { Duration, EntityView, PlayerView, ZoneView } from './views'

/** A kind of hazard for zones.json to name. Gear, the protecting effect, the camp and depth work as for any other. */
export interface PluginHazard<Settings = Record<string, unknown>> {
  /** Small letters, digits and `_`, which players read as a space. */
  readonly name: string
  /** On the maps, as `#rrggbb`. */
  readonly color: string
  /** What zones.json may say of it, besides `kind`, `gear` and `effect`. */
  readonly keys?: { readonly [Key in keyof Settings]: HazardKey }
  /** For keys that must agree. Each complaint is shown at that key's line. */
  check?(settings: Settings, complain: (key: string, message: string) => void): void
  /** The first words to an exposed player. What protects is added to them. */
  warning?(zone: ZoneView): string
  /** The time between two calls of `affect`, rounded up to a quarter of a second. By default a second. */
  readonly every?: Duration | ((settings: Settings) => Duration)
  /** What it does to a player who is exposed to it, once they have been warned. */
  affect(exposure: HazardExposure<Settings>): unknown
}

export interface HazardExposure<Settings = Record<string, unknown>> {
  readonly player: PlayerView
  readonly zone: ZoneView
  /** What zones.json says for this zone. A duration is in ticks. */
  readonly settings: Settings
  /** How much of it gets to this depth, above 0 and up to 1. */
  readonly reach: number
  readonly api: Api
}

/** One that has no default is required, unless it is optional. */
export type HazardKey = { readonly default?: number | string | boolean; readonly optional?: boolean } & (
  | { readonly type: 'number' | 'integer'; readonly min: number; readonly max: number }
  | { readonly type: 'choice'; readonly choices: readonly string[] }
  | { readonly type: 'duration' | 'boolean' | 'text' | 'item' | 'effect' }
)

/** An effect for content, `/effect` and `addEffect` to name. Clients show no icon for it. */
export interface PluginEffect {
  /** Small letters, digits and `_`. */
  readonly name: string
  /** The time between two calls of `apply`, halved by each further level. With none, it acts once and does not last. */
  readonly every?: Duration
  /** With none, it only lasts, as one that protects from a hazard does. */
  apply?(pulse: { readonly target: EntityView; readonly level: number; readonly api: Api }): unknown
}
