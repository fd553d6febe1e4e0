import { SECOND } from '../../core/time'
import { type BlockState, blockName } from '../../minecraft/block-states'
import { isHarmful, isHeatSource, isLava, isWater } from '../../minecraft/block-traits'
import { VOID_Y } from '../../world/terrain'
import type { DamageType } from '../../engine/events'
import { supportingBlock } from '../../engine/motion/clearance'
import type { Game } from '../../engine/game'
import { FULL_BREATH, MAX_HEALTH, type Player } from '../../engine/entities/player'
import { hurtPlayer } from '../../engine/combat/damage'
import { blocksTouching, isHeadUnderWater } from '../../engine/world/surroundings'

// Vanilla's numbers.
const DROWNING = { damage: 2, every: SECOND }
const BREATH_REGAINED = 4
const TOUCH_EVERY = SECOND / 2
/** The worst first. Only one hurts at a time. */
const DANGERS: { matches: (state: BlockState) => boolean; type: DamageType; amount: number; ignites?: number }[] = [
  { matches: isLava, type: 'lava', amount: 4, ignites: 15 * SECOND },
  { matches: (state) => /^(soul_)?fire$/.test(blockName(state)), type: 'in_fire', amount: 1, ignites: 8 * SECOND },
  { matches: isHeatSource, type: 'in_fire', amount: 1 },
  { matches: (state) => blockName(state) === 'cactus', type: 'cactus', amount: 1 },
]

/** Air, fire, thorns and the void. */
export function feelElements(game: Game, player: Player): void {
  if (player.y < VOID_Y) hurtPlayer(game, player, { type: 'out_of_world', amount: MAX_HEALTH })
  breathe(game, player)
  if (!player.isVulnerable) player.burnsFor = 0
  else if (game.every(TOUCH_EVERY, player)) touch(game, player)
}

function breathe(game: Game, player: Player): void {
  if (!player.isVulnerable || !isHeadUnderWater(player) || player.effects.has('water_breathing')) {
    player.breath = Math.min(FULL_BREATH, player.breath + BREATH_REGAINED)
  } else if (--player.breath <= -DROWNING.every) {
    player.breath = 0
    hurtPlayer(game, player, { type: 'drown', amount: DROWNING.damage })
  }
}

function touch(game: Game, player: Player): void {
  const around = blocksTouching(player)
  const harmful = around.filter(isHarmful)
  const danger = DANGERS.find(({ matches }) => harmful.some(matches))
  player.burnsFor = around.some(isWater) ? 0 : Math.max(player.burnsFor - TOUCH_EVERY, danger?.ignites ?? 0)
  const isOnMagma =
    player.onGround && !player.isSneaking && blockName(supportingBlock(player.world, player)) === 'magma_block'
  if (danger) hurtPlayer(game, player, { type: danger.type, amount: danger.amount })
  else if (isOnMagma) hurtPlayer(game, player, { type: 'hot_floor', amount: 1 })
  else if (player.burnsFor > 0 && game.every(SECOND, player)) hurtPlayer(game, player, { type: 'on_fire', amount: 1 })
}
