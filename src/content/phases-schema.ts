import { z } from 'zod'
import { isOpaqueCube } from '../minecraft/block-light'
import * as field from './fields'
import { ownSpecials } from './specials-schema'

export type PhaseEntry = z.output<ReturnType<typeof phase>>
export type Shield = z.output<typeof shield>

/** What changes in a guardian's fight, from the most health to the least. */
export const phases = (defined: field.Defined) =>
  z
    .array(phase(defined))
    .max(10, { abort: true })
    .superRefine((entries, context) =>
      entries.forEach(({ at_health, herd, shield }, index) => {
        const complain = (key: string, message: string) =>
          context.addIssue({ code: 'custom', path: [index, key], message })
        if (at_health >= (entries[index - 1]?.at_health ?? Infinity))
          complain('at_health', 'must be less than that of the phase before')
        if (shield?.until === 'herd' && !herd) complain('shield', 'a shield that lasts until "herd" needs a herd')
      }),
    )

const phase = (defined: field.Defined) =>
  z.strictObject({
    at_health: field.between(0.01, 1).describe('The share of its health at which it begins. With 1, from the start'),
    name: field.displayName,
    hint: z.string().trim().min(1).max(120).optional().describe('Tells players what to do about it'),
    specials: ownSpecials(defined).optional().describe('By default those that it had before'),
    special_every: field.interval.optional().describe('By default as before'),
    herd: herd(defined).optional(),
    shield: shield.optional(),
    ground: ground(defined).optional(),
    heals: field.share
      .default(0)
      .describe('The share of its health that it regains each second, while its herd or its shield stands'),
  })

const herd = (defined: field.Defined) =>
  z.strictObject({
    count: z.int().min(1).max(8),
    name: field.displayName.optional().describe("By default its form's"),
    species: field.reference('line', defined.line).optional().describe("By default the guardian's"),
    level: field.level.optional().describe("By default half the guardian's"),
    health_multiplier: field.multiplier.default(1).describe("Each one's health, as a multiple of a wild one's"),
    scale: field.between(0.5, 2.5).default(1),
  })

const shield = z.strictObject({
  until: field
    .oneOf('end of a shield', ['herd', 'seals', 'dodge'])
    .describe('It holds until the herd has fallen, a player has stepped on each seal, or a player dodges a special'),
  seals: z.int().min(2).max(8).default(3),
  stagger: field.duration.prefault('3s').describe('How long the guardian does nothing once it breaks'),
  returns_after: field.interval.optional().describe('By default it stays broken'),
})

const ground = (defined: field.Defined) =>
  z.strictObject({
    block: field.block('it must be a full, opaque block', isOpaqueCube).describe('What a patch looks like'),
    under: field
      .oneOf('place', ['trainers', 'guardian', 'specials'])
      .describe('A patch forms under each challenger, under the guardian, or in each circle that a special strikes'),
    radius: field.between(1, 6).default(2),
    every: field.interval.prefault('5s').describe('How often patches form, unless specials leave them'),
    warning: field.duration.prefault('1.5s').describe('How long a new patch is harmless'),
    lasts: field.interval.prefault('10s'),
    power: field.points.describe('Of its harm each second. For a player, that grows by as much with each second in it'),
    type: field.reference('type', defined.type).optional().describe("By default the guardian's first"),
    inflicts: field.timedEffect(defined).optional().describe('On the players that it harms'),
  })
