import { covers, isSturdy, type Patch, PATCHES } from '../../minecraft/block-shapes'
import { blockName, type BlockState, propertiesOf, withProperties } from '../../minecraft/block-states'
import { type Direction, leftOf, opposite, rightOf, type Side, SIDES } from '../../minecraft/directions'

// How fences, panes, walls and gates meet what is beside them.

type Next = (direction: Direction) => BlockState

/** Whole blocks to which nothing joins. */
const ALOOF = /^(barrier|(carved_)?pumpkin|jack_o_lantern|melon)$|shulker_box$/
const THIN = /_pane$|^iron_bars$|_wall$/
/** These raise the post of a wall that they stand on. */
const WANTS_A_POST = /torch$|_(sign|banner|pressure_plate)$|^tripwire$/

/** The part of the block above that makes each arm of a wall tall. */
const OVER_ARM: Record<Side, Patch> = {
  north: [7, 0, 9, 9],
  south: [7, 7, 9, 16],
  west: [0, 7, 9, 9],
  east: [7, 7, 16, 9],
}

export function joinedFence(state: BlockState, next: Next): BlockState {
  const isBrick = (fence: BlockState) => blockName(fence) === 'nether_brick_fence'
  const isKin = (other: BlockState) => blockName(other).endsWith('_fence') && isBrick(other) === isBrick(state)
  return withArms(state, (side) => isKin(next(side)) || isGateTo(next(side), side) || isWallTo(next(side), side))
}

export function joinedPane(state: BlockState, next: Next): BlockState {
  return withArms(state, (side) => THIN.test(blockName(next(side))) || isWallTo(next(side), side))
}

export function joinedWall(state: BlockState, next: Next): BlockState {
  const above = next('up')
  const armTo = (side: Side) => {
    const other = next(side)
    if (!THIN.test(blockName(other)) && !isGateTo(other, side) && !isWallTo(other, side)) return 'none'
    return covers(above, 'down', OVER_ARM[side]) ? 'tall' : 'low'
  }
  const arms = SIDES.map(armTo)
  const across = (index: number) => arms[(index + 2) % 4]
  const isStraight =
    arms.some((arm) => arm !== 'none') && arms.every((arm, index) => (arm === 'none') === (across(index) === 'none'))
  const isFlush = arms.some((arm, index) => arm === 'tall' && across(index) === 'tall')
  const isUnderPost = blockName(above).endsWith('_wall') && propertiesOf(above).up === 'true'
  const carries = WANTS_A_POST.test(blockName(above)) || covers(above, 'down', PATCHES.centre)
  return withProperties(withArms(state, armTo), { up: isUnderPost || !isStraight || (!isFlush && carries) })
}

/** A gate hangs lower beside a wall. */
export function joinedGate(state: BlockState, next: Next): BlockState {
  const facing = propertiesOf(state).facing as Side
  const isInWall = [leftOf(facing), rightOf(facing)].some((side) => blockName(next(side)).endsWith('_wall'))
  return withProperties(state, { in_wall: isInWall })
}

function withArms(state: BlockState, armTo: (side: Side) => string | boolean): BlockState {
  return withProperties(state, Object.fromEntries(SIDES.map((side) => [side, armTo(side)])))
}

function isWallTo(other: BlockState, side: Side): boolean {
  return isSturdy(other, opposite(side)) && !ALOOF.test(blockName(other))
}

/** Only the posts of a gate are joined. */
function isGateTo(other: BlockState, side: Side): boolean {
  if (!blockName(other).endsWith('_fence_gate')) return false
  return [leftOf(side), rightOf(side)].includes(propertiesOf(other).facing as Side)
}
