import { type Rung, floorSpec, tutorialSpec } from '../../content/raids/ladder'
import type { Raids } from '../../content/raids/raids-schema'
import { Random } from '../../core/random'
import type { Floor } from './floor'
import { fromLayout, generate } from './generate'
import { populate } from './populate'
import { NoRoom } from './vacancies'

export type Destination = Rung | 'tutorial'

/** The content's checks leave room on most rolls, but cover can fall so that a crowded recipe has none. */
const MAX_ROLLS = 40

/** Generates and populates. The tutorial takes its map from the content. */
export function planFloor(raids: Raids, destination: Destination, seed: number): Floor {
  const isTutorial = destination === 'tutorial'
  const spec = isTutorial ? tutorialSpec(raids) : floorSpec(raids, destination)
  for (let roll = 1; ; roll++) {
    const rollSeed = roll === 1 ? seed : Random.seeded(seed).fork('roll', roll).seed
    const map = isTutorial ? fromLayout(raids) : generate(raids, spec, rollSeed)
    try {
      return { seed, spec, map, ...populate(raids, spec, map, rollSeed) }
    } catch (error) {
      if (!(error instanceof NoRoom) || roll === MAX_ROLLS) throw error
    }
  }
}
