import { z } from 'zod'
import type { Line } from '../../content/creatures-schema'
import { currentId } from '../../content/renames'
import { GATHERING_KINDS, type GatheringKind } from '../../content/weather-schema'
import type { Zone } from '../../content/zones-schema'
import type { Point } from '../../core/geometry'
import { savedPoint, worldData } from '../../engine/saving/saved-data'

/** A herd or an outbreak: for a while, many of one of a zone's own lines. */
export interface Gathering {
  readonly kind: GatheringKind
  readonly zone: Zone
  readonly line: Line
  /** A herd's spot. An outbreak is all over its zone. */
  readonly at?: Point
  readonly endsAt: number
}

export const GATHERINGS = worldData({
  name: 'gatherings',
  schema: z
    .object({
      current: z
        .object({
          kind: z.enum(GATHERING_KINDS),
          zone: z.string(),
          line: z.string(),
          at: savedPoint.optional(),
          endsAt: z.number(),
        })
        .optional(),
      /** By the world's play time. */
      nextAt: z.number().optional(),
    })
    .prefault({}),
  followRenames({ current }, renames) {
    if (!current) return
    current.zone = currentId(renames.zone, current.zone)
    current.line = currentId(renames.line, current.line)
  },
})
