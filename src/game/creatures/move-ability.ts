import type { Content } from '../../content/content'
import { isAimed, type Move } from '../../content/move-schema'
import type { StagedStat } from '../../content/status-schema'
import { attachment } from '../../core/attachment'
import type { Ability, AbilityEffect, Shape } from '../../engine/abilities/ability'

/** A move of this power, or of none, sounds at its natural pitch, and a stronger one deeper. */
const PLAIN_POWER = 60
const POWER_PER_PARTICLE = 6

/** How far a dash follows its foe, as a multiple of the range from which it starts. */
const OVERSHOOT = 1.5

const abilitiesIn = attachment((_: Content) => new WeakMap<Move, Ability>())

/** Unless it has an area or dashes, a move strikes its target at once, and cannot be dodged. */
export function abilityOfMove(content: Content, move: Move): Ability {
  const known = abilitiesIn(content).get(move)
  if (known) return known
  const { id, name, type, range, cooldown, area } = move
  const { particle, sound } = content.types.get(type)!
  const power = move.power || PLAIN_POWER
  const ability: Ability = {
    id,
    name,
    trigger: { on: 'turn' },
    condition: isAimed(move)
      ? { range, cooldown, needsSight: true, radius: area?.aim === 'self' ? area.radius : undefined }
      : { cooldown },
    shape: shapeOf(content, move),
    warning: area?.warning ?? 0,
    effects: effectsOnFoe(move),
    ownEffects: effectsOnUser(move),
    sparesBystanders: true,
    look: {
      warningSound: area && 'entity.evoker.prepare_attack',
      sound: { name: sound, pitch: Math.sqrt(PLAIN_POWER / power) },
      particles: { name: particle, count: Math.ceil(power / POWER_PER_PARTICLE) },
    },
  }
  abilitiesIn(content).set(move, ability)
  return ability
}

/** The stats that a move raises or lowers, and by how much. */
export const stepsIn = (steps: Move['raises']): [StagedStat, number][] =>
  Object.entries(steps ?? {}) as [StagedStat, number][]

function shapeOf({ rules }: Content, move: Move): Shape {
  if (move.area) return { kind: 'circles', aim: move.area.aim, radius: move.area.radius, passesWalls: false }
  if (move.dashes) return { kind: 'dash', speed: rules.tactics.dash_speed, length: move.range * OVERSHOOT }
  return { kind: isAimed(move) ? 'target' : 'self' }
}

function effectsOnFoe({ type, power, drains, inflicts, lowers, chance }: Move): AbilityEffect[] {
  const effects: AbilityEffect[] = power > 0 ? [{ kind: 'damage', type, power, drain: drains }] : []
  if (inflicts) effects.push({ kind: 'status', status: inflicts, chance })
  for (const [stat, steps] of stepsIn(lowers)) effects.push({ kind: 'stage', stat, steps: -steps, chance })
  return effects
}

function effectsOnUser({ cures, heals, guards, raises }: Move): AbilityEffect[] {
  const effects: AbilityEffect[] = cures ? [{ kind: 'cure' }] : []
  if (heals) effects.push({ kind: 'heal', share: heals })
  if (guards) effects.push({ kind: 'guard', duration: guards })
  for (const [stat, steps] of stepsIn(raises)) effects.push({ kind: 'stage', stat, steps })
  return effects
}
