import type { Content } from '../../content/content'
import type { Form, Line } from '../../content/creatures-schema'
import type { Move } from '../../content/move-schema'
import type { Perks, Stat } from '../../content/perks-schema'
import { type MobProfile, sizeOf } from '../../engine/entities/mob-profile'
import { worthOf } from '../../zones/level-pressure'
import { formAt } from '../../zones/spawn-pool'
import { knownMoves, type Schooling } from './learnset'
import type { Creature } from './trainer'
import { bornFactor, passiveOf, PLAIN, type Traits } from './traits'

/** A client draws these on their side when they are out of water. */
const FLOPPING_MODELS = ['cod', 'salmon', 'tropical_fish']
const LEGGED_MODEL = 'axolotl'

/** What sets a creature apart from others of its line and level. With none of it, it is plain. */
export type Individual = Pick<Creature, 'traits' | 'form' | 'held' | 'nickname'> & Schooling

/** What a creature of some line is like at some level. Its `name` is its nickname, or else its form's. */
export interface CreatureProfile extends MobProfile {
  readonly line: Line
  readonly level: number
  readonly form: Form
  readonly traits: Traits
  /** Its passive's, and its held item's. */
  readonly perks: readonly Perks[]
  readonly attack: number
  readonly speed: number
  /** 1 at the usual speed stat. */
  readonly pace: number
  readonly moves: readonly Move[]
}

export function profileOf(line: Line, level: number, content: Content, individual: Individual = {}): CreatureProfile {
  const { battle } = content.rules
  const { traits = PLAIN, nickname } = individual
  const form = formOf(line, level, individual)
  const gain = gainOf(line, form, content)
  const scale = form.scale * traits.size
  const speed = statOf('speed', line, content, individual)

  return {
    line,
    level,
    form,
    traits,
    perks: perksOf(individual, content),
    name: nickname ?? form.name,
    habitat: line.habitat,
    types: line.types,
    xp: worthOf(line.xp_yield, level),
    model: form.model,
    scale,
    size: sizeOf(form.model, scale),
    maxHealth: maxHealthOf(line, level, content, individual),
    attack: statOf('attack', line, content, individual) * gain,
    defense: statOf('defense', line, content, individual) * gain,
    speed,
    pace: Math.sqrt(speed / battle.usual_speed),
    moves: knownMoves(line, level, content, individual),
  }
}

/** Far cheaper than the whole profile. */
export function maxHealthOf(line: Line, level: number, content: Content, individual: Individual = {}): number {
  const { base, per_level } = content.rules.growth.health
  const gain = gainOf(line, formOf(line, level, individual), content)
  return Math.max(1, Math.round(base + per_level * level * statOf('health', line, content, individual) * gain))
}

/** The form of its level, short of the first that needs something which it has not had. */
export function formOf(line: Line, level: number, { form: reached = Infinity }: Individual): Form {
  const barred = line.forms.find(({ needs }, index) => needs && index > reached)
  return formAt(line, barred ? Math.min(level, barred.level - 1) : level)
}

export const hasLine = (profile: MobProfile): profile is CreatureProfile => 'line' in profile

/** A fish that follows its trainer on to land grows legs. */
export function ashore(profile: CreatureProfile): CreatureProfile {
  if (!FLOPPING_MODELS.includes(profile.model)) return profile
  const scale = profile.size.width / sizeOf(LEGGED_MODEL, 1).width
  return { ...profile, model: LEGGED_MODEL, scale, size: sizeOf(LEGGED_MODEL, scale) }
}

/** Before its form and level. */
function statOf(stat: Stat, line: Line, content: Content, individual: Individual): number {
  const born = line.stats[stat] * bornFactor(individual.traits ?? PLAIN, stat, content)
  return perksOf(individual, content).reduce((value, { stats }) => value * (stats?.[stat] ?? 1), born)
}

function perksOf({ traits = PLAIN, held }: Individual, content: Content): Perks[] {
  const ofItem = held === undefined ? undefined : content.items.get(held).held
  return [passiveOf(traits, content), ofItem].filter((perks) => perks !== undefined)
}

/** What a form multiplies the line's stats by. */
function gainOf(line: Line, form: Form, { rules }: Content): number {
  return 1 + rules.growth.gain_per_form * line.forms.indexOf(form)
}
