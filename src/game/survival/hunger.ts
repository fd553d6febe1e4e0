import type { Food } from '../../minecraft/food'

export const FULL = 20

/**
 * Vanilla's exhaustion for a block travelled, a point of health regained, or one of the others. Healing costs half as
 * much as there, since a trainer is hurt far more often.
 */
const EFFORT = { sprint: 0.1, swim: 0.01, jump: 0.05, sprintJump: 0.2, dig: 0.005, blow: 0.1, heal: 3, sickness: 0.005 }
const EXHAUSTION_PER_POINT = 4

/** The food bar. Effort uses up saturation first, and then food. */
export class Hunger {
  food = FULL
  saturation = 5
  private exhaustion = 0

  exert(effort: keyof typeof EFFORT, amount = 1): void {
    this.exhaustion += EFFORT[effort] * amount
  }

  /** Pays for the effort so far. */
  digest(): void {
    if (this.exhaustion < EXHAUSTION_PER_POINT) return
    this.exhaustion -= EXHAUSTION_PER_POINT
    if (this.saturation > 0) this.saturation = Math.max(0, this.saturation - 1)
    else this.food = Math.max(0, this.food - 1)
  }

  /** Lets the effort so far go unpaid. */
  rest(): void {
    this.exhaustion = 0
  }

  eat({ points, saturation }: Food): void {
    this.food = Math.min(FULL, this.food + points)
    this.saturation = Math.min(this.food, this.saturation + saturation)
  }
}
