import type { Point } from '../../../core/geometry'
import type { Game } from '../../../engine/game'
import { addSystem } from '../../../engine/systems'
import { addBlockBehaviour } from '../../../engine/world/block-behaviours'
import { BlockQueue } from '../../../engine/world/block-queue'
import { scheduleTick } from '../../../engine/world/set-block'
import type { World } from '../../../engine/world/world'
import { isLeaves } from '../../../minecraft/block-traits'
import { breakBlock } from '../breaking'
import { isAmongLeaves, isLog, isWildLeaves, leavesLeftBy } from '../leaves'

/** A felled tree's leaves fall, one to a tick. */
export function install(game: Game): void {
  const stumps = new BlockQueue<{ world: World; at: Point; by: string | undefined }>()
  game.events.during('blockBroken', ({ world, at, state, cause }) => {
    if (isLog(state) && isAmongLeaves(world, at)) stumps.push({ world, at, by: cause.by })
  })
  // The search for a tree's leaves is dear, so a tick makes only one.
  addSystem(game, 'blocks', 'leaves', () => {
    const stump = stumps.shift()
    if (!stump) return
    const { world, at, by } = stump
    for (const [turn, leaf] of game.random.shuffled(leavesLeftBy(world, at)).entries())
      scheduleTick(game, world, leaf, turn, { action: 'decay', by })
  })
  addBlockBehaviour(game, {
    // A player's own leaves may stand where another block had a tick waiting.
    matches: (state) => isLeaves(state) && isWildLeaves(state),
    scheduledTick: ({ world, at }, cause) => breakBlock(game, world, at, cause),
  })
}
