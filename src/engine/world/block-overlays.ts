import { attachment } from '../../core/attachment'
import { blockOf, type Point, standingIn } from '../../core/geometry'
import { isOpaqueCube } from '../../minecraft/block-light'
import type { BlockState } from '../../minecraft/block-states'
import type { Circle } from '../abilities/ability'
import { covers } from '../abilities/circles'
import type { Player } from '../entities/player'
import type { Game } from '../game'
import type { World } from './world'

/**
 * Blocks that clients are shown as another. The world keeps its own, so there is nothing to save, dig up or put back.
 * Both are full cubes, so a client and the server still agree on where a player can stand.
 */
export interface BlockOverlay {
  readonly state: BlockState
  readonly blocks: readonly Point[]
}

/** It gives the same objects for as long as they last. Where two overlap, the later one shows. */
type OverlaySource = (game: Game, player: Player) => BlockOverlay[]

const sourcesIn = attachment((_: Game): OverlaySource[] => [])

export function addBlockOverlays(game: Game, source: OverlaySource): void {
  sourcesIn(game).push(source)
}

/** Those that a player should see right now. */
export function blockOverlaysFor(game: Game, player: Player): BlockOverlay[] {
  return sourcesIn(game).flatMap((source) => source(game, player))
}

/** Over every floor in a circle. */
export function floorOverlay(world: World, circle: Circle, state: BlockState): BlockOverlay {
  const middle = blockOf(circle.centre)
  const reach = Math.ceil(circle.radius)
  const blocks: Point[] = []
  for (let x = middle.x - reach; x <= middle.x + reach; x++) {
    for (let z = middle.z - reach; z <= middle.z + reach; z++) {
      for (let y = middle.y - reach; y <= middle.y + reach; y++) {
        const isFloor = isOpaqueCube(world.blockAt(x, y - 1, z)) && !isOpaqueCube(world.blockAt(x, y, z))
        if (isFloor && covers(circle, standingIn({ x, y, z }))) blocks.push({ x, y: y - 1, z })
      }
    }
  }
  return { state, blocks }
}
