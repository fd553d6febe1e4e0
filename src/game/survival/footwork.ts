import { flatDistance, type Point } from '../../core/geometry'
import { damage } from '../../engine/combat/damage'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { supportingBlock } from '../../engine/motion/clearance'
import { blocksTouching, isHeadUnderWater } from '../../engine/world/surroundings'
import { breaksFall } from '../../minecraft/block-grip'
import { blockName } from '../../minecraft/block-states'
import { isWater } from '../../minecraft/block-traits'
import { BODY } from './body'
import { exert } from './hunger'

declare module '../../engine/events' {
  interface GameEvents {
    /** From a height of `fallen` blocks, however small. */
    playerLanded: { player: Player; fallen: number }
  }
}

// Vanilla's rules for falling.
const SAFE_FALL = 3
const CUSHIONS: [RegExp, number][] = [
  [/^slime_block$/, 0],
  [/^(hay|honey)_block$/, 0.2],
  [/_bed$/, 0.5],
]

/** What a move costs: food for the effort, and health for a fall. The player has already made it. */
export function feelMove(game: Game, player: Player, from: Point, wasOnGround: boolean): void {
  const { isSprinting, onGround } = player
  const body = BODY.of(player)
  const around = blocksTouching(player)
  const travelled = flatDistance(from, player)
  player.isSwimming = isSprinting && (player.isSwimming ? around.some(isWater) : isHeadUnderWater(player))
  if (around.some(isWater)) exert(player, 'swim', travelled)
  else if (wasOnGround && !onGround && player.y > from.y) exert(player, isSprinting ? 'sprintJump' : 'jump')
  else if (isSprinting && onGround) exert(player, 'sprint', travelled)

  const canFall = player.isVulnerable && !player.effects.has('slow_falling') && !player.effects.has('levitation')
  body.fallen = around.some(breaksFall) || !canFall ? 0 : body.fallen + Math.max(0, from.y - player.y)
  const { fallen } = body
  if (!onGround || fallen === 0) return
  land(game, player)
  game.events.emit('playerLanded', { player, fallen })
}

function land(game: Game, player: Player): void {
  const body = BODY.of(player)
  const excess = body.fallen - SAFE_FALL - player.effectLevel('jump_boost')
  body.fallen = 0
  // A drop of exactly three blocks adds up to a hair more.
  if (excess < 0.001) return
  const ground = blockName(supportingBlock(player.world, player))
  const hardness = CUSHIONS.find(([names]) => names.test(ground))?.[1] ?? 1
  damage(game, player, Math.ceil(excess * hardness - 0.001), { type: 'fall' })
}
