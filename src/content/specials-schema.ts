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
    inflicts: field.timedEffect(defined).optional().describe('On the players that it strikes'),
  })

export type GuardianSpecial = z.output<ReturnType<typeof special>> & { readonly type: string }

export function specials<Entry extends z.output<ReturnType<typeof special>>>(entry: z.ZodType<Entry>) {
  return z.array(entry).refine((moves) => moves.some(({ aim }) => aim !== 'self'), {
    error: 'one special must aim at the target, or a guardian cannot answer a player on a pillar',
  })
}
