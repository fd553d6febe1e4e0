import type { Habitat } from '../../content/creatures-schema'
import { registry } from '../../minecraft/registry'
import type { Outfit } from '../../minecraft/villagers'
import { FLY, type Gait, SWIM, WALK } from '../motion/gait'
import type { Size } from '../motion/hitbox'

const GAITS: Record<Habitat, Gait> = { land: WALK, water: SWIM, air: FLY }

/** What a mob looks like, and how it takes a blow. */
export interface MobProfile {
  readonly name: string
  readonly model: string
  /** For the model of a villager. */
  readonly outfit?: Outfit
  readonly scale: number
  readonly size: Size
  readonly habitat: Habitat
  readonly types: readonly string[]
  readonly maxHealth: number
  readonly defense: number
  /** What beating it is worth, before the rate and level pressure. */
  readonly xp: number
}

export function gaitOf({ habitat }: MobProfile): Gait {
  return GAITS[habitat]
}

export function sizeOf(model: string, scale: number): Size {
  const { width, height } = registry.entitiesByName[model]!
  return { width: width! * scale, height: height! * scale }
}
