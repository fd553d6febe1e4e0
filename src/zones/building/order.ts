import type { Point } from '../../core/geometry'
import type { Volume } from '../../core/volume'
import type { Place } from '../../world/chunk-area'
import type { BlockEdit } from '../../world/chunks/column'
import type { Mark, Structure } from '../../world/structure'

/** What a structure stands on: dry land, the sea's surface, or a cave's floor. */
export type Footing = 'land' | 'water' | 'cave'

/** A search for ground. It is plain data, so that a worker can carry it out. */
export interface FitOrder {
  readonly structure: Structure
  readonly ground: Footing
  /** Where its middle may be, best first. */
  readonly candidates: readonly Place[]
  /** Those of the cave in which it stands. On land, those of a cave to which a ladder must lead from its `shaft` mark. */
  readonly caveBiomes: readonly number[]
  /** Nothing in these may change. */
  readonly obstacles: readonly Volume[]
}

/** How to build a structure on the terrain as it was generated. */
export interface Fitting {
  /** The structure, and the ground that is levelled round it. */
  readonly box: Volume
  /** Where feet can be, just outside it. */
  readonly doorstep: Point
  readonly marks: readonly Mark[]
  /** From the bottom up. */
  readonly edits: readonly BlockEdit[]
  /** All that changes is in here, and it may be built only while that still holds the `natural` blocks. */
  readonly surroundings: Volume
  /** In the order of `eachBlockIn`. */
  readonly natural: Uint16Array
}
