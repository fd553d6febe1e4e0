import type { Hazard } from '../../content/hazard-schema'
import type { Rules } from '../../content/rules-schema'
import { progress } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { allOf } from '../../engine/wording'
import { capitalized } from '../../minecraft/text'
import type { ZoneMatch } from '../../zones/layout'

export interface Protection {
  readonly worn: readonly string[]
  readonly effects: { has(effect: string): boolean }
  readonly shelter?: Shelter
}

/** Something that keeps one kind of hazard from a player for now. `by` names it. */
export interface Shelter {
  readonly kind: string
  readonly by: string
}

const shelters = new WeakMap<Player, Shelter | undefined>()

export const shelterOf = (player: Player): Shelter | undefined => shelters.get(player)

export function setShelter(player: Player, shelter: Shelter | undefined): void {
  shelters.set(player, shelter)
}

export function protectionOf(player: Player): Protection {
  return { worn: player.inventory.worn, effects: player.effects, shelter: shelterOf(player) }
}

/** Names the effect or the shelter that keeps all of a hazard off, if one does. */
export function wardAgainst({ kind, effect }: Hazard, { effects, shelter }: Protection): string | undefined {
  if (effect !== undefined && effects.has(effect)) return effect.replaceAll('_', ' ')
  return shelter?.kind === kind ? shelter.by : undefined
}

/** The share of the hazard's gear that is worn. */
export function shareWorn({ gear }: Hazard, { worn }: Protection): number {
  return gear.filter((piece) => worn.includes(piece)).length / Math.max(1, gear.length)
}

/** How much of its zone's hazard reaches a place, from 0 to 1. */
export function hazardReach(tag: ZoneMatch, rules: Rules['hazards']): number {
  return tag.rule === 'cave' ? 1 : outdoors(tag, rules)
}

export function outdoors({ depth }: ZoneMatch, { fade_depth: [whole, gone] }: Rules['hazards']): number {
  return 1 - progress(depth, whole, gone)
}

export function describeProtection(game: Game, hazard: Hazard): string {
  const remedies = remediesFor(game, hazard)
  return remedies ? `To be safe, ${remedies}.` : 'Nothing protects from it.'
}

/** Such as `wear Hide Hood and Hide Boots, or have Fire Resistance`. Empty if nothing protects. */
export function remediesFor({ content }: Game, { gear, effect }: Hazard): string {
  const remedies = [
    gear.length > 0 && `wear ${allOf(gear.map((piece) => content.items.get(piece).name))}`,
    effect && `have ${effect.split('_').map(capitalized).join(' ')}`,
  ]
  return remedies.filter(Boolean).join(', or ')
}
