import { remembered } from '../../core/collections'
import { flatDistance, type Point } from '../../core/geometry'
import { damage } from '../../engine/combat/damage'
import type { DamageType } from '../../engine/combat/damage-types'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { supportingBlock } from '../../engine/motion/clearance'
import { blocksTouching, isHeadUnderWater } from '../../engine/world/surroundings'
import { breaksFall } from '../../minecraft/block-grip'
import { type BlockState, blockState, describeState } from '../../minecraft/block-states'
import { isWater } from '../../minecraft/block-traits'
import { BODY } from './body'
import { noteWading } from './elements'
import { exert } from './hunger'

declare module '../../engine/events' {
  interface GameEvents {
    /** From a height of `fallen` blocks, however small. */
    playerLanded: { player: Player; fallen: number }
  }
}

// Vanilla's rules for falling.
export const SAFE_FALL = 3
/** What a fall comes to on some blocks: `height` changes how far it counts as, and `harm` what that costs. */
const LANDINGS: { matches: RegExp; height?: (fallen: number) => number; harm?: number; type?: DamageType }[] = [
  { matches: /^slime_block$/, harm: 0 },
  { matches: /^hay_block|^honey_block$/, harm: 0.2 },
  { matches: /_bed\[/, height: (fallen) => fallen / 2 },
  {
    matches: /^pointed_dripstone\[thickness=tip,vertical_direction=up/,
    height: (fallen) => fallen + 2,
    harm: 2,
    type: 'stalagmite',
  },
]
const landingOn = remembered((state: BlockState) => LANDINGS.find(({ matches }) => matches.test(describeState(state))))
const HONEY = blockState('honey_block')
const SLIME = blockState('slime_block')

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
  const isSliding = !onGround && around.includes(HONEY) && player.world.blockHolding(player) !== HONEY
  body.fallen = around.some(breaksFall) || isSliding || !canFall ? 0 : body.fallen + Math.max(0, from.y - player.y)
  if (travelled > 0) noteWading(game, player)
  const { fallen } = body
  if (!onGround || fallen === 0) return
  land(game, player)
  game.events.emit('playerLanded', { player, fallen })
}

function land(game: Game, player: Player): void {
  const body = BODY.of(player)
  const { fallen } = body
  body.fallen = 0
  const ground = supportingBlock(player.world, player)
  // One who sneaks does not bounce.
  const landing = ground === SLIME && player.isSneaking ? undefined : landingOn(ground)
  const excess = (landing?.height?.(fallen) ?? fallen) - SAFE_FALL - player.effectLevel('jump_boost')
  // A drop of exactly three blocks adds up to a hair more.
  const harm = Math.ceil(excess * (landing?.harm ?? 1) - 0.001)
  if (harm > 0) damage(game, player, harm, { type: landing?.type ?? 'fall' })
}
