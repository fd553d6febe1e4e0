import { registry } from './registry'

/** A seated player's feet hang this far below the seat. */
const LEGS = 0.6

/** Vanilla's passenger attachments, for the animals on which a client does not put a rider at the very top. */
const SEAT_HEIGHTS: Record<string, number> = {
  camel: 2,
  cat: 0.51,
  donkey: 1.11,
  elder_guardian: 2.35,
  fox: 0.64,
  frog: 0.38,
  goat: 1.11,
  guardian: 0.98,
  hoglin: 1.49,
  horse: 1.44,
  llama: 1.37,
  mule: 1.21,
  parrot: 0.46,
  phantom: 0.34,
  ravager: 2.26,
  skeleton_horse: 1.32,
  sniffer: 2.09,
  spider: 0.77,
  trader_llama: 1.37,
  turtle: 0.56,
  zoglin: 1.49,
  zombie_horse: 1.32,
}

/** How far above a mob's feet a client puts those of its rider. The seat grows with the scale, and the rider does not. */
export function riderHeightOn(model: string, scale: number): number {
  return Math.max(0, (SEAT_HEIGHTS[model] ?? registry.entitiesByName[model]!.height!) * scale - LEGS)
}
