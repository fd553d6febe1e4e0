import { offset } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Entity } from '../../engine/entities/entity'
import { MAX_MOB_RADIUS } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { hasClearLine } from '../../engine/motion/collision'
import type { Weapon } from '../../engine/world/world-rules'
import { blockName } from '../../minecraft/block-states'
import { isSolid } from '../../minecraft/block-traits'
import { isFalling } from '../movement/air-state'
import { strike } from './blow'

/** Vanilla's 3 blocks, and slack for a creature that the player sees a moment late. */
const REACH = 4.5
const CREATIVE_REACH = 6.5
/** Clicking faster than this gains nothing. */
const SHORTEST_PAUSE = SECOND / 4
/** Any less, and a flurry of weak blows would do more than full ones. */
const MIN_CHARGE = 0.25
/** Only a blow with more charge than this can be critical, or gain from a sprint. */
const STRONG_CHARGE = 0.9
const SPRINT_KNOCKBACK = 1.75
const AIM = { reach: 3, step: 0.2 }

const lastAttackAt = new WeakMap<Player, number>()

export function weaponOf({ content }: Game, { inventory: { held }, world }: Player): Weapon {
  const weapon = held && content.items.get(held.item).weapon
  return world.rules.adjustWeapon?.(weapon) ?? weapon ?? content.rules.trainers.fist
}

export function canReach(player: Player, victim: Entity): boolean {
  const { world, eyes, mode } = player
  if (victim.distanceTo(eyes) > (mode === 'creative' ? CREATIVE_REACH : REACH)) return false
  return [victim.eyes, victim.middle].some((part) => hasClearLine(world, eyes, part))
}

export function attack(game: Game, player: Player, entityId: number): void {
  const { world } = player
  const mob = world.mobs.within(CREATIVE_REACH + MAX_MOB_RADIUS, player).find(({ id }) => id === entityId)
  const victim = mob ?? [...world.players].find(({ id, isVulnerable }) => id === entityId && isVulnerable)
  const rested = game.now - (lastAttackAt.get(player) ?? -Infinity)
  if (!victim?.isAlive || !game.mayHarm(player, victim) || rested < SHORTEST_PAUSE || !canReach(player, victim)) return

  // Vanilla's rules for the attack cooldown, Strength and Weakness.
  const weapon = weaponOf(game, player)
  const charge = Math.min(1, (rested * weapon.hits_per_second) / SECOND)
  if (charge < MIN_CHARGE) return
  lastAttackAt.set(player, game.now)
  const force = Math.max(0, weapon.damage + 3 * player.effectLevel('strength') - 4 * player.effectLevel('weakness'))
  const isStrong = charge > STRONG_CHARGE
  const leap = isStrong && isLeaping(player) ? game.rules.fighting.critical_hit : 1
  const critical = Math.max(leap, mob?.criticalMultiplier?.(player) ?? 1)
  const knockback = isStrong && player.isSprinting ? SPRINT_KNOCKBACK : charge
  const amount = force * critical * (0.2 + 0.8 * charge ** 2)
  if (!strike(game, player, victim, { amount, type: 'player_attack', from: player.position, knockback })) return
  if (critical > 1) game.events.emit('particles', { world, at: [victim.middle], name: 'crit', count: 20, spread: 0.4 })
  const sound = critical > 1 ? 'crit' : knockback > 1 ? 'knockback' : isStrong ? 'strong' : 'weak'
  game.playSound(player, `entity.player.attack.${sound}`)
}

/** Vanilla's conditions for a critical hit. Nobody falls in water or on a ladder. */
function isLeaping(player: Player): boolean {
  return isFalling(player) && !player.isSprinting && !player.ride && !player.effects.has('blindness')
}

/**
 * A client aims at the first thing in its way, even grass or the player's own creature, and then reports only a swing.
 * This carries such a swing on to the foe behind, so that one can fight in a bush and beside a companion.
 */
export function swingThrough(game: Game, player: Player): void {
  const { world, eyes, facing } = player
  const near = world.mobs
    .within(AIM.reach + MAX_MOB_RADIUS, player)
    .filter((mob) => mob.distanceTo(eyes) <= AIM.reach && mob.isAlive)
  if (near.every(({ owner: trainer }) => trainer)) return
  let isScreened = false
  for (let along = 0; along <= AIM.reach; along += AIM.step) {
    const at = offset(eyes, facing.x * along, facing.y * along, facing.z * along)
    const touched = near.filter((mob) => mob.distanceTo(at) === 0)
    const foe = touched.find(({ owner: trainer }) => !trainer)
    const block = world.blockHolding(at)
    isScreened ||= touched.some(({ owner: trainer }) => trainer) || !['air', 'water'].includes(blockName(block))
    if (foe && isScreened) attack(game, player, foe.id)
    if (foe ?? isSolid(block)) return
  }
}
