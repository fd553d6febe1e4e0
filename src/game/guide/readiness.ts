import type { Zone } from '../../content/zones-schema'
import { sumOf } from '../../core/collections'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Stack } from '../../engine/items/inventory'
import { untilReload } from '../../engine/until-reload'
import { type Material, suppliesFor, zonesInOrder } from '../../zones/progression'
import { teamOf } from '../creatures/trainer'
import { lastPostOf } from '../ending/progress'
import { guardiansIn, type Post } from '../guardians/posts'
import { hasBeaten } from '../guardians/waits'
import { knownItemsOf } from '../inventory/known-items'

// What suits a team, and what is really open to its trainer.

/** The zones that this world has, in the order in which a growing team suits them. The sea takes its turn like any. */
export const zonesToTake = untilReload(({ content, layout }): readonly Zone[] =>
  zonesInOrder({ ...content, sea_zone: '' }).filter((zone) => layout.sitesOf(zone)),
)

/** The level of the team's strongest, rested or not. Who leads just now says little. */
export function strengthOf({ content }: Game, player: Player): number {
  const able = teamOf(player).filter(({ line }) => content.lines.has(line))
  return Math.max(0, ...able.map(({ level }) => level))
}

/** Whether a place that is meant for this level would give the team less than its full XP. */
export function hasOutgrown(game: Game, player: Player, level: number): boolean {
  return strengthOf(game, player) > level + game.layout.data.level_pressure.free_levels
}

/** Whether to send them there. The last guardian's zone is never outgrown, since the ending lies behind it. */
export function isWorthTaking(game: Game, player: Player, zone: Zone): boolean {
  if (hasBeaten(player, zone)) return false
  if (hasOutgrown(game, player, zone.levels[1]) && zone.id !== lastPostOf(game)?.zone.id) return false
  return canDressFor(game, player, zone)
}

/** They have the zone's gear with them, or the effect that stands in for it, or nothing would protect them anyway. */
export function isEquippedFor(player: Player, { hazard }: Zone): boolean {
  if (!hazard || (hazard.effect !== undefined && player.effects.has(hazard.effect))) return true
  return hazard.gear.every((piece) => countCarried(player, piece) > 0)
}

/** Whether all that its gear still takes can be had now. Gear that they have had before may be in a chest. */
function canDressFor(game: Game, player: Player, zone: Zone): boolean {
  if (isEquippedFor(player, zone) || zone.hazard!.gear.every((piece) => knownItemsOf(player).has(piece))) return true
  const isDug = ({ guardians, wilds }: Material) => guardians.length + wilds.length === 0
  return lackedFor(game, player, zone).every((material) => isDug(material) || sourceOf(game, player, material))
}

/** The materials of a zone's gear, less what they carry. */
export function lackedFor({ content }: Game, player: Player, { hazard }: Zone): readonly Material[] {
  return suppliesFor(hazard?.gear ?? [], content, (item) => countCarried(player, item)).materials
}

/** Where to get a material now: the easiest guardian that is there for them, or the richest wilds within their strength. */
export function sourceOf(game: Game, player: Player, material: Material): { zone: Zone; post?: Post } | undefined {
  const guardians = guardiansIn(game)
  const isSafe = (zone: Zone) => game.layout.sitesOf(zone) && isEquippedFor(player, zone)
  const post = material.guardians
    .filter(isSafe)
    .flatMap((zone) => guardians.postOf(zone) ?? [])
    .find((each) => guardians.isReadyFor(each, player.uuid))
  const yieldOf = ({ levels, signature_drops }: Zone) =>
    levels[0] > strengthOf(game, player)
      ? 0
      : sumOf(signature_drops, ({ item, count, chance }) => (item === material.item ? count * chance : 0))
  const zone = post?.zone ?? material.wilds.filter(isSafe).sort((a, b) => yieldOf(b) - yieldOf(a))[0]
  return zone && { zone, post }
}

/** The hardest zone in which the team can train in safety. */
export function trainingGround(game: Game, player: Player): Zone | undefined {
  const strength = strengthOf(game, player)
  return zonesToTake(game).findLast((zone) => zone.levels[0] <= strength && isEquippedFor(player, zone))
}

/** What is being moved about in a window is still theirs. */
function countCarried({ inventory }: Player, item: string): number {
  const countIn = (stack: Stack | undefined) => (stack?.item === item ? stack.count : 0)
  return sumOf(inventory.slots, countIn) + sumOf(inventory.loose, countIn)
}
