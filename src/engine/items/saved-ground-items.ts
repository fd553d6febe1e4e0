import { z } from 'zod'
import type { Game } from '../game'
import { savedPoint, worldData } from '../saving/saved-data'
import { GroundItem, groundItemsIn, itemOrigin } from './ground-item'
import { savedStack } from './saved-stack'

export const GROUND_ITEMS = worldData({
  name: 'ground_items',
  schema: z
    .array(z.object({ at: savedPoint, stack: savedStack, goneAt: z.number(), origin: itemOrigin.optional() }))
    .default([]),
})

export function restoreGroundItems(game: Game): void {
  for (const { at, stack, goneAt, origin } of GROUND_ITEMS.of(game))
    new GroundItem(game, game.island, at, stack, goneAt).origin = origin
}

export function captureGroundItems(game: Game): void {
  const items = [...groundItemsIn(game.island)].map(({ position, stack, goneAt, origin }) => ({
    at: position,
    stack,
    goneAt,
    origin,
  }))
  GROUND_ITEMS.set(game, items)
}

/** Whether any has come, gone or been partly taken since the last capture. One that has only rolled does not count. */
export function haveGroundItemsChanged(game: Game): boolean {
  const saved = GROUND_ITEMS.of(game)
  const items = [...groundItemsIn(game.island)]
  return items.length !== saved.length || items.some(({ stack }, index) => stack !== saved[index]!.stack)
}
