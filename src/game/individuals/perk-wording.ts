import type { Content } from '../../content/content'
import type { Circumstance, DamagePerk, Perks } from '../../content/perks-schema'
import { SECOND } from '../../core/time'
import { allOf } from '../../engine/wording'
import { capitalized, colored, type Text } from '../../minecraft/text'
import type { CreatureProfile } from '../creatures/profile'
import { passiveOf } from '../creatures/traits'

const CIRCUMSTANCE_WORDS: Record<Circumstance, string> = {
  day: 'by day',
  night: 'by night',
  underground: 'under the ground',
  in_water: 'in water',
  low_health: 'at low health',
  full_health: 'while unhurt',
}

/** For a creature's card: its passive and its held item, each with what it does. */
export function perkLines({ traits, held }: CreatureProfile, content: Content): Text[] {
  const passive = passiveOf(traits, content)
  const item = held === undefined ? undefined : content.items.get(held)
  const section = (heading: string, perks: Perks = {}) => [
    colored('light_purple', heading),
    ...describePerks(perks, content).map((line) => ` ${line}`),
  ]
  return [
    ...(passive ? section(`Ability: ${passive.name}`, passive) : []),
    ...(item ? section(`Holds: ${item.name}`, item.held) : []),
  ]
}

/** A short line for each. They are worked out from the numbers, so an edit to the content cannot outdate them. */
export function describePerks(perks: Perks, content: Content): string[] {
  const {
    stats = {},
    deals,
    takes,
    drains,
    thorns,
    regenerates,
    endures,
    inflicts,
    immune_to,
    xp,
    catching,
    shelters,
  } = perks
  const lines = [
    ...Object.entries(stats).map(([stat, times]) => `${change(times)} ${capitalized(stat)}`),
    deals && `Deals ${describeDamage(deals, content)}`,
    takes && `Takes ${describeDamage(takes, content)}`,
    drains && `Heals by ${percent(drains)} of the damage that it deals`,
    thorns && `Returns ${percent(thorns)} of a move's damage`,
    regenerates && `Heals ${percent(regenerates)} with each move that it uses`,
    endures && `Survives any blow from ${percent(endures)} health or more`,
    inflicts && `${percent(inflicts.chance)} of its hits inflict ${inflicts.status}`,
    immune_to && `Immune to ${allOf(immune_to)}`,
    xp && `Earns ${change(xp)} XP`,
    catching && `${change(catching)} power for your orbs`,
    shelters && `Keeps a zone's ${shelters.hazard.replaceAll('_', ' ')} from you for ${shelters.lasts / SECOND}s`,
  ]
  return lines.filter((line) => typeof line === 'string')
}

/** Such as `Leather and Apple`, if the item has a recipe. */
export function ingredientsOf(item: string, { recipes, items }: Content): string | undefined {
  const recipe = recipes.find(({ result }) => result.item === item)
  return recipe && allOf(Object.values(recipe.key).map(([first]) => items.get(first!).name))
}

function describeDamage({ times, type, when }: DamagePerk, { types }: Content): string {
  const kind = type && (types.get(type)?.name ?? type)
  const amount = times >= 1 ? `${percent(times - 1)} more` : `${percent(1 - times)} less`
  return [amount, kind, 'damage', when && CIRCUMSTANCE_WORDS[when]].filter(Boolean).join(' ')
}

const percent = (share: number): string => `${Number((100 * share).toFixed(1))}%`

const change = (times: number): string => `${times >= 1 ? '+' : ''}${percent(times - 1)}`
