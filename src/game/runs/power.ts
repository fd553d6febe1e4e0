import type { Content } from '../../content/content'
import { TOP_LEVEL } from '../../content/fields'
import type { Raids } from '../../content/raids/raids-schema'
import type { Rules } from '../../content/rules-schema'
import type { Bounty } from '../../engine/entities/mob'
import { MAX_HEALTH, type Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { Stack } from '../../engine/items/inventory'
import { MAIL } from '../../engine/items/mail'
import { teamOf } from '../creatures/trainer'
import { trainerLevel } from '../creatures/trainer-level'
import { shotDamageOf } from '../ranged/bows'
import { THROWN } from '../ranged/thrown'

/** In raid units. */
export interface Might {
  readonly attack: number
  readonly health: number
}

/** From raid units to the points in which all else is counted. */
export const toPoints = (units: number, { power }: Raids): number => (units * MAX_HEALTH) / power.player.health

/** What the best weapon and the best piece for each armour slot add. */
export function gearMight(stacks: readonly Stack[], { items, raids, rules }: Content): Might {
  const gear = stacks.map(({ item }) => items.get(item))
  const damages = gear.map(({ id, weapon }) => weapon?.damage ?? shotDamageOf(id, rules))
  const beyondFist = Math.max(0, ...damages.map((damage) => damage - rules.trainers.fist.damage))
  const best = new Map<string, number>()
  for (const { armor } of gear) if (armor) best.set(armor.slot, Math.max(armor.points, best.get(armor.slot) ?? 0))
  const armorPoints = [...best.values()].reduce((sum, points) => sum + points, 0)
  return { attack: beyondFist / toPoints(1, raids), health: armorPoints * raids.power.health_per_armor_point }
}

/** Gear counts wherever it is carried, and the strongest creature as the lead, so nothing is gained by hiding either. */
export function powerOf({ content }: Game, player: Player): number {
  const { inventory } = player
  const { attack_weight, health_weight, per_lead_level } = content.raids.power
  const gear = gearMight(
    [
      ...inventory.slots.filter((stack) => stack !== undefined),
      ...inventory.loose,
      ...MAIL.of(player),
      ...THROWN.of(player),
    ],
    content,
  )
  const level = Math.max(0, ...teamOf(player).map((creature) => creature.level))
  return (
    attack_weight * (gear.attack + level * per_lead_level.attack) +
    health_weight * (gear.health + level * per_lead_level.health)
  )
}

/** The level that an instance of this danger is meant for. */
export function levelFor(danger: number, { instances: { level } }: Rules): number {
  return Math.max(1, Math.min(TOP_LEVEL, Math.round(level.base + level.per_danger * (danger - 1))))
}

/** Enemies are scaled down to a weak party, and so is their XP. `level` is the one that the instance is meant for. */
export function instanceBounty(game: Game, trainer: Player, xp: number, level: number): Bounty {
  const own = trainerLevel(game, trainer)
  const band = { name: `a place for Lv ${level}`, levels: [level, level] as [number, number] }
  if (own >= level) return { xp, band }
  return {
    xp: (xp * own) / level,
    band,
    remark: `${Math.round((100 * own) / level)}% for a Lv ${own} trainer in ${band.name}`,
  }
}

/** The multipliers on enemies for a party with these powers. */
export function enemyScaling(powers: readonly number[], { power }: Raids): Might {
  const relative = powers.reduce((sum, each) => sum + each, 0) / powers.length / power.reference
  const crowd = 1 + power.health_per_extra_player * (powers.length - 1)
  return { health: (1 + power.health_per_power * relative) * crowd, attack: 1 + power.damage_per_power * relative }
}
