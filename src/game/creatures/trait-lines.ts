import type { Content } from '../../content/content'
import { type Stat, STATS } from '../../content/perks-schema'
import { clamp } from '../../core/geometry'
import { capitalized, colored, type Text } from '../../minecraft/text'
import type { CreatureProfile } from './profile'
import type { Creature } from './trainer'
import { bornFactor, MAX_IV, natureOf, PLAIN, type Traits } from './traits'

const BARS = 16
/** From the smallest to the largest. Each has an equal part of the range of sizes. */
const BUILDS = ['Tiny', 'Small', 'Medium', 'Large', 'Huge']

/**
 * A row for each stat: a bar for its individual value, and what that and its nature add at any level. A star marks where
 * it is better born than all of its `kin`.
 */
export function statLines(profile: CreatureProfile, kin: readonly Creature[], content: Content): Text[] {
  const { traits, maxHealth, attack, defense, speed } = profile
  const values = { health: maxHealth, attack, defense, speed }
  const best = bestStats(traits, kin, content)
  return STATS.map((stat) => {
    const filled = Math.round((BARS * traits.ivs[stat]) / MAX_IV)
    const percent = Math.round(100 * (bornFactor(traits, stat, content) - 1))
    return [
      colored('green', '|'.repeat(filled)),
      colored('dark_gray', '|'.repeat(BARS - filled)),
      ` ${capitalized(stat)} ${Math.round(values[stat])}`,
      percent === 0 ? '' : colored(percent > 0 ? 'green' : 'red', ` ${percent > 0 ? '+' : ''}${percent}%`),
      best.includes(stat) ? colored('gold', ` ★ best of your ${kin.length + 1}`) : '',
    ]
  })
}

/** The stats in which these traits beat those of every one of `kin`. With no kin, there are none. */
export function bestStats(traits: Traits, kin: readonly Creature[], content: Content): Stat[] {
  return STATS.filter((stat) => {
    const own = bornFactor(traits, stat, content)
    return kin.length > 0 && kin.every((other) => bornFactor(other.traits ?? PLAIN, stat, content) < own)
  })
}

/** Such as `Large, Fierce (+Attack, -Health)`. */
export function describeCharacter(traits: Traits, content: Content): string {
  const nature = natureOf(traits, content)
  const leanings = [
    nature?.raises && `+${capitalized(nature.raises)}`,
    nature?.lowers && `-${capitalized(nature.lowers)}`,
  ].filter(Boolean)
  const temper = nature && (leanings.length > 0 ? `${nature.name} (${leanings.join(', ')})` : nature.name)
  return [traits.isShiny && 'Shiny', buildOf(traits, content), temper].filter(Boolean).join(', ')
}

function buildOf({ size }: Traits, { traits }: Content): string {
  const [least, most] = traits.size
  const share = most > least ? (size - least) / (most - least) : 0.5
  return BUILDS[clamp(Math.floor(share * BUILDS.length), 0, BUILDS.length - 1)]!
}
