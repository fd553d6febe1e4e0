import { remembered } from '../../core/collections'
import type { Random } from '../../core/random'
import type { Game } from '../../engine/game'
import type { PlacedBlock } from '../../engine/world/block-behaviours'
import type { BlockCause } from '../../engine/world/block-cause'
import { maySetBlocks, setBlock } from '../../engine/world/set-block'
import type { World } from '../../engine/world/world'
import { blockName, type BlockState, propertiesOf } from '../../minecraft/block-states'
import type { BlockEdit } from '../../world/chunks/column'

/** One block of what a plant becomes. */
export interface Shoot extends BlockEdit {
  /** It is left out where it may not go, as a leaf is. Any other shoot holds the whole growth back. */
  readonly isOptional?: boolean
}

/** How one kind of plant, or of soil, changes by itself. It only reads the world, and says what should come of it. */
export interface Growth {
  readonly matches: (state: BlockState) => boolean
  /** The island generates none, so one that is found was planted: before an upgrade, or in an imported world. */
  readonly isCultivated?: boolean
  /**
   * That a random tick changes it. With 0 it waits for better days. With undefined it is forgotten, until it or the block
   * above or below it changes.
   */
  chance(block: PlacedBlock, game: Game): number | undefined
  /** What that tick does. */
  grow(block: PlacedBlock, random: Random, game: Game): Shoot[]
  /** What bone meal does, which may be nothing. Undefined if it takes none. */
  fertilise?(block: PlacedBlock, random: Random): Shoot[] | undefined
}

/** The history does not record it. */
export const GROWING: BlockCause = { action: 'grow' }

/** Those of the shoots that may grow from a block. None, if one that is needed may not. */
export function permittedShoots(
  game: Game,
  { world, at: from }: PlacedBlock,
  shoots: readonly Shoot[],
  cause: BlockCause,
): Shoot[] {
  const permitted = []
  for (const shoot of shoots) {
    const to = shoot.at
    const isFree = world.isInside(to) && maySetBlocks(game, world, [to], cause)
    if (isFree && !game.events.ask('blockGrow', { world, from, to })) permitted.push(shoot)
    else if (!shoot.isOptional) return []
  }
  return permitted
}

export function setShoots(game: Game, world: World, shoots: readonly Shoot[], cause: BlockCause): void {
  for (const { at, state, isOptional } of shoots) {
    // No neighbour minds a riper crop or another leaf, and a field's worth of updates would hold up the builders.
    const updatesNeighbours = !isOptional && blockName(state) !== blockName(world.blockHolding(at))
    setBlock(game, world, at, state, cause, { updatesNeighbours })
  }
}

export const ageOf = remembered((state: BlockState) => Number(propertiesOf(state).age))
