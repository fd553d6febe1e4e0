import type { Zone } from '../../content/zones-schema'
import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Text } from '../../minecraft/text'

export interface Goal {
  /** Saved once the goal is met, so never rename one. */
  readonly id: string
  /** A few words, for the sidebar. */
  readonly title: string
  /** The zone that it is a step in taking. */
  readonly zone?: Zone
  /** It only leads up to another goal, so meeting it out of turn earns no praise. */
  readonly isPreparation?: boolean
  /** It is never saved as met, and is asked again once what met it is lost. */
  readonly canLapse?: boolean
  /** How to go about it. */
  hint(player: Player): Text
  isMet(player: Player): boolean
  /** Whether it is worth asking of them just now. By default it is. */
  readonly isDue?: (player: Player) => boolean
  /** Where to go, unless here will do. */
  place?(player: Player): Point | undefined
}
