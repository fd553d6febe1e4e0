import { z } from 'zod'
import type { Point } from '../../core/geometry'
import { DEGREES } from '../../engine/entities/entity'
import type { DamageSource } from '../../engine/entities/living-entity'
import { Mob } from '../../engine/entities/mob'
import { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { itemInUse, startUsing, stopUsing } from '../../engine/items/item-in-use'
import { playerData } from '../../engine/saving/saved-data'
import { colored } from '../../minecraft/text'
import { companionOf } from '../creatures/companions'

/** The ticks that a shield takes to come up. */
const RAISING_TICKS = 5

/** Shields never wear out, so this is what keeps one from being a wall. It is saved, or a login would mend it. */
export const SHIELD_ARM = playerData({
  name: 'shield_arm',
  schema: z
    .object({
      /** In the player's own playtime, as is `disabledUntil`. */
      restedAt: z.number().default(0),
      disabledUntil: z.number().default(0),
    })
    .prefault({}),
})

export function raiseShield(game: Game, player: Player, slot: number): void {
  if (ticksDisabled(player) > 0) showDisabled(game, player)
  else startUsing(game, player, slot, {})
}

export function lowerShield(player: Player): void {
  if (itemInUse(player)?.item === 'shield') stopUsing(player)
}

/** Returns whether their shield stops the blow. It does stop the one that knocks it aside. */
export function block(game: Game, player: Player, amount: number, source: DamageSource): boolean {
  const { from, attacker } = source
  if (!from || !attacker || !isShieldUp(game, player) || !isInFront(player, from)) return false
  player.lastFoughtAt = attacker.lastFoughtAt = game.now
  companionOf(player)?.defend(attacker)
  if (takeStrain(game, player, amount) && !isCleaving(game, source)) game.playSound(player, 'item.shield.block')
  else disable(game, player)
  return true
}

/** Tells their client, which forgets it along with a body. */
export function showDisabled(game: Game, player: Player): void {
  const ticks = ticksDisabled(player)
  if (ticks > 0) game.events.emit('itemCooldown', { to: player, item: 'shield', ticks })
}

const ticksDisabled = (player: Player): number => SHIELD_ARM.of(player).disabledUntil - player.playtime

function isShieldUp({ now }: Game, player: Player): boolean {
  const use = itemInUse(player)
  return use?.item === 'shield' && now - use.since >= RAISING_TICKS
}

/** Anywhere in the half circle that they face, however far up or down they look. */
function isInFront({ x, z, yaw }: Player, from: Point): boolean {
  return (from.z - z) * Math.cos(yaw / DEGREES) - (from.x - x) * Math.sin(yaw / DEGREES) > 0
}

/** Returns whether the arm still holds. */
function takeStrain({ rules }: Game, player: Player, amount: number): boolean {
  const { stops, recovers_in } = rules.fighting.shield
  const arm = SHIELD_ARM.of(player)
  const strain = Math.max(0, arm.restedAt - player.playtime) + (amount / stops) * recovers_in
  arm.restedAt = player.playtime + Math.min(strain, recovers_in)
  return strain < recovers_in
}

/** A blow of an axe, or anything from a boss. */
function isCleaving({ content }: Game, { attacker, type }: DamageSource): boolean {
  const isAxe = (item: string | undefined) => item !== undefined && content.items.get(item).looks_like.endsWith('_axe')
  if (attacker instanceof Mob) return attacker.isBoss || isAxe(attacker.holds)
  return attacker instanceof Player && type === 'player_attack' && isAxe(attacker.inventory.held?.item)
}

function disable(game: Game, player: Player): void {
  SHIELD_ARM.of(player).disabledUntil = player.playtime + game.rules.fighting.shield.disabled_for
  lowerShield(player)
  showDisabled(game, player)
  game.playSound(player, 'item.shield.break')
  game.actionBar(player, colored('red', 'Your shield is knocked aside'))
}
