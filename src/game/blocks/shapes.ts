import type { Point } from '../../core/geometry'
import type { World } from '../../engine/world/world'
import { isFaceFull } from '../../minecraft/block-shapes'
import { blockName, type BlockState, propertiesOf, withProperties } from '../../minecraft/block-states'
import { isLeaves } from '../../minecraft/block-traits'
import { type Direction, leftOf, opposite, rightOf, type Side, SIDES, towards } from '../../minecraft/directions'
import { isTangible } from '../../minecraft/mining'

type Next = (direction: Direction) => BlockState

const FENCE = /_fence$/
const PANE = /_pane$|^iron_bars$/
const WALL = /_wall$/

/** The block, shaped to meet its neighbours. A client leaves this to the server. */
export function updatedShape(world: Pick<World, 'blockHolding'>, at: Point, state: BlockState): BlockState {
  const name = blockName(state)
  const next: Next = (direction) => world.blockHolding(towards(at, direction))
  if (FENCE.test(name)) return withArms(state, armsOf(next, /_fence(_gate)?$/), 'true', 'false')
  if (PANE.test(name)) return withArms(state, armsOf(next, /_pane$|^iron_bars$|_wall$/), 'true', 'false')
  if (WALL.test(name)) return wall(state, next)
  if (name.endsWith('_stairs')) return withProperties(state, { shape: stairShape(state, next) })
  if (/^(trapped_)?chest$/.test(name)) return withProperties(state, { type: chestType(state, next) })
  return withProperties(state, { snowy: /^(powder_)?snow/.test(blockName(next('up'))) })
}

/** Where the other half of a large chest belongs, and which half that is. Undefined for any other block. */
export function chestPartnerOf(at: Point, state: BlockState): { at: Point; type: 'left' | 'right' } | undefined {
  const { type, facing } = propertiesOf(state)
  if (type === 'left') return { at: towards(at, rightOf(facing as Side)), type: 'right' }
  return type === 'right' ? { at: towards(at, leftOf(facing as Side)), type: 'left' } : undefined
}

function armsOf(next: Next, kin: RegExp): Side[] {
  const holds = (state: BlockState, side: Side) => isFaceFull(state, opposite(side)) && !isLeaves(state)
  return SIDES.filter((side) => kin.test(blockName(next(side))) || holds(next(side), side))
}

function withArms(state: BlockState, arms: Side[], present: string, absent: string): BlockState {
  return withProperties(state, Object.fromEntries(SIDES.map((side) => [side, arms.includes(side) ? present : absent])))
}

function wall(state: BlockState, next: Next): BlockState {
  const arms = armsOf(next, /_pane$|^iron_bars$|_wall$|_fence_gate$/)
  const isStraight = arms.length > 0 && arms.every((side) => arms.includes(opposite(side)))
  const isBuiltOn = isFaceFull(next('up'), 'down') || WALL.test(blockName(next('up')))
  const hasPost = !isStraight || (isTangible(next('up')) && !isBuiltOn)
  return withProperties(withArms(state, arms, isBuiltOn ? 'tall' : 'low', 'none'), { up: hasPost })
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
