import type { Content } from '../../content/content'
import type { Habitat, Line, Move } from '../../content/creatures-schema'
import { registry } from '../../minecraft/registry'
import { worthOf } from '../../zones/level-pressure'
import { formAt } from '../../zones/spawn-pool'
import type { Size } from '../../engine/entities/entity'
import { FLY, type Gait, SWIM, WALK } from '../../engine/motion/gait'

const GAITS: Record<Habitat, Gait> = { land: WALK, water: SWIM, air: FLY }

/** A client draws these on their side when they are out of water. */
const FLOPPING_MODELS = ['cod', 'salmon', 'tropical_fish']
const LEGGED_MODEL = 'axolotl'

/** What any mob looks like, and how it takes a blow. */
export interface MobProfile {
  readonly name: string
  readonly model: string
  readonly scale: number
  readonly size: Size
  readonly habitat: Habitat
  readonly types: readonly string[]
  readonly maxHealth: number
  readonly defense: number
  /** What beating it is worth, before the rate and level pressure. */
  readonly xp: number
}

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

export function gaitOf({ habitat }: MobProfile): Gait {
  return GAITS[habitat]
}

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

export function sizeOf(model: string, scale: number): Size {
  const { width, height } = registry.entitiesByName[model]!
  return { width: width! * scale, height: height! * scale }
}
