import type { Content } from '../../content/content'
import type { Line } from '../../content/creatures-schema'
import type { BLANKS, Character, Rank, TrainerCharacter } from '../../content/people-schema'
import { hasRole, type ZoneRole } from '../../content/zone-role'
import type { Zone } from '../../content/zones-schema'
import { attachment } from '../../core/attachment'
import { lerp } from '../../core/geometry'
import { guardianOf } from '../../zones/guardian-rules'
import { hazardLabel } from '../../zones/labels'
import { commonestFirst } from '../../zones/spawn-pool'
import { spawnPoolsOf } from '../creatures/spawner'

/** Someone whom the content puts in a zone. */
export interface Resident<Kind extends Character = Character> {
  /** With their title. */
  readonly name: string
  readonly zone: Zone
  readonly character: Kind
}

export interface Trainer extends Resident<TrainerCharacter> {
  readonly rank: Rank
  readonly team: readonly { readonly line: Line; readonly level: number }[]
}

/** A zone has no warden, or no trainers, if no character fits it. */
export interface ZoneCast {
  readonly warden: Resident | undefined
  /** One of each rank. */
  readonly trainers: readonly Trainer[]
}

/** By zone id. It follows from the content alone, and a zone that is added at the end changes nobody else. */
export const castOf = attachment((content: Content): ReadonlyMap<string, ZoneCast> => {
  const { names, wardens, trainers, ranks } = content.people
  const [nextWarden, nextTrainer] = [dealerOf(wardens, content), dealerOf(trainers, content)]
  let named = 0
  const resident = <Kind extends Character>(zone: Zone, character: Kind | undefined) =>
    character && { zone, character, name: `${character.title} ${names[named++ % names.length]!}` }

  const castIn = (zone: Zone): ZoneCast => ({
    warden: resident(zone, nextWarden(zone)),
    trainers: [...ranks.values()].flatMap((rank) => {
      const team = teamFor(zone, rank, content)
      const trainer = team.length > 0 && resident(zone, nextTrainer(zone))
      return trainer ? { ...trainer, rank, team } : []
    }),
  })
  return new Map(content.zones.map((zone) => [zone.id, castIn(zone)]))
})

export function traderOf({ people: { trader }, zones, start_zone }: Content): Resident {
  return { name: `${trader.title} ${trader.name}`, zone: zones.find(({ id }) => id === start_zone)!, character: trader }
}

/** Fills the blanks in what is said in a zone, or about it. */
export function wordsAbout(zone: Zone, words: string, content: Content): string {
  const blanks: Record<(typeof BLANKS)[number], string> = {
    zone: zone.name,
    hazard: zone.hazard ? hazardLabel(zone.hazard) : 'weather',
    guardian: guardianOf(zone, content)?.name ?? 'the guardian',
  }
  return words.replaceAll(/\{(\w+)\}/g, (_, blank: keyof typeof blanks) => blanks[blank])
}

/** Of the characters that fit a zone, it gives the one that has been dealt least, and of those the first. */
function dealerOf<Kind extends { fits: ZoneRole }>(characters: Map<string, Kind>, content: Content) {
  const dealt = new Map<Kind, number>()
  const timesOf = (character: Kind) => dealt.get(character) ?? 0
  return (zone: Zone): Kind | undefined => {
    const fitting = [...characters.values()].filter(({ fits }) => hasRole(zone, fits, content))
    const [chosen] = fitting.sort((a, b) => timesOf(a) - timesOf(b))
    if (chosen) dealt.set(chosen, timesOf(chosen) + 1)
    return chosen
  }
}

/** The rarest of them is the strongest, and comes out last. */
function teamFor(zone: Zone, { team, lines, levels }: Rank, content: Content): Trainer['team'] {
  const pool = commonestFirst(spawnPoolsOf(content).get(zone.id)!)
  const chosen = lines === 'commonest' ? pool.slice(0, team) : pool.slice(-team)
  return chosen.map((line, place) => {
    const inBand = lerp(...levels, chosen.length > 1 ? place / (chosen.length - 1) : 1)
    return { line, level: Math.round(lerp(...zone.levels, inBand)) }
  })
}
