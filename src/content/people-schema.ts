import { z } from 'zod'
import { unknownId } from '../core/content-problems'
import { PROFESSIONS } from '../minecraft/villagers'
import { drawingToStandIn } from './drawing'
import * as field from './fields'
import { zoneRole } from './zone-role'

/** The trader, trainers and wardens, and their quests. world/people.json says what each number means. */
export type People = z.output<ReturnType<typeof peopleSchema>>

type Entry<Table> = Table extends Map<string, infer Value> ? Value : never
export type Character = z.output<typeof character>
export type TrainerCharacter = Entry<People['trainers']>
export type Rank = Entry<People['ranks']>
export type QuestPlan = Entry<People['quests']>
export type Pay = QuestPlan['reward']

/** What a person's words may hold in braces. */
export const BLANKS = ['zone', 'hazard', 'guardian'] as const

const words = z
  .string()
  .trim()
  .min(1)
  .max(240)
  .superRefine((text, context) => {
    for (const [, blank] of text.matchAll(/\{(.*?)\}/g))
      if (!BLANKS.some((known) => known === blank)) context.addIssue(unknownId('blank', blank!, BLANKS))
  })

const character = z.strictObject({
  title: field.displayName,
  profession: field.oneOf('profession', PROFESSIONS).describe('It picks the hat and the apron'),
  holds: field.vanillaItem.optional(),
  says: z.array(words).min(1).max(16).describe('One for each time that they are spoken to, in turn'),
})

const amount = z.int().min(1).max(64)

const goal = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['see', 'catch', 'bring', 'beat_trainers']), count: amount }),
  z.strictObject({ kind: z.enum(['catch_counter', 'make_gear', 'beat_guardian']) }),
  z.strictObject({ kind: z.literal('endure'), time: field.interval }),
])

export function peopleSchema(defined: field.Defined) {
  const item = field.reference('item', defined.optional_item)
  const offers = field.table(z.strictObject({ count: amount.default(1), price: amount }), item)
  const pay = z.strictObject({
    wages: field.between(0, 100).default(0).describe("Money, as so many of the zone's wage"),
    items: z
      .array(z.strictObject({ item, count: amount.default(1) }))
      .max(8)
      .default([]),
  })
  return z.strictObject({
    $schema: z.string().optional(),
    currency: field.vanillaItem,
    wage: z.strictObject({ base: field.between(0.01, 64), per_level: field.between(0, 1) }),
    notice_distance: field.between(0, 32),
    homes: z.strictObject({ trader: drawingToStandIn, warden: drawingToStandIn, trainer: drawingToStandIn }),
    names: z.array(field.displayName).min(1),
    trader: character.extend({ name: field.displayName, most_per_drop: amount, sells: offers, buys: offers }),
    wardens: field.table(character.extend({ fits: zoneRole })),
    trainers: field.table(character.extend({ fits: zoneRole, on_losing: words, on_winning: words })),
    ranks: field.table(
      z.strictObject({
        team: z.int().min(1).max(6),
        lines: z.enum(['commonest', 'rarest']),
        levels: field
          .range(field.share)
          .describe("Of the first and the last of the team: 0 is the band's foot, and 1 its top"),
        prize: pay,
      }),
    ),
    rematch_pays_after: field.interval,
    quests: field.table(
      z.strictObject({ title: words, fits: zoneRole, goal, asks: words, thanks: words, reward: pay }),
    ),
  })
}
