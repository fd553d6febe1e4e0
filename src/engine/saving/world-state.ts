import { z } from 'zod'
import { NAMED_HOURS } from '../../zones/daylight'
import { worldData } from './saved-data'

/** Vanilla's: how many of a section's blocks have a random tick in each tick. */
export const RANDOM_TICK_SPEED = 3

const switches = z.object({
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

const gamerules = switches.extend({ randomTickSpeed: z.int().min(0).default(RANDOM_TICK_SPEED) })

export type Gamerules = z.output<typeof gamerules>
/** The gamerules that are on or off. */
export const GAMERULE_SWITCHES = switches.keyof().options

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
