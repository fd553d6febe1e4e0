import type { Game } from '../engine/game'
import { groundItemsIn } from '../engine/items/ground-item'
import { middleOfChunk } from '../world/chunk-area'
import type { WorldStore } from './store/world-store'

const HALF_CHUNK = 8
/** In blocks, so that one can walk round the furthest build. */
const CLEARANCE = 32

/**
 * Draws the border in as far as the rules ask, but never past a stored chunk, a player or a dropped item. It reads no
 * chunk, so sea that was only seen holds it out until that has been dropped.
 */
export function fitBorder({ border, island }: Game, store: WorldStore): void {
  const { minRadius, radius } = border
  if (radius === minRadius) return
  const players = [...island.players].filter(({ mode }) => mode !== 'spectator')
  const furthest = [
    ...store.listChunks().map((chunk) => border.radiusAt(middleOfChunk(chunk)) + HALF_CHUNK),
    ...[...players, ...groundItemsIn(island)].map(({ position }) => Math.ceil(border.radiusAt(position))),
  ].reduce((a, b) => Math.max(a, b), 0)
  border.radius = furthest > minRadius ? Math.min(radius, furthest + CLEARANCE) : minRadius
}
