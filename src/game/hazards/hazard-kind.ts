import type { Hazard, HazardFormat } from '../../content/hazard-schema'
import type { Rules } from '../../content/rules-schema'
import type { Zone } from '../../content/zones-schema'
import { attachment } from '../../core/attachment'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Span } from '../../minecraft/text'

/**
 * One kind of hazard. Each file of kinds/ exports a list of these, as `kinds`. The camp, depth, gear, the protecting
 * effect and the warning are seen to for all of them.
 */
export interface HazardKind<Keys = unknown> extends HazardFormat<Keys> {
  /** What it does to a player who is exposed to it, once they have been warned. */
  affect?(game: Game, exposure: Exposure<Keys>): void
  /** The ticks between two calls of `affect`, which are rounded up to a quarter of a second. By default a second. */
  interval?(hazard: Hazard<Keys>): number | undefined
  /** Its first words to an exposed player. What protects is added to them. */
  warning?(zone: Zone): Span | undefined
  /** By default `hazards.others` of rules.json. */
  timing?(rules: Rules['hazards']): Rules['hazards']['others']
  /** For one that acts through the body's temperature, where each piece of gear takes its share off. */
  readonly climate?: {
    readonly sign: 1 | -1
    /** How far from neutral it is, with the sun at this height, from 0 to 1. */
    strength(hazard: Hazard<Keys>, sun: number): number
  }
}

export interface Exposure<Keys = unknown> {
  readonly player: Player
  readonly zone: Zone
  readonly hazard: Hazard<Keys>
  /** How much of it gets to this depth, above 0 and up to 1. */
  readonly reach: number
}

const kindsIn = attachment((_: Game) => new Map<string, HazardKind>())

export function addHazardKind(game: Game, kind: HazardKind): void {
  if (kindsIn(game).has(kind.name)) throw new Error(`There is already a hazard named ${kind.name}`)
  kindsIn(game).set(kind.name, kind)
}

export function kindOfHazard(game: Game, hazard: Hazard | undefined): HazardKind | undefined {
  return hazard && kindsIn(game).get(hazard.kind)
}
