import { SECOND } from '../../core/time'
import { damage } from '../../engine/combat/damage'
import type { DamageType } from '../../engine/combat/damage-types'
import { MAX_HEALTH, type Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { supportingBlock } from '../../engine/motion/clearance'
import { named } from '../../engine/world/block-behaviours'
import { blocksTouching, isHeadUnderWater } from '../../engine/world/surroundings'
import { blockName, type BlockState, propertiesOf } from '../../minecraft/block-states'
import { isHarmful, isHeatSource, isLava, isWater } from '../../minecraft/block-traits'
import { VOID_Y } from '../../world/terrain'
import { BODY, FULL_BREATH } from './body'

// Vanilla's numbers.
const DROWNING = { damage: 2, every: SECOND }
const BREATH_REGAINED = 4
const TOUCH_EVERY = SECOND / 2
/** The worst first. Only one hurts at a time. */
const DANGERS: { matches: (state: BlockState) => boolean; type: DamageType; amount: number; ignites?: number }[] = [
  { matches: isLava, type: 'lava', amount: 4, ignites: 15 * SECOND },
  { matches: named(/^soul_fire$/), type: 'in_fire', amount: 2, ignites: 8 * SECOND },
  { matches: named(/^fire$/), type: 'in_fire', amount: 1, ignites: 8 * SECOND },
  { matches: (state) => isHeatSource(state) && blockName(state) === 'soul_campfire', type: 'in_fire', amount: 2 },
  { matches: isHeatSource, type: 'in_fire', amount: 1 },
  { matches: named(/^cactus$/), type: 'cactus', amount: 1 },
]

/** The tick in which each player last moved sideways. */
const lastWadedAt = new WeakMap<Player, number>()

/** A berry bush scratches only those who push through it. */
export function noteWading(game: Game, player: Player): void {
  lastWadedAt.set(player, game.now)
}

/** Air, fire, thorns and the void. */
export function feelElements(game: Game, player: Player): void {
  if (player.y < VOID_Y) damage(game, player, MAX_HEALTH, { type: 'out_of_world' })
  breathe(game, player)
  if (!player.isVulnerable) BODY.of(player).burnsFor = 0
  else if (game.every(TOUCH_EVERY, player)) touch(game, player)
}

function breathe(game: Game, player: Player): void {
  const body = BODY.of(player)
  if (!player.isVulnerable || !isHeadUnderWater(player) || player.effects.has('water_breathing')) {
    body.breath = Math.min(FULL_BREATH, body.breath + BREATH_REGAINED)
  } else if (--body.breath <= -DROWNING.every) {
    body.breath = 0
    damage(game, player, DROWNING.damage, { type: 'drown' })
  }
}

function touch(game: Game, player: Player): void {
  const body = BODY.of(player)
  const around = blocksTouching(player)
  const harmful = around.filter(isHarmful)
  const danger = DANGERS.find(({ matches }) => harmful.some(matches))
  body.burnsFor = around.some(isWater) ? 0 : Math.max(body.burnsFor - TOUCH_EVERY, danger?.ignites ?? 0)
  const isOnMagma =
    player.onGround && !player.isSneaking && blockName(supportingBlock(player.world, player)) === 'magma_block'
  const isScratched = harmful.some(isThorny) && game.now - (lastWadedAt.get(player) ?? -Infinity) <= 2
  if (danger) damage(game, player, danger.amount, { type: danger.type })
  else if (isScratched) damage(game, player, 1, { type: 'sweet_berry_bush' })
  else if (isOnMagma) damage(game, player, 1, { type: 'hot_floor' })
  else if (body.burnsFor > 0 && game.every(SECOND, player)) damage(game, player, 1, { type: 'on_fire' })
}

const isThorny = (state: BlockState): boolean =>
  blockName(state) === 'sweet_berry_bush' && propertiesOf(state).age !== '0'
