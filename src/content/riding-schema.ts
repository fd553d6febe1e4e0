import { z } from 'zod'
import * as field from './fields'

/** In blocks a second. Any faster, and one tick's move could pass through a floor. */
export const MAX_RIDING_SPEED = 19

const speed = field.between(0.1, MAX_RIDING_SPEED)
const speeds = (land: number, water: number) => ({ land: speed.default(land), water: speed.default(water) })

/** The `riding` part of rules.json. */
export const ridingSchema = z
  .strictObject({
    enabled: z.boolean().default(true),
    min_width: field.between(0, 100).default(1.25),
    swimming_models: z.array(field.model).default(['axolotl', 'turtle']),
    walker: z.strictObject(speeds(10, 3)).prefault({}),
    swimmer: z.strictObject(speeds(6, 12)).prefault({}),
    flyer: z.strictObject({ ...speeds(6, 3), air: speed.default(13) }).prefault({}),
    max_drop: z.int().min(1).max(32).default(6),
    flight_from_level: z.int().min(0).max(field.TOP_LEVEL).default(45),
    calm_for: field.duration.prefault('2s'),
  })
  .prefault({})
