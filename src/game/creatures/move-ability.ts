import type { Content } from '../../content/content'
import type { Move } from '../../content/creatures-schema'
import { attachment } from '../../core/attachment'
import type { Ability } from '../../engine/abilities/ability'

/** A move of this power sounds at its natural pitch, and a stronger one deeper. */
const PLAIN_POWER = 60
const POWER_PER_PARTICLE = 6

const abilitiesIn = attachment((_: Content) => new WeakMap<Move, Ability>())

/** A move strikes its target at once, and cannot be dodged. */
export function abilityOfMove(content: Content, move: Move): Ability {
  const known = abilitiesIn(content).get(move)
  if (known) return known
  const { id, name, type, power, range, cooldown } = move
  const { particle, sound } = content.types.get(type)!
  const ability: Ability = {
    id,
    name,
    trigger: { on: 'turn' },
    condition: { range, cooldown, needsSight: true },
    shape: { kind: 'target' },
    warning: 0,
    effects: [{ kind: 'damage', type, power }],
    look: {
      sound: { name: sound, pitch: Math.sqrt(PLAIN_POWER / power) },
      particles: { name: particle, count: Math.ceil(power / POWER_PER_PARTICLE) },
    },
  }
  abilitiesIn(content).set(move, ability)
  return ability
}
