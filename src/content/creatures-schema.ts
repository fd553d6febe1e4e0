import { z } from 'zod'
import * as field from './fields'
import { moveSchema } from './move-schema'
import { formerIds } from './renames'
import { statusId } from './status-schema'
import { WEATHERS } from './weather-schema'

export const HABITATS = ['land', 'water', 'air'] as const
/** From the commonest to the rarest. */
export const RARITIES = ['common', 'uncommon', 'rare', 'very_rare'] as const

export type CreaturesFile = z.output<ReturnType<typeof creaturesSchema>>
type EntryOf<Table> = Table extends Map<string, infer Entry> ? Entry : never

export type Line = EntryOf<CreaturesFile['lines']>
export type Form = Line['forms'][number]
export type Habitat = Line['habitat']

export function creaturesSchema(defined: field.Defined) {
  const type = field.reference('type', defined.type)
  return z.strictObject({
    $schema: z.string().optional(),
    starters: z.strictObject({
      lines: z.array(field.reference('line', defined.line)).min(1).max(4),
      level: field.level,
      gifts: z.array(field.itemCount(defined)),
    }),
    types: field.table(
      z.strictObject({
        name: field.displayName,
        color: field.color,
        icon: field.vanillaItem.describe('Stands for the type in menus'),
        particle: field.particle,
        sound: field.sound,
        strong_against: z.array(type),
        weak_against: z.array(type),
        immune_to: z.array(statusId).default([]).describe('The statuses that a creature of this type cannot get'),
      }),
    ),
    moves: field.table(moveSchema(defined)),
    lines: field.table(lineSchema(defined)),
  })
}

function lineSchema(defined: field.Defined) {
  const stat = z.int().min(1).max(255)
  const form = z.strictObject({
    name: field.displayName,
    level: field.level.describe('The level from which a creature has this form'),
    model: field.model,
    scale: field.modelScale,
    needs: z
      .strictObject({
        item: field.reference('item', defined.item).optional().describe("It is used up, from the creature's menu"),
        zone: field
          .reference('zone', defined.optional_zone)
          .optional()
          .describe('It is out in this zone. If zones.json lacks this shipped zone, the level is enough'),
        trade: z.literal(true).optional(),
      })
      .refine((ways) => Object.keys(ways).length > 0, 'name an item, a zone or a trade')
      .optional()
      .describe("Besides the level, a trainer's creature needs any one of these"),
  })
  return z.strictObject({
    was: formerIds('line', defined.line),
    types: z.array(field.reference('type', defined.type)).min(1).max(2),
    stats: z.strictObject({ health: stat, attack: stat, defense: stat, speed: stat }),
    xp_yield: field.points,
    catch_rate: z.int().min(1).max(255),
    habitat: field.oneOf('habitat', HABITATS),
    temperament: field.oneOf('temperament', ['timid', 'defensive', 'aggressive']),
    rarity: field.oneOf('rarity', RARITIES),
    legendary: z.boolean().default(false).describe('It is dealt to no zone, so it spawns only where it is pinned'),
    hours: field.oneOf('time of day', ['day', 'night']).optional(),
    light: field.oneOf('light', ['bright', 'dark']).optional(),
    weather: z
      .array(field.oneOf('weather', WEATHERS))
      .min(1)
      .optional()
      .describe('It spawns only in one of these, unless its zone never has any of them'),
    moves: z
      .record(field.reference('move', defined.move), field.level)
      .refine((moves) => Object.values(moves).includes(1), 'one move must be known from level 1')
      .describe('The level at which each is learned'),
    tactics: z
      .record(field.reference('move', defined.move), field.level)
      .default({})
      .describe('More moves, by the level at which each is learned. These never push out another by themselves'),
    forms: z
      .array(form)
      .min(1)
      .refine(
        (forms) => forms.every(({ level }, index) => (index === 0 ? level === 1 : level > forms[index - 1]!.level)),
        'the first form is at level 1, and each later one is higher',
      ),
    drops: z.array(field.drop(defined)).default([]),
  })
}
