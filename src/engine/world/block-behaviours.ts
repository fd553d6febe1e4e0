import { attachment } from '../../core/attachment'
import type { Point } from '../../core/geometry'
import { blockName, type BlockState } from '../../minecraft/block-states'
import type { Player } from '../entities/player'
import type { Game } from '../game'
import type { BlockHit } from '../inputs'
import type { BlockCause } from './block-cause'
import type { World } from './world'

/** A block, where it stands. */
export interface PlacedBlock {
  readonly world: World
  readonly at: Point
  readonly state: BlockState
}

/** What some blocks do. A block may have several, which run in the order in which they were added. */
export interface BlockBehaviour {
  /** It is asked once for each state. */
  readonly matches: (state: BlockState) => boolean
  /** A right click, from within reach. Returns whether it did anything: if none does, the click builds. */
  readonly use?: (player: Player, block: PlacedBlock, hit: BlockHit) => boolean
  /** It can be used even in a world that is not editable. */
  readonly worksAnywhere?: boolean
  /** Whether it would stay where it is, for a block that the usual rules of support do not fit. */
  readonly isSupported?: (block: PlacedBlock) => boolean
  /** The state in which a player builds it, given the usual one. Undefined refuses. */
  readonly placed?: (player: Player, block: PlacedBlock, hit: BlockHit) => BlockState | undefined
  /** It has just been put there, or one of its six neighbours has changed. */
  readonly neighbourChanged?: (block: PlacedBlock, cause: BlockCause) => void
  /** See `scheduleTick`. */
  readonly scheduledTick?: (block: PlacedBlock, cause: BlockCause) => void
  /** Now and then, while a player is near. Plants do not use it, since they grow with nobody there (game/farming/). */
  readonly randomTick?: (block: PlacedBlock) => void
  /** A block of another name has taken its place. */
  readonly removed?: (block: PlacedBlock, cause: BlockCause) => void
}

const registryOf = attachment((_: Game) => ({
  all: [] as BlockBehaviour[],
  hasRandomTicks: false,
  byState: new Map<BlockState, readonly BlockBehaviour[]>(),
}))

export function addBlockBehaviour(game: Game, behaviour: BlockBehaviour): void {
  registryOf(game).all.push(behaviour)
  registryOf(game).hasRandomTicks ||= behaviour.randomTick !== undefined
  registryOf(game).byState.clear()
}

export function behavioursOf(game: Game, state: BlockState): readonly BlockBehaviour[] {
  const { all, byState } = registryOf(game)
  let found = byState.get(state)
  if (!found) byState.set(state, (found = all.filter(({ matches }) => matches(state))))
  return found
}

export const hasRandomTicks = (game: Game): boolean => registryOf(game).hasRandomTicks

/** For `matches`. */
export function named(names: RegExp): BlockBehaviour['matches'] {
  return (state) => names.test(blockName(state))
}
