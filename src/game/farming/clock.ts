import { z } from 'zod'
import type { Point } from '../../core/geometry'
import { randomAt } from '../../core/random'
import type { Game } from '../../engine/game'
import { worldData } from '../../engine/saving/saved-data'
import { RANDOM_TICK_SPEED } from '../../engine/saving/world-state'
import { SECTION_CELLS } from '../../world/chunks/section'

/** It is rewritten only when the speed changes. */
const GROWTH_CLOCK = worldData({
  name: 'growth_clock',
  schema: z.object({ since: z.number(), reading: z.number(), speed: z.number() }).default(() => ({
    since: 0,
    reading: 0,
    speed: RANDOM_TICK_SPEED,
  })),
})

/**
 * The time that plants go by: the world's ticks, each counted `randomTickSpeed` times. So land that was not loaded catches
 * up at the speeds that held meanwhile.
 */
export function growthTime(game: Game): number {
  const { since, reading, speed } = GROWTH_CLOCK.of(game)
  const time = reading + (game.now - since) * speed
  const { randomTickSpeed } = game.gamerules
  if (randomTickSpeed !== speed) GROWTH_CLOCK.set(game, { since: game.now, reading: time, speed: randomTickSpeed })
  return time
}

/**
 * When a block's next random tick comes. Vanilla picks one of a section's blocks for each count of this clock. Here the
 * waits are as long and as uneven, but follow from the place and the time, so they are the same whenever they are worked out.
 */
export function randomTickAfter(time: number, { x, y, z }: Point): number {
  return time + 1 + Math.floor(-Math.log(1 - randomAt(time, x, y, z)) * SECTION_CELLS)
}

/** From 0 up to 1. The random tick at this time changes the block if this is less than its chance. */
export const rollAt = (time: number, { x, y, z }: Point): number => randomAt(~time, x, y, z)
