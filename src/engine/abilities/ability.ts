import type { StagedStat, Status } from '../../content/status-schema'
import type { Point } from '../../core/geometry'
import type { Hit } from '../entities/living-entity'

/** A creature's move, a guardian's special, an enemy's attack or an arena's hazard. Times are in ticks. */
export interface Ability<Kind extends Shape = Shape> {
  /** Its cooldown is kept under this. */
  readonly id: string
  readonly name: string
  readonly trigger: Trigger
  readonly condition: Condition
  readonly shape: Kind
  /** How long its victims have to get away. The caster stands still meanwhile, and any circles are marked. */
  readonly warning: number
  /** On each victim, in order. */
  readonly effects: readonly AbilityEffect[]
  /** On the caster, as it strikes. */
  readonly ownEffects?: readonly AbilityEffect[]
  /** It reaches only those who are in the caster's fight. */
  readonly sparesBystanders?: boolean
  readonly look: Look
  /** How many times it strikes in a row, each after a warning of its own. By default once. */
  readonly times?: number
  /** How long the caster is winded afterwards. */
  readonly recovery?: number
}

export type Trigger =
  /** Its caster chooses it. */
  | { readonly on: 'turn' }
  | { readonly on: 'clock'; readonly every: number }
  | { readonly on: 'defeat'; readonly chance: number }

export interface Condition {
  readonly cooldown?: number
  /** The most space between the caster and its target. */
  readonly range?: number
  readonly needsSight?: boolean
  /** The target must be within this of the caster's feet. */
  readonly radius?: number
  /** The share of its health that the caster must be down to. */
  readonly belowHealth?: number
}

/** Whom it reaches. Speeds are in blocks a second. */
export type Shape =
  /** The target. With a `reach`, it misses one who has got further off than that, or out of sight. */
  | { readonly kind: 'target'; readonly reach?: number }
  /** Nobody. It has only its own effects. */
  | { readonly kind: 'self' }
  /** The target, after a rush that follows it. */
  | { readonly kind: 'dash'; readonly speed: number; readonly length: number }
  | Circles
  /** The first in the way of a run at where the target stood. */
  | { readonly kind: 'charge'; readonly speed: number; readonly length: number }
  | Shot
  /** A bomb that goes over walls, and whose landing place is marked while it flies. */
  | { readonly kind: 'lob'; readonly item: string; readonly radius: number; readonly flight: number }

export interface Circles {
  readonly kind: 'circles'
  /** One round the caster or the target, a row from the one to the other, or a few near the target. */
  readonly aim: 'self' | 'target' | 'line' | 'scatter'
  readonly radius: number
  readonly passesWalls: boolean
}

export interface Shot {
  readonly kind: 'shot'
  readonly item: string
  readonly speed: number
  readonly length: number
  /** One at each of these angles, in degrees. */
  readonly fan: readonly number[]
  /** Of its blast, if it has one. */
  readonly radius?: number
}

export type AbilityEffect = Outcome & {
  readonly only?: 'player' | 'mob'
  /** By default it is certain. */
  readonly chance?: number
}

type Outcome =
  /** The caster regains the share `drain` of what the victim loses. */
  | ({ readonly kind: 'damage'; readonly drain?: number } & Hit)
  | ({ readonly kind: 'effect' } & TimedEffect)
  | { readonly kind: 'status'; readonly status: Status }
  | { readonly kind: 'stage'; readonly stat: StagedStat; readonly steps: number }
  | { readonly kind: 'heal'; readonly share: number }
  | { readonly kind: 'guard'; readonly duration: number }
  | { readonly kind: 'cure' }

interface TimedEffect {
  readonly effect: string
  readonly duration: number
}

export interface Look {
  readonly warningSound?: string
  readonly sound?: { readonly name: string; readonly pitch: number }
  /** On a target, a trail to it and `count` round it. In a circle, `count` in all. */
  readonly particles?: { readonly name: string; readonly count: number }
  /** Something comes down on each circle during the warning, at this many blocks a tick. */
  readonly fallSpeed?: number
}

export interface Circle {
  readonly centre: Point
  readonly radius: number
}

/** One use of an ability, under way. */
export interface Cast {
  readonly ability: Ability
  /** Those that are marked now. */
  readonly circles: readonly Circle[]
  /** The tick at which its warning ends. */
  readonly landsAt: number
  readonly isRecovering: boolean
  /** Returns whether it is over. */
  tick(): boolean
}
