import { z } from 'zod'
import { registry } from '../minecraft/registry'
import * as field from './fields'
import { perksSchema } from './perks-schema'

export const ARMOR_SLOTS = ['head', 'chest', 'legs', 'feet'] as const

export type ItemsFile = z.output<ReturnType<typeof itemsSchema>>
export type Recipe = ItemsFile['recipes'][number]
export type CustomItem = z.output<ReturnType<typeof customItem>>

const gear = (defined: field.Defined) =>
  z.strictObject({
    armor: z.strictObject({ slot: field.oneOf('slot', ARMOR_SLOTS), points: z.int().min(0).max(20) }).optional(),
    weapon: field.weapon.optional(),
    held: perksSchema(defined).optional().describe('What it does for a creature that holds it'),
  })

const customItem = (defined: field.Defined) =>
  gear(defined).extend({
    name: field.displayName,
    looks_like: field.vanillaItem.describe('The vanilla item that a client draws. It also sets how many stack'),
    color: field.color.default('white'),
    lore: z.array(z.string().max(80)).max(8).default([]),
    dye: field.hexColor.optional(),
    glint: z.boolean().default(false),
    potion: field.timedEffect(defined).optional(),
    heals: field.points.optional().describe('Drinking it restores this much health'),
    mends: field.share.optional().describe('Using it gives a hurt creature this share of its health'),
    revives: field.share.optional().describe('Using it wakes a fainted creature, with this share of its health'),
    cures: z.boolean().optional().describe('Using it rids a creature of its statuses and lowered stats'),
    teaches: field.reference('move', defined.taught_move).optional().describe('Using it teaches a creature this move'),
    xp: z.int().min(1).max(1_000_000_000).optional().describe('Using it gives the lead creature this much XP'),
    orb: field.multiplier.optional().describe('It is thrown at creatures, with this catching power'),
  })

export function itemsSchema(defined: field.Defined) {
  const customId = field.id.refine((id) => !Object.hasOwn(registry.itemsByName, id), 'a vanilla item has this id')
  return z.strictObject({
    $schema: z.string().optional(),
    items: field.table(customItem(defined), customId),
    vanilla_gear: field.table(gear(defined), field.vanillaItem),
    recipes: z.array(recipeSchema(defined)),
  })
}

function recipeSchema(defined: field.Defined) {
  const item = field.reference('item', defined.item)
  return z
    .strictObject({
      pattern: z.array(z.string().min(1).max(3)).min(1).max(3).describe('Rows of letters; a space is an empty slot'),
      key: z.record(z.string().length(1), z.array(item).min(1)).describe('The items that each letter accepts'),
      result: field.itemCount(defined),
    })
    .superRefine(({ pattern, key }, context) => {
      pattern.forEach((row, index) => {
        const complain = (message: string) => context.addIssue({ code: 'custom', path: ['pattern', index], message })
        const stray = row.split('').find((letter) => letter !== ' ' && !Object.hasOwn(key, letter))
        if (stray) complain(`"${stray}" is not in the recipe's key`)
        if (row.length !== pattern[0]!.length) complain('every row must be as long as the first')
      })
    })
}
