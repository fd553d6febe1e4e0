import { z } from 'zod'
import * as field from './fields'

/** What is over a whole zone. These are the three that a client knows. */
export const SKIES = ['clear', 'rain', 'thunder'] as const
export type Sky = (typeof SKIES)[number]

/** What a sky brings to one place, which depends on its biome and height. */
export const WEATHERS = ['clear', 'rain', 'storm', 'snow', 'blizzard'] as const
export type Weather = (typeof WEATHERS)[number]

export const CLIMATES = ['mild', 'humid', 'sea', 'cold', 'dry'] as const
export type Climate = (typeof CLIMATES)[number]

export const GATHERING_KINDS = ['herd', 'outbreak'] as const
export type GatheringKind = (typeof GATHERING_KINDS)[number]

const span = z
  .tuple([field.interval, field.interval])
  .refine(([shortest, longest]) => shortest <= longest, 'the first duration is above the second')

const climate = z.strictObject({
  clear_for: span,
  wet_for: span,
  odds: z.strictObject({ rain: field.rate, thunder: field.rate }),
})

/** A value for each weather but the clear. */
export const byWeather = <Value extends z.ZodType>(value: Value) =>
  z.strictObject({ rain: value, storm: value, snow: value, blizzard: value })

/** The `weather` part of rules.json. */
export const weatherSchema = z.strictObject({
  climates: z.record(z.enum(CLIMATES), climate),
  lightning_every: field.interval,
  lightning_distance: field.range(field.between(1, 96)),
})

/** The `events` part of rules.json. */
export const gatheringsSchema = z.strictObject({
  every: span,
  shiny_multiplier: field.between(1, 1000),
  herd: z.strictObject({
    odds: field.rate,
    lasts: field.interval,
    size: z.int().min(1).max(32),
    radius: field.between(2, 32),
  }),
  outbreak: z.strictObject({ odds: field.rate, lasts: field.interval, share: field.share }),
})
