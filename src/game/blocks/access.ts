import { type Point, distance, offset } from '../../core/geometry'
import type { Game } from '../../engine/game'
import type { Player } from '../../engine/entities/player'

/** To the block's middle. Vanilla's reach is 4.5 to its edge, and a lagging player gets some slack. */
const REACH = 6.5

export const middleOfBlock = (block: Point): Point => offset(block, 0.5, 0.5, 0.5)

export function canReachBlock(player: Player, block: Point): boolean {
  return distance(player.eyes, middleOfBlock(block)) <= REACH
}

/** Whether the player may dig or build here. Where they could not have known better, it says why not. */
export function mayChange(game: Game, player: Player, block: Point): boolean {
  const { world, mode } = player
  if (world.isInstance || !player.canAct || mode === 'adventure' || !canReachBlock(player, block)) return false
  if (!world.isInside(block) || !world.isLoadedAround(block)) return false
  if (!game.border.contains(middleOfBlock(block))) return false
  const sanctuary = mode === 'survival' && sanctuaryAt(game, block)
  if (sanctuary) game.actionBar(player, `Nobody can dig or build this close to ${sanctuary}`)
  return !sanctuary
}

/** Everyone needs the camp whole, and a guardian room to fight. */
export function sanctuaryAt(game: Game, block: Point): string | undefined {
  const { trainers, guardians } = game.rules
  const at = middleOfBlock(block)
  if (distance(at, game.island.spawn) <= trainers.camp_radius) return 'the camp'
  const isGuarded = game.guardians.posts.some(({ spot }) => distance(at, spot) <= guardians.notice_distance)
  return isGuarded ? "a guardian's ground" : undefined
}
