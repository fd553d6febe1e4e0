import { z } from 'zod'
import * as field from './fields'

/** A guardian's telegraphed move. */
export const special = (defined: field.Defined) =>
  z.strictObject({
    name: field.displayName,
    aim: field
      .oneOf('aim', ['self', 'target', 'line', 'scatter'])
      .describe(
        'One circle round itself or its target, a row of them from the one to the other, or a few near the target',
      ),
    radius: z.number().min(1).max(12),
    warning: field.interval,
    power: field.points,
    on: field
      .oneOf('victim', ['foe', 'trainer'])
      .default('foe')
      .describe('Its target: whoever it is fighting, which is mostly a creature, or a player wherever they stand'),
    times: z.int().min(1).max(5).default(1).describe('How often it strikes in a row, each after a warning'),
    inflicts: field.timedEffect(defined).optional().describe('On the players that it strikes'),
  })

export type GuardianSpecial = z.output<ReturnType<typeof special>> & { readonly type: string }

/** Those of one guardian, which may leave their type to it. */
export const ownSpecials = (defined: field.Defined) =>
  specials(special(defined).extend({ type: field.reference('type', defined.type).optional() }))

export function specials<Entry extends z.output<ReturnType<typeof special>>>(entry: z.ZodType<Entry>) {
  return z.array(entry).refine((moves) => moves.some(({ aim }) => aim !== 'self'), {
    error: 'one special must aim at the target, or a guardian cannot answer a player on a pillar',
  })
}
