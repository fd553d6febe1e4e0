import { SECOND } from '../../core/time'
import type { Game } from '../game'
import { hasClearLine } from '../motion/collision'
import type { Player } from '../player'

/** Vanilla's 3 blocks, and slack for a creature that the player sees a moment late. */
const REACH = 4.5
const CREATIVE_REACH = 6.5
/** Wider than any body, measured from its feet. */
const SEARCH_RADIUS = 16
/** Clicking faster than this gains nothing. */
const SHORTEST_PAUSE = SECOND / 4
const KNOCKBACK = 0.5

export function weaponOf(game: Game, { inventory: { held } }: Player) {
  return (held && game.content.items.get(held.item).weapon) ?? game.rules.trainers.fist
}

/** A trainer's own blow. Trainers cannot hurt each other, or each other's creatures. */
export function attack(game: Game, player: Player, entityId: number): void {
  const { world, eyes } = player
  const victim = world.actors.within(SEARCH_RADIUS, player).find(({ id }) => id === entityId)
  const rested = game.now - player.lastAttackAt
  if (!victim?.isAlive || victim.trainer || rested < SHORTEST_PAUSE) return
  if (victim.distanceTo(eyes) > (player.gameMode === 'creative' ? CREATIVE_REACH : REACH)) return
  if (![victim.eyes, victim.middle].some((part) => hasClearLine(world, eyes, part))) return

  // Vanilla's rules for the attack cooldown, Strength and Weakness.
  const { damage, hits_per_second } = weaponOf(game, player)
  const charge = Math.min(1, (rested * hits_per_second) / SECOND)
  const force = Math.max(0, damage + 3 * player.effectLevel('strength') - 4 * player.effectLevel('weakness'))
  player.lastAttackAt = game.now
  player.companion?.attack(victim)
  game.playSound(player, charge === 1 ? 'entity.player.attack.strong' : 'entity.player.attack.weak')
  // Big bodies barely budge.
  victim.mover.knockBack(player, (KNOCKBACK * charge) / Math.max(1, victim.size.width * victim.size.height))
  victim.hurt({ type: 'player_attack', amount: force * (0.2 + 0.8 * charge ** 2), attacker: player })
}
