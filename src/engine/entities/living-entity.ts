import type { Point } from '../../core/geometry'
import type { DamageType } from '../combat/damage-types'
import { hasClearLine } from '../motion/collision'
import { Entity } from './entity'
import type { Player } from './player'

export interface ActiveEffect {
  readonly amplifier: number
  /** The game tick at which it ends, or Infinity. */
  readonly until: number
}

export interface DamageSource {
  readonly type: DamageType
  readonly attacker?: LivingEntity
  /** Where a blow or a shot comes from. Only such harm knocks a player back, or is stopped by a shield. */
  readonly from?: Point
  /** How hard it knocks back, where a plain blow is 1. */
  readonly knockback?: number
  /** It spilled over from a blow that was aimed at another. */
  readonly isSweep?: boolean
  /** An ability's blow. */
  readonly hit?: Hit
  /** A pulse of a burn or a poison, which is never the last blow, and keeps nobody in a fight. */
  readonly isLingering?: boolean
}

/** The caster turns this into damage. With no caster, the power is the damage. */
export interface Hit {
  readonly power: number
  /** From the type chart. */
  readonly type?: string
}

/** A player or a mob. `damage` and `addEffect` work on both alike. */
export abstract class LivingEntity extends Entity {
  abstract readonly name: string
  abstract readonly maxHealth: number
  abstract readonly isAlive: boolean
  abstract readonly isVulnerable: boolean
  /** A player themselves, or a mob's owner. */
  abstract readonly playerBehind: Player | undefined
  abstract health: number
  readonly effects = new Map<string, ActiveEffect>()
  /** False until its first effect or status. Most mobs never have one, and this spares each tick a look into their maps. */
  mayHaveEffects = false
  /** When it last dealt or took a blow. A player counts their mob's too. */
  lastFoughtAt = -Infinity

  /** What Speed and Slowness make of its pace. */
  get speedFactor(): number {
    return (1 + 0.2 * this.effectLevel('speed')) * Math.max(0, 1 - 0.15 * this.effectLevel('slowness'))
  }

  /** 0 without the effect, 1 for its first level, and so on. */
  effectLevel(effect: string): number {
    return (this.effects.get(effect)?.amplifier ?? -1) + 1
  }

  heal(amount: number): void {
    if (this.isAlive) this.health = Math.min(this.maxHealth, this.health + amount)
  }

  /** From its eyes or from its middle, so that a low roof shelters nobody. */
  canSee({ eyes }: Entity): boolean {
    return hasClearLine(this.world, this.eyes, eyes) || hasClearLine(this.world, this.middle, eyes)
  }
}
