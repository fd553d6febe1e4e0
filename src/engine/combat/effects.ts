import { attachment } from '../../core/attachment'
import { EFFECT_IDS } from '../../minecraft/effects'
import type { LivingEntity } from '../entities/living-entity'
import type { Game } from '../game'

/** What the server does for an effect. One that only a client acts on, such as Night Vision, needs no kind. */
export interface EffectKind {
  /** Ticks between pulses, halved by each further level. With none, `apply` runs once and it does not last. */
  readonly interval?: number
  /** With none, it only lasts, for other rules to see. */
  readonly apply?: (target: LivingEntity, amplifier: number) => void
}

const kindsIn = attachment((_: Game) => new Map<string, EffectKind>())

export function addEffectKind(game: Game, effect: string, kind: EffectKind): void {
  if (kindsIn(game).has(effect)) throw new Error(`There is already an effect named ${effect}`)
  kindsIn(game).set(effect, kind)
}

export const isEffect = (game: Game, name: string): boolean => EFFECT_IDS.has(name) || kindsIn(game).has(name)

/** Vanilla's, and those that were added. */
export const effectNames = (game: Game): Set<string> => new Set([...EFFECT_IDS.keys(), ...kindsIn(game).keys()])

/** A weaker or shorter effect does not replace the one that is running. */
export function addEffect(game: Game, target: LivingEntity, effect: string, ticks: number, amplifier = 0): void {
  if (!target.isAlive) return
  const kind = kindsIn(game).get(effect)
  if (kind?.apply && kind.interval === undefined) return kind.apply(target, amplifier)
  const until = game.now + ticks
  const running = target.effects.get(effect)
  if (running && (running.amplifier - amplifier || running.until - until) >= 0) return
  target.effects.set(effect, { amplifier, until })
  target.mayHaveEffects = true
}

export function tickEffects(game: Game, target: LivingEntity): void {
  for (const [effect, { amplifier, until }] of target.effects) {
    const kind = kindsIn(game).get(effect)
    // One whose plugin is absent keeps the time that it has left.
    if (!isEffect(game, effect)) target.effects.set(effect, { amplifier, until: until + 1 })
    else if (game.now >= until) target.effects.delete(effect)
    else if (kind?.interval && game.every(Math.max(1, Math.floor(kind.interval / 2 ** amplifier))))
      kind.apply?.(target, amplifier)
  }
}
