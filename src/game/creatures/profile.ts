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
export type Individual = Pick<Creature, 'traits' | 'form' | 'held' | 'nickname' | 'statTotal'> & Schooling

/** What a creature of some line is like at some level. Its `name` is its nickname, or else its form's. */
export interface CreatureProfile extends MobProfile {
  readonly line: Line
  readonly level: number
  readonly form: Form
  readonly traits: Traits
  readonly held: string | undefined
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
  const { traits = PLAIN, held, nickname } = individual
  const form = formOf(line, level, individual)
  const scale = form.scale * traits.size
  const speed = statOf('speed', line, level, content, individual)

  return {
    line,
    level,
    form,
    traits,
    held,
    perks: perksOf(individual, content),
    name: nickname ?? form.name,
    habitat: line.habitat,
    types: line.types,
    xp: worthOf(line.xp_yield, level),
    model: form.model,
    scale,
    size: sizeOf(form.model, scale),
    maxHealth: statOf('health', line, level, content, individual),
    attack: statOf('attack', line, level, content, individual),
    defense: statOf('defense', line, level, content, individual),
    speed,
    pace: Math.sqrt(speed / battle.usual_speed),
    moves: knownMoves(line, level, content, individual),
  }
}

/** Far cheaper than the whole profile. Only health grows with the level, and a new form adds no speed. */
export function statOf(stat: Stat, line: Line, level: number, content: Content, individual: Individual = {}): number {
  const { health, gain_per_form } = content.rules.growth
  const gain = 1 + gain_per_form * line.forms.indexOf(formOf(line, level, individual))
  const born =
    line.stats[stat] * evening(line, gain, content, individual) * bornFactor(individual.traits ?? PLAIN, stat, content)
  const own = perksOf(individual, content).reduce((value, { stats }) => value * (stats?.[stat] ?? 1), born)
  if (stat === 'speed') return own
  return stat === 'health' ? Math.max(1, Math.round(health.base + health.per_level * level * own * gain)) : own * gain
}

export function maxHealthOf(line: Line, level: number, content: Content, individual?: Individual): number {
  return statOf('health', line, level, content, individual)
}

/** The form of its level, short of the first that needs something which it has not had. */
export function formOf(line: Line, level: number, { form: reached = Infinity }: Individual): Form {
  const barred = line.forms.find(({ needs }, index) => needs && index > reached)
  return formAt(line, barred ? Math.min(level, barred.level - 1) : level)
}

/** Whether a profile that was made of this creature still describes it. */
export function isUpToDate({ line, level, form, held, name }: CreatureProfile, creature: Creature): boolean {
  return (
    level === creature.level &&
    held === creature.held &&
    form === formOf(line, level, creature) &&
    name === (creature.nickname ?? form.name)
  )
}

/** What its passive and its held item together multiply something by. */
export function perkFactor(profile: CreatureProfile | undefined, perk: 'xp' | 'catching'): number {
  return profile?.perks.reduce((factor, perks) => factor * (perks[perk] ?? 1), 1) ?? 1
}

export const hasLine = (profile: MobProfile): profile is CreatureProfile => 'line' in profile

/** A fish that follows its trainer on to land grows legs. */
export function ashore(profile: CreatureProfile): CreatureProfile {
  if (!FLOPPING_MODELS.includes(profile.model)) return profile
  const scale = profile.size.width / sizeOf(LEGGED_MODEL, 1).width
  return { ...profile, model: LEGGED_MODEL, scale, size: sizeOf(LEGGED_MODEL, scale) }
}

/** What brings the stats of a form, which has this `gain`, to the creature's `statTotal`. */
function evening({ stats }: Line, gain: number, { rules }: Content, { statTotal }: Individual): number {
  if (!statTotal) return 1
  return statTotal / ((stats.health + stats.attack + stats.defense) * gain + stats.speed * rules.duels.speed_weight)
}

function perksOf({ traits = PLAIN, held }: Individual, content: Content): Perks[] {
  const ofItem = held === undefined ? undefined : content.items.get(held).held
  return [passiveOf(traits, content), ofItem].filter((perks) => perks !== undefined)
}
