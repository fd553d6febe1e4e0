import type { Point } from '../../core/geometry'
import { blockName, type BlockState, withProperties } from '../../minecraft/block-states'
import { fluidIn } from '../../minecraft/fluids'
import type { Game } from '../game'
import { behavioursOf } from './block-behaviours'
import type { BlockCause } from './block-cause'
import { blockWorkIn } from './block-work'
import type { World } from './world'

/**
 * The one way in which the game changes a block. Its neighbours and its light follow, in this tick or the next few. It
 * does nothing if a guard refuses, so ask `maySetBlocks` before any change that goes with it, such as a drop.
 */
export function setBlock(
  game: Game,
  world: World,
  at: Point,
  state: BlockState,
  cause: BlockCause,
  { updatesNeighbours = true } = {},
): void {
  const before = world.blockHolding(at)
  if (state !== before && !maySetBlocks(game, world, [at], cause)) return
  if (!world.writeBlock(at, state)) return
  const isNew = blockName(before) !== blockName(state)
  if (isNew) {
    for (const { removed } of behavioursOf(game, before)) removed?.({ world, at, state: before }, cause)
  }
  if (updatesNeighbours && world.rules.isEditable) {
    const work = blockWorkIn(world)
    const queue = work.isUpdating ? 'knockOns' : 'changes'
    work.add({ queue, at, cause, isNew: isNew || fluidIn(before) !== fluidIn(state) })
  }
  game.events.emit('blockChanged', { world, at, before, after: state, cause })
}

/** Whether the guards would let this cause change all of these blocks. */
export function maySetBlocks(game: Game, world: World, places: readonly Point[], cause: BlockCause): boolean {
  return places.every((at) => !game.events.ask('blockChange', { world, at, cause }))
}

/**
 * Changes some of a block's properties. It leaves alone a block that has none of them. Unless a player is behind it, its
 * neighbours do not react: through a furnace or a barrel, anyone could otherwise change blocks that are kept from them.
 */
export function setProperties(
  game: Game,
  world: World,
  at: Point,
  properties: Parameters<typeof withProperties>[1],
  cause: BlockCause,
): void {
  if (world.columnAt(at))
    setBlock(game, world, at, withProperties(world.blockHolding(at), properties), cause, {
      updatesNeighbours: cause.by !== undefined,
    })
}

/** Calls the `scheduledTick` of whatever block is there after `delay` ticks, or as soon after as the budget allows. */
export function scheduleTick(game: Game, world: World, at: Point, delay: number, cause: BlockCause): void {
  blockWorkIn(world).add({ queue: 'ticks', at, cause, dueAt: game.now + delay })
}
