import { remembered } from '../../core/collections'
import type { Point } from '../../core/geometry'
import type { World } from '../../engine/world/world'
import {
  blockName,
  type BlockState,
  blockState,
  propertiesOf,
  recast,
  withProperties,
} from '../../minecraft/block-states'
import { isSolid } from '../../minecraft/block-traits'
import { type Direction, leftOf, opposite, rightOf, type Side, towards } from '../../minecraft/directions'
import { plantOf, scaffoldDistance } from './footings'
import { joinedFence, joinedGate, joinedPane, joinedWall } from './joins'

type Next = (direction: Direction) => BlockState

type Shaper = (state: BlockState, next: Next) => BlockState

/** The blocks whose looks follow from their neighbours. The first match counts. */
const SHAPERS: [RegExp, Shaper][] = [
  [/_fence$/, joinedFence],
  [/_pane$|^iron_bars$/, joinedPane],
  [/_wall$/, joinedWall],
  [/_fence_gate$/, joinedGate],
  [/_stairs$/, (state, next) => withProperties(state, { shape: stairShape(state, next) })],
  [/^(trapped_)?chest$/, (state, next) => withProperties(state, { type: chestType(state, next) })],
  [
    /^(grass_block|podzol|mycelium)$/,
    (state, next) => withProperties(state, { snowy: /^(powder_)?snow/.test(blockName(next('up'))) }),
  ],
  [/campfire$/, (state, next) => withProperties(state, { signal_fire: blockName(next('down')) === 'hay_block' })],
  [/^pointed_dripstone$/, (state, next) => withProperties(state, { thickness: dripstoneThickness(state, next) })],
  [/^scaffolding$/, scaffolding],
  [/^(kelp|twisting_vines)/, (state, next) => tipOrStem(state, next('up'))],
  [/^(cave|weeping)_vines/, (state, next) => tipOrStem(state, next('down'))],
  [
    /^big_dripleaf$/,
    (state, next) => (blockName(next('up')) === 'big_dripleaf' ? recast(state, 'big_dripleaf_stem') : state),
  ],
  [/^bamboo_sapling$/, (state, next) => (blockName(next('up')) === 'bamboo' ? blockState('bamboo') : state)],
  [/^dirt_path$/, (state, next) => (smothers(next('up')) ? blockState('dirt') : state)],
]

const shaperOf = remembered((state: BlockState) => SHAPERS.find(([names]) => names.test(blockName(state)))?.[1])

export const isShapedByNeighbours = (state: BlockState): boolean => shaperOf(state) !== undefined

/** The block, shaped to meet its neighbours. A client leaves this to the server. */
export function updatedShape(world: Pick<World, 'blockHolding'>, at: Point, state: BlockState): BlockState {
  return shaperOf(state)?.(state, (direction) => world.blockHolding(towards(at, direction))) ?? state
}

/** Where the other half of a large chest belongs, and which half that is. Undefined for any other block. */
export function chestPartnerOf(at: Point, state: BlockState): { at: Point; type: 'left' | 'right' } | undefined {
  const { type, facing } = propertiesOf(state)
  if (type === 'left') return { at: towards(at, rightOf(facing as Side)), type: 'right' }
  return type === 'right' ? { at: towards(at, leftOf(facing as Side)), type: 'left' } : undefined
}

const smothers = (above: BlockState): boolean => isSolid(above) && !blockName(above).endsWith('_fence_gate')

function tipOrStem(state: BlockState, ahead: BlockState): BlockState {
  const plant = plantOf(state)
  return recast(state, plantOf(ahead) === plant ? `${plant}_plant` : plant)
}

function scaffolding(state: BlockState, next: Next): BlockState {
  const distance = scaffoldDistance(next)
  return withProperties(state, { distance, bottom: distance > 0 && blockName(next('down')) !== 'scaffolding' })
}

function dripstoneThickness(state: BlockState, next: Next): string {
  const points = propertiesOf(state).vertical_direction as Direction
  const { vertical_direction: aheadPoints, thickness } = propertiesOf(next(points))
  if (aheadPoints !== points) return aheadPoints ? 'tip_merge' : 'tip'
  if (thickness!.startsWith('tip')) return 'frustum'
  return propertiesOf(next(opposite(points))).vertical_direction === points ? 'middle' : 'base'
}

/** Stairs turn a corner where others of the same half cross before or behind them. */
function stairShape(state: BlockState, next: Next): string {
  const { facing, half } = propertiesOf(state) as { facing: Side; half: string }
  const facingAt = (side: Side) => {
    const other = propertiesOf(next(side))
    return blockName(next(side)).endsWith('_stairs') && other.half === half ? other.facing : undefined
  }
  for (const [hand, turn] of [['left', leftOf(facing)] as const, ['right', rightOf(facing)] as const]) {
    if (facingAt(facing) === turn && facingAt(opposite(turn)) !== facing) return `outer_${hand}`
    if (facingAt(opposite(facing)) === turn && facingAt(turn) !== facing) return `inner_${hand}`
  }
  return 'straight'
}

/** A chest is half of a pair while the one beside it points back at it. */
function chestType(state: BlockState, next: Next): string {
  const facing = propertiesOf(state).facing as Side
  const isAt = (side: Side, type: string) => {
    const other = propertiesOf(next(side))
    return blockName(next(side)) === blockName(state) && other.facing === facing && other.type === type
  }
  return isAt(rightOf(facing), 'right') ? 'left' : isAt(leftOf(facing), 'left') ? 'right' : 'single'
}
