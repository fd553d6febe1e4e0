import { z } from 'zod'
import { NAMED_HOURS } from '../../zones/daylight'
import { worldData } from './saved-data'

const gamerules = z.object({
  creatureEvents: z.boolean().default(true),
  creatureTraits: z.boolean().default(true),
  doDaylightCycle: z.boolean().default(true),
  doMobSpawning: z.boolean().default(true),
  doPeopleSpawning: z.boolean().default(true),
  doWeatherCycle: z.boolean().default(true),
  generateStructures: z.boolean().default(true),
  naturalRegeneration: z.boolean().default(true),
  pvp: z.boolean().default(false),
})

export type Gamerules = z.output<typeof gamerules>
export const GAMERULES = gamerules.keyof().options

export const WORLD_STATE = worldData({
  name: 'world',
  schema: z
    .object({
      /** Ticks that have run. */
      age: z.number().default(0),
      /** Ticks with someone on the server. */
      playtime: z.number().default(0),
      hour: z.number().default(NAMED_HOURS.day),
      gamerules: gamerules.prefault({}),
      /** Nothing has been built past it. */
      borderRadius: z.number().optional(),
    })
    .prefault({}),
})
