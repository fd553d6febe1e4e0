import type { Coordinates, Duration, ZoneView } from './views'

/** What is over a whole zone, in the words of `/weather`. */
export type ZoneSky = 'clear' | 'rain' | 'thunder'

/** Zones go by their ids. */
export interface PluginWeather {
  /** A cave zone's is always clear. */
  readonly of: (zone: string) => ZoneSky
  /** What that sky brings to one place, by its biome and height. Undefined where the land is not loaded. */
  readonly at: (position: Coordinates) => 'clear' | 'rain' | 'storm' | 'snow' | 'blizzard' | undefined
  /** By default it lasts as long as such a spell does in the zone's climate. */
  readonly set: (zone: string, sky: ZoneSky, duration?: Duration) => void
}

/** A herd or an outbreak. */
export interface GatheringView {
  readonly kind: 'herd' | 'outbreak'
  readonly zone: ZoneView
  readonly line: string
  /** A herd's spot. */
  readonly position: Coordinates | undefined
  /** By `timers.now`. */
  readonly endsAt: number
}
