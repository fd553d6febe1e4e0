import type { Game } from '../game'
import { damage } from './damage'
import { addEffectKind, type EffectKind } from './effects'

/** With vanilla's numbers. */
export function addVanillaEffects(game: Game): void {
  const kinds: Record<string, EffectKind> = {
    instant_health: { apply: (target, amplifier) => target.heal(4 * 2 ** amplifier) },
    instant_damage: { apply: (target, amplifier) => damage(game, target, 6 * 2 ** amplifier, { type: 'magic' }) },
    regeneration: { interval: 50, apply: (target) => target.heal(1) },
    wither: { interval: 40, apply: (target) => damage(game, target, 1, { type: 'wither' }) },
    // It stops at half a heart.
    poison: {
      interval: 25,
      apply: (target) => damage(game, target, Math.min(1, target.health - 1), { type: 'magic' }),
    },
  }
  for (const [effect, kind] of Object.entries(kinds)) addEffectKind(game, effect, kind)
}
