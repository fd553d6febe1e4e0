import type { Content } from '../../content/content'
import type { GuardianSpecial } from '../../content/specials-schema'
import type { Ability } from '../../engine/abilities/ability'
import type { GuardianPlan } from '../../zones/guardian-rules'

const PARTICLES_PER_BLOCK = 20

/** Circles are marked, and whoever is still in one at the end is struck, whatever lies between. */
export function abilityOfSpecial({ types }: Content, guardian: GuardianPlan, special: GuardianSpecial): Ability {
  const { name, aim, radius, warning, type, power, inflicts, times } = special
  const { particle, sound } = types.get(type)!
  return {
    id: name,
    name,
    trigger: { on: 'turn' },
    condition: aim === 'self' ? { radius } : {},
    shape: { kind: 'circles', aim, radius, passesWalls: true },
    warning,
    times,
    effects: [
      { kind: 'damage', only: 'player', type, power },
      { kind: 'damage', only: 'mob', type, power: power * guardian.specialsOnCreatures },
      ...(inflicts ? [{ kind: 'effect', only: 'player', ...inflicts } as const] : []),
    ],
    look: {
      warningSound: 'entity.warden.sonic_charge',
      sound: { name: sound, pitch: 0.6 },
      particles: { name: particle, count: Math.ceil(radius * PARTICLES_PER_BLOCK) },
    },
  }
}
