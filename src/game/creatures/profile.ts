import type { Content } from '../../content/content'
import type { Line, Move } from '../../content/creatures-schema'
import { type MobProfile, sizeOf } from '../../engine/entities/mob-profile'
import { worthOf } from '../../zones/level-pressure'
import { formAt } from '../../zones/spawn-pool'

/** A client draws these on their side when they are out of water. */
const FLOPPING_MODELS = ['cod', 'salmon', 'tropical_fish']
const LEGGED_MODEL = 'axolotl'

/** What a creature of some line is like at some level. */
export interface CreatureProfile extends MobProfile {
  readonly line: Line
  readonly level: number
  readonly attack: number
  /** 1 at the usual speed stat. */
  readonly pace: number
  readonly moves: readonly Move[]
}

export function profileOf(line: Line, level: number, content: Content, extraScale = 1): CreatureProfile {
  const { growth, battle } = content.rules
  const form = formAt(line, level)
  const gain = gainAt(line, level, content)
  const scale = form.scale * extraScale
  const learned = Object.entries(line.moves)
    .filter(([, learnedAt]) => learnedAt <= level)
    .sort(([, a], [, b]) => a - b)
  return {
    line,
    level,
    name: form.name,
    habitat: line.habitat,
    types: line.types,
    xp: worthOf(line.xp_yield, level),
    model: form.model,
    scale,
    size: sizeOf(form.model, scale),
    maxHealth: maxHealthOf(line, level, content),
    attack: line.stats.attack * gain,
    defense: line.stats.defense * gain,
    pace: Math.sqrt(line.stats.speed / battle.usual_speed),
    moves: learned.slice(-growth.moves_known).map(([id]) => content.moves.get(id)!),
  }
}

/** Far cheaper than the whole profile. */
export function maxHealthOf(line: Line, level: number, content: Content): number {
  const { base, per_level } = content.rules.growth.health
  return Math.max(1, Math.round(base + per_level * level * line.stats.health * gainAt(line, level, content)))
}

export const hasLine = (profile: MobProfile): profile is CreatureProfile => 'line' in profile

/** A fish that follows its trainer on to land grows legs. */
export function ashore(profile: CreatureProfile): CreatureProfile {
  if (!FLOPPING_MODELS.includes(profile.model)) return profile
  const scale = profile.size.width / sizeOf(LEGGED_MODEL, 1).width
  return { ...profile, model: LEGGED_MODEL, scale, size: sizeOf(LEGGED_MODEL, scale) }
}

/** What its form multiplies the line's stats by. */
function gainAt(line: Line, level: number, { rules }: Content): number {
  return 1 + rules.growth.gain_per_form * line.forms.indexOf(formAt(line, level))
}
