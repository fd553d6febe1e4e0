import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { canReachBlock, middleOfBlock } from '../../engine/world/reach'
import type { World } from '../../engine/world/world'

/** Whether the player may dig or build here. They must be able to reach `handAt`. */
export function mayBuild(game: Game, player: Player, at: Point, handAt = at): boolean {
  const { world, mode } = player
  if (!world.rules.isEditable || !player.canAct || mode === 'adventure' || !canReachBlock(player, handAt)) return false
  if (!world.isInside(at) || !world.isLoadedAround(at)) return false
  return game.border.admits(player, middleOfBlock(at)) && game.allows('build', { player, at })
}

/** Keeps survival players from changing part of the island. `covers` is given the middle of a block. */
export function protectArea(game: Game, name: string, covers: (at: Point) => boolean): void {
  const isProtected = (world: World, block: Point) => world === game.island && covers(middleOfBlock(block))
  game.events.before('build', ({ player, at, cancel }) => {
    if (player.mode !== 'survival' || !isProtected(player.world, at)) return
    game.actionBar(player, `Nobody can dig or build this close to ${name}`)
    cancel()
  })
  game.events.before('blockChange', ({ world, at, cause, cancel }) => {
    if (cause.action === 'trample' && game.players.get(cause.by ?? '')?.mode !== 'creative' && isProtected(world, at))
      cancel()
  })
  // Nobody could dig it away again.
  for (const act of ['blockFall', 'blockGrow', 'fluidFlow'] as const)
    game.events.before(act, ({ world, from, to, cancel }) => {
      if (isProtected(world, to) && !isProtected(world, from)) cancel()
    })
}
