import { z } from 'zod'
import * as field from './fields'

/** The rank above every role. It is not in the file's list. */
export const OPERATOR = 'operator'

/** No role can have these, since they give and take a higher one. */
export const OPERATOR_ONLY: readonly string[] = ['op', 'deop']

/** Commands name these as their defaults, so every list has them, in this order. */
const STAFF_ROLES = ['moderator', 'admin']

export type Roles = z.output<ReturnType<typeof rolesSchema>>

export function rolesSchema(defined: field.Defined) {
  const permission = z
    .string()
    .overwrite((text) => text.trim().toLowerCase())
    .regex(/^([^\s.*/]+\.)*([^\s.*/]+|\*)$/, 'expected a permission, such as "kick", "cs.zone" or "whitelist.*"')
  return z.strictObject({
    $schema: z.string().optional(),
    roles: z
      .array(field.id)
      .max(32)
      .superRefine(checkOrder)
      .describe('From the lowest to the highest. Everyone starts in the first'),
    permissions: z
      .record(permission, field.reference('role', defined.role && [...defined.role, OPERATOR]))
      .superRefine(checkOperatorOnly)
      .default({})
      .transform((entries) => new Map(Object.entries(entries)))
      .describe('The lowest role that has a permission, where it is not the default'),
  })
}

function checkOrder(roles: string[], context: z.RefinementCtx): void {
  const complain = (message: string, ...path: number[]) => context.addIssue({ code: 'custom', path, message })
  roles.forEach((role, index) => {
    if (role === OPERATOR) complain(`"${OPERATOR}" is always above these roles, so leave it out`, index)
    else if (roles.indexOf(role) < index) complain(`"${role}" is listed twice`, index)
  })
  const [moderator = -1, admin = -1] = STAFF_ROLES.map((role) => roles.indexOf(role))
  if (moderator < 0 || admin < 0) complain('the list needs "moderator" and "admin", which commands have as defaults')
  else if (admin < moderator) complain('the lowest role comes first, so "admin" belongs after "moderator"', admin)
  else if (moderator === 0) complain('everyone starts in the first role, so put one such as "member" first', 0)
}

function checkOperatorOnly(permissions: Record<string, string>, context: z.RefinementCtx): void {
  for (const permission of OPERATOR_ONLY) {
    if ((permissions[permission] ?? OPERATOR) !== OPERATOR)
      context.addIssue({ code: 'custom', path: [permission], message: `only an operator can use /${permission}` })
  }
}
