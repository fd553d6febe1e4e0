import { z } from 'zod'
import type { Player } from '../../engine/entities/player'
import { playerData } from '../../engine/saving/saved-data'
import type { Food } from '../../minecraft/food'

export const FULL = 20

/**
 * Vanilla's exhaustion for a block travelled, a point of health regained, or one of the others. Healing costs half as
 * much as there, since a trainer is hurt far more often.
 */
const EFFORT = { sprint: 0.1, swim: 0.01, jump: 0.05, sprintJump: 0.2, dig: 0.005, blow: 0.1, heal: 3, sickness: 0.005 }
const EXHAUSTION_PER_POINT = 4

/** The food bar. Effort uses up saturation first, and then food. */
export const HUNGER = playerData({
  name: 'hunger',
  schema: z
    .object({ food: z.number().default(FULL), saturation: z.number().default(5), exhaustion: z.number().default(0) })
    .prefault({}),
})

export function exert(player: Player, effort: keyof typeof EFFORT, amount = 1): void {
  HUNGER.of(player).exhaustion += EFFORT[effort] * amount
}

/** Pays for the effort so far. */
export function digest(player: Player): void {
  const hunger = HUNGER.of(player)
  if (hunger.exhaustion < EXHAUSTION_PER_POINT) return
  hunger.exhaustion -= EXHAUSTION_PER_POINT
  if (hunger.saturation > 0) hunger.saturation = Math.max(0, hunger.saturation - 1)
  else hunger.food = Math.max(0, hunger.food - 1)
}

export function feed(player: Player, { points, saturation }: Food): void {
  const hunger = HUNGER.of(player)
  hunger.food = Math.min(FULL, hunger.food + points)
  hunger.saturation = Math.min(hunger.food, hunger.saturation + saturation)
}
