import { offset } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { blockName } from '../../minecraft/block-states'
import { isSolid } from '../../minecraft/block-traits'
import { colored } from '../../minecraft/text'
import type { Game } from '../../engine/game'
import { hasClearLine } from '../../engine/motion/collision'
import type { Player } from '../../engine/entities/player'
import { toPoints } from '../runs/power'
import { type Mob, MAX_MOB_RADIUS } from '../../engine/entities/mob'
import { hasLine } from '../creatures/profile'
import { blowShare, trainerLevel } from '../creatures/trainer-level'

/** Vanilla's 3 blocks, and slack for a creature that the player sees a moment late. */
const REACH = 4.5
const CREATIVE_REACH = 6.5
/** Clicking faster than this gains nothing. */
const SHORTEST_PAUSE = SECOND / 4
/** Any less, and a flurry of weak blows would do more than full ones. */
const MIN_CHARGE = 0.25
const KNOCKBACK = 0.5
const AIM = { reach: 3, step: 0.2 }

export function weaponOf({ content: { items, rules, raids } }: Game, { inventory: { held }, world }: Player) {
  const { fist } = rules.trainers
  const weapon = held && items.get(held.item).weapon
  if (!world.isInstance) return weapon ?? fist
  const { attack, hits_per_second } = raids.power.player
  const beyondFist = weapon ? weapon.damage - fist.damage : 0
  return { damage: toPoints(attack, raids) + beyondFist, hits_per_second: weapon?.hits_per_second ?? hits_per_second }
}

export function canReach(player: Player, mob: Mob): boolean {
  const { world, eyes, mode } = player
  if (mob.distanceTo(eyes) > (mode === 'creative' ? CREATIVE_REACH : REACH)) return false
  return [mob.eyes, mob.middle].some((part) => hasClearLine(world, eyes, part))
}

/** A trainer's own blow. Trainers cannot hurt each other, or each other's creatures. */
export function attack(game: Game, player: Player, entityId: number): void {
  const victim = player.world.mobs.within(CREATIVE_REACH + MAX_MOB_RADIUS, player).find(({ id }) => id === entityId)
  const rested = game.now - player.lastAttackAt
  if (!victim?.isAlive || victim.owner || rested < SHORTEST_PAUSE || !canReach(player, victim)) return

  // Vanilla's rules for the attack cooldown, Strength and Weakness.
  const { damage, hits_per_second } = weaponOf(game, player)
  const charge = Math.min(1, (rested * hits_per_second) / SECOND)
  if (charge < MIN_CHARGE) return
  const force = Math.max(0, damage + 3 * player.effectLevel('strength') - 4 * player.effectLevel('weakness'))
  const critical = victim.criticalMultiplier?.(player) ?? 1
  if (critical > 1)
    game.events.emit('particles', { world: victim.world, at: [victim.middle], name: 'crit', count: 20, spread: 0.4 })
  player.lastAttackAt = game.now
  player.hunger.exert('blow')
  player.companion?.attack(victim)
  game.playSound(player, charge === 1 ? 'entity.player.attack.strong' : 'entity.player.attack.weak')
  // Big bodies barely budge.
  victim.mover.knockBack(player, (KNOCKBACK * charge) / Math.max(1, victim.size.width * victim.size.height))
  const amount = force * critical * (0.2 + 0.8 * charge ** 2) * weighBlow(game, player, victim)
  victim.hurt({ type: 'player_attack', amount, attacker: player })
}

/** The share of a blow that tells. The player learns why, if it is not the whole. */
function weighBlow(game: Game, player: Player, { name, profile }: Mob): number {
  const share = hasLine(profile) ? blowShare(game, player, profile.level) : 1
  if (share < 1) {
    const reason = `${name} is far above your level (${trainerLevel(game, player)})`
    game.actionBar(player, colored('gray', `${reason}: your blows do ${Math.round(share * 100)}%`))
  }
  return share
}

/**
 * A client aims at the first thing in its way, even grass or the player's own creature, and then reports only a swing.
 * This carries such a swing on to the foe behind, so that one can fight in a bush and beside a companion.
 */
export function swingThrough(game: Game, player: Player): void {
  const { world, eyes, facing } = player
  const near = world.mobs.within(AIM.reach + MAX_MOB_RADIUS, player).filter(({ isAlive }) => isAlive)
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
