import { z } from 'zod'
import { NAMED_HOURS } from '../../zones/daylight'
import { savedCreature, savedRecord } from '../../game/creatures/saved-creatures'
import { savedWaits, savedWins, sharedReturns, waitsFromShared } from '../../game/guardians/saved-guardians'
import { savedJourney } from '../../game/guide/saved-journey'
import { savedStack } from '../../game/containers/saved-container'
import { savedResult } from '../../game/waves/saved-results'

// What a world keeps. Later releases must read all of this: give a new key a default, and never rename one.

export const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator'] as const

const point = z.object({ x: z.number(), y: z.number(), z: z.number() })

export const savedPlayer = z.object({
  position: point.extend({ yaw: z.number(), pitch: z.number() }),
  gameMode: z.enum(GAME_MODES),
  health: z.number(),
  hunger: z.object({ food: z.number(), saturation: z.number() }).optional(),
  breath: z.number().optional(),
  burnsFor: z.number().default(0),
  fallen: z.number().default(0),
  bed: point.optional(),
  temperature: z.number(),
  /** In ticks, which stand still while they are away: logging out ends neither a fight nor the wait for a medicine. */
  fight: z
    .object({ sinceBlow: z.number().optional(), sinceDose: z.number().optional(), isInstance: z.boolean() })
    .optional(),
  playtime: z.number(),
  effects: z.array(z.object({ effect: z.string(), amplifier: z.int(), ticksLeft: z.int().nullable() })),
  slots: z.array(savedStack.nullable()),
  /** What was on the cursor or in a crafting grid. */
  loose: z.array(savedStack),
  heldSlot: z.int().min(0).max(8),
  hasStarter: z.boolean(),
  team: z.array(savedCreature),
  box: z.array(savedCreature),
  /** Of the raid ladder. */
  floorsCleared: z.int().default(0),
  /** By stage and difficulty, such as `meadow/easy`. */
  stageResults: z.record(z.string(), savedResult).default(() => ({})),
  record: savedRecord.prefault({}),
  journey: savedJourney.prefault({}),
  /** Every item that they have carried. */
  itemsKnown: z.array(z.string()).default([]),
})

const storedState = z.object({
  /** Ticks that have run. */
  age: z.number().default(0),
  /** Ticks with someone on the server. */
  playtime: z.number().default(0),
  hour: z.number().default(NAMED_HOURS.day),
  gamerules: z
    .object({
      doDaylightCycle: z.boolean().default(true),
      doMobSpawning: z.boolean().default(true),
      naturalRegeneration: z.boolean().default(true),
    })
    .prefault({}),
  /** Nothing has been built past it. */
  borderRadius: z.number().optional(),
  guardianWaits: savedWaits.default([]),
  guardianReturns: sharedReturns.optional(),
  guardiansBeaten: savedWins.default([]),
  /** By player UUID, so that a reward can wait for someone who has left. */
  mail: z.array(z.tuple([z.string(), z.array(savedStack)])).default([]),
  /** The UUIDs of those who keep their finds when they next join: they are in a run, or were when it was called off. */
  owedFinds: z.array(z.string()).default([]),
  groundItems: z.array(z.object({ at: point, stack: savedStack, goneAt: z.number() })).default([]),
})

export const worldState = storedState.overwrite(({ guardianReturns, ...state }) =>
  guardianReturns
    ? { ...state, guardianWaits: waitsFromShared(guardianReturns, state.guardiansBeaten, state.playtime) }
    : state,
)

export type SavedPlayer = z.output<typeof savedPlayer>
export type WorldState = z.output<typeof worldState>
export type Creature = z.output<typeof savedCreature>
export type GameMode = SavedPlayer['gameMode']
