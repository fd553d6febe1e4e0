import { z } from 'zod'
import { registry } from '../../minecraft/registry'
import * as field from '../fields'

export type EnemyKind = z.output<ReturnType<typeof enemyKind>> & { id: string }
export type EnemyAttack = EnemyKind['attack']

/** A tile is two blocks wide, and walls may be one tile apart. */
export const WIDEST_BODY = 1.9

export function attack(defined: field.Defined) {
  const timing = {
    range: field.reach.describe('In blocks, from body to body'),
    windup: field.duration,
    cooldown: field.interval,
    sound: field.sound,
    effect: field.timedEffect(defined).optional(),
  }
  const missile = { looks_like: field.vanillaItem }

  return z.discriminatedUnion('style', [
    z.strictObject({ style: z.literal('melee'), ...timing }),
    z.strictObject({ style: z.literal('charge'), ...timing, speed: field.speed }),
    z.strictObject({ style: z.literal('slam'), ...timing, radius: field.radius }),
    z.strictObject({ style: z.literal('lob'), ...timing, ...missile, radius: field.radius, flight: field.interval }),
    z.strictObject({
      style: z.literal('shot'),
      ...timing,
      ...missile,
      speed: field.speed,
      fan: z
        .array(field.between(-360, 360))
        .min(1)
        .max(16)
        .default([0])
        .describe('One shot at each of these angles, in degrees'),
      radius: field.radius.optional().describe('Of its blast'),
    }),
  ])
}

/** Health and damage are in raid units. */
export const enemyKind = (defined: field.Defined) =>
  z
    .strictObject({
      name: field.displayName,
      model: field.model,
      scale: field.modelScale,
      holds: field.vanillaItem.optional(),
      health: field.points,
      damage: field.pointsOrNone,
      speed: field.speed.describe('In blocks a second'),
      keeps_away: field.distance.default(0).describe('It backs off from a foe who is nearer than this'),
      attack: attack(defined),
    })
    .refine((kind) => (registry.entitiesByName[kind.model]?.width ?? 0) * kind.scale <= WIDEST_BODY, {
      path: ['scale'],
      error: `a body over ${WIDEST_BODY} blocks wide cannot pass between walls`,
    })
