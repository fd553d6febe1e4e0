import { z } from 'zod'
import * as field from './fields'
import { statusId } from './status-schema'

export type Move = z.output<ReturnType<typeof moveSchema>> & { id: string }

/** Whether it is used on a foe, and not only on its user. */
export const isAimed = ({ power, inflicts, lowers }: Pick<Move, 'power' | 'inflicts' | 'lowers'>): boolean =>
  power > 0 || inflicts !== undefined || lowers !== undefined

export function moveSchema(defined: field.Defined) {
  const step = z.int().min(1).max(6).optional()
  const steps = z.strictObject({ attack: step, defense: step, speed: step })
  return z
    .strictObject({
      name: field.displayName,
      type: field.reference('type', defined.type),
      power: field.pointsOrNone.default(0),
      cooldown: field.interval,
      range: z.number().min(1).max(16).optional().describe('In blocks, from body to body'),
      area: z
        .strictObject({
          aim: field.oneOf('aim', ['self', 'target', 'line', 'scatter']),
          radius: field.between(1, 16),
          warning: field.interval,
        })
        .optional()
        .describe('It marks circles, and strikes the foes who are still in them after the warning'),
      dashes: z.boolean().optional().describe('Its user rushes up to the foe, and then strikes'),
      inflicts: statusId.optional(),
      lowers: steps.optional().describe("The steps by which it lowers the foe's stats"),
      chance: field.share.default(1).describe('That it inflicts its status, or lowers a stat'),
      drains: field.share.optional().describe('Its user regains this share of the damage'),
      raises: steps.optional().describe("The steps by which it raises its user's stats"),
      heals: field.share.optional().describe('Its user regains this share of its health'),
      cures: z.boolean().optional().describe('It rids its user of statuses and lowered stats'),
      guards: field.interval.optional().describe('Its user guards for this long'),
    })
    .superRefine((move, context) => {
      const complain = (key: string, message: string) => context.addIssue({ code: 'custom', path: [key], message })
      const isOnFoe = isAimed(move)
      if (!isOnFoe && ![move.raises, move.heals, move.cures, move.guards].some(Boolean))
        complain('power', 'a move needs a power, or one of inflicts, lowers, raises, heals, cures and guards')
      if (isOnFoe && move.range === undefined) complain('range', 'a move that is used on a foe needs a range')
      if (move.drains && !move.power) complain('drains', 'only a move with a power can drain')
      if (move.area && move.dashes) complain('dashes', 'a move cannot both dash and have an area')
      if (!isOnFoe && (move.area ?? move.dashes))
        complain(move.area ? 'area' : 'dashes', 'only a move that is used on a foe can have this')
    })
    .transform(({ range = Infinity, ...move }) => ({ ...move, range }))
}
