import { registry } from './registry'

/** Status effects by the name that commands use, such as `fire_resistance`. */
export const EFFECT_IDS: ReadonlyMap<string, number> = new Map(
  registry.effectsArray.map(({ name, id }) => [name.replace(/\B[A-Z]/g, '_$&').toLowerCase(), id]),
)
