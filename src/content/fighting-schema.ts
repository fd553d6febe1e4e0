import { z } from 'zod'
import * as field from './fields'

/** The `fighting` part of rules.json. */
export const fightingSchema = z
  .strictObject({
    critical_hit: field.multiplier.default(1.5),
    arrow_damage: field.points.default(2),
    trident_damage: field.points.default(8),
    missiles_last: field.interval.prefault('1m'),
    shield: z
      .strictObject({
        stops: field.points.default(16),
        recovers_in: field.interval.prefault('20s'),
        disabled_for: field.duration.prefault('5s'),
      })
      .prefault({}),
  })
  .prefault({})
