import { type Rung, floorSpec } from '../../content/raids/ladder'
import type { Raids } from '../../content/raids/raids-schema'
import type { Floor } from './floor'
import { fromLayout, generate } from './generate'
import { populate } from './populate'

export type Destination = Rung | 'tutorial'

/** Generates and populates. The tutorial takes its map from the content, and the rest from the ladder's first floor. */
export function planFloor(raids: Raids, destination: Destination, seed: number): Floor {
  const isTutorial = destination === 'tutorial'
  const spec = floorSpec(raids, isTutorial ? { biome: 0, floor: 1 } : destination)
  const map = isTutorial ? fromLayout(raids.tutorial) : generate(raids, spec, seed)
  return { seed, spec, map, ...populate(raids, spec, map, seed) }
}
