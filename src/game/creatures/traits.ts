import { z } from 'zod'
import type { Content } from '../../content/content'
import type { Line } from '../../content/creatures-schema'
import { type Stat, STATS } from '../../content/perks-schema'
import type { Passive } from '../../content/traits-schema'
import { attachment } from '../../core/attachment'
import { sumOf } from '../../core/collections'
import { pickBy, Random } from '../../core/random'
import type { Game } from '../../engine/game'

export const MAX_IV = 31
/** The individual value that leaves a stat as its line has it. */
const PLAIN_IV = 16

export const savedTraits = z.object({
  /** A nature or a passive that the content no longer defines is kept, and does nothing. */
  nature: z.string().optional(),
  passive: z.string().optional(),
  ivs: z.record(z.enum(STATS), z.int()),
  /** Times the size of its form. */
  size: z.number(),
  isShiny: z.literal(true).optional(),
})

/** What a creature is born with, and keeps for life. */
export type Traits = Readonly<z.output<typeof savedTraits>>

/** Just what its line says, as a guardian is. */
export const PLAIN: Traits = { ivs: ivsFrom(() => PLAIN_IV), size: 1 }

const passivesIn = attachment((_: Content) => new Map<Line, Passive[]>())

/** For a creature that comes into the world now. */
export function newTraits({ gamerules, content, random }: Game, line: Line): Traits {
  return gamerules.creatureTraits ? rollTraits(line, content, random) : PLAIN
}

export function rollTraits(line: Line, content: Content, random: Random): Traits {
  const { natures, size, shiny_chance } = content.traits
  return {
    nature: pickBy(random.next(), [...natures.keys()]),
    passive: pickBy<Passive | undefined>(random.next(), passivesOf(line, content))?.id,
    ivs: ivsFrom(() => random.int(0, MAX_IV)),
    // The mean of two rolls makes giants and runts rare.
    size: Math.round(50 * (random.between(...size) + random.between(...size))) / 100,
    ...(random.chance(shiny_chance) && { isShiny: true }),
  }
}

/**
 * For one that was saved without any. They follow from its id, and lower no stat. It is no bigger than it was, so it
 * still fits where it did.
 */
export function belatedTraits(id: string, line: Line, content: Content): Traits {
  const random = Random.seeded(0).fork(id)
  const rolled = rollTraits(line, content, random)
  const natures = [...content.traits.natures.values()].filter(({ lowers }) => !lowers)
  const passives = passivesOf(line, content).filter(({ stats = {} }) => Object.values(stats).every((by) => by >= 1))
  return {
    ...rolled,
    nature: random.shuffled(natures)[0]?.id,
    passive: random.shuffled(passives)[0]?.id,
    ivs: ivsFrom(() => random.int(PLAIN_IV, MAX_IV)),
    size: Math.min(1, rolled.size),
  }
}

/** Those that a line can have. No starter shelters, so a zone's hazard is the same for every newcomer. */
export function passivesOf(line: Line, content: Content): Passive[] {
  const known = passivesIn(content).get(line)
  if (known) return known
  const isStarter = content.starters.lines.includes(line.id)
  const passives = [...content.traits.passives.values()].filter(
    ({ types, shelters }) => !(isStarter && shelters) && (types?.some((type) => line.types.includes(type)) ?? true),
  )
  passivesIn(content).set(line, passives)
  return passives
}

export const natureOf = ({ nature = '' }: Traits, { traits }: Content) => traits.natures.get(nature)

export const passiveOf = ({ passive = '' }: Traits, { traits }: Content) => traits.passives.get(passive)

/** What its individual value and its nature multiply a stat by. */
export function bornFactor(traits: Traits, stat: Stat, content: Content): number {
  const { iv_swing, nature_swing } = content.traits
  const nature = natureOf(traits, content)
  const leaning = Number(nature?.raises === stat) - Number(nature?.lowers === stat)
  return (1 + (iv_swing * (traits.ivs[stat] - PLAIN_IV)) / PLAIN_IV) * (1 + nature_swing * leaning)
}

export const ivTotal = ({ ivs }: Traits): number => sumOf(STATS, (stat) => ivs[stat])

function ivsFrom(next: () => number): Traits['ivs'] {
  return { health: next(), attack: next(), defense: next(), speed: next() }
}
