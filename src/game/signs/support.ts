import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { BlockHit } from '../../engine/inputs'
import { addBlockBehaviour, named, type PlacedBlock } from '../../engine/world/block-behaviours'
import { type Box, collisionBoxes, isFaceFull } from '../../minecraft/block-shapes'
import { blockName, type BlockState, blockState, propertiesOf, withProperties } from '../../minecraft/block-states'
import { isLeaves } from '../../minecraft/block-traits'
import {
  type Direction,
  isSide,
  leftOf,
  nearestDirections,
  opposite,
  rightOf,
  type Side,
  sideAt,
  SIDES,
  towards,
} from '../../minecraft/directions'

const isHangingSign = named(/_hanging_sign$/)
const isOnABracket = named(/_wall_hanging_sign$/)

/** How a hanging sign is put up, and what holds it there. */
export function addSignSupport(game: Game): void {
  addBlockBehaviour(game, {
    matches: isHangingSign,
    // As in vanilla, a bracket needs its wall only to be put up.
    isSupported: (block) => isOnABracket(block.state) || hasCeiling(block),
    placed(player, block, { face }) {
      const ceiling = hasCeiling(block) ? underCeiling(player, block) : undefined
      const bracket = onBracket(player, block, face)
      return face === 'down' ? (ceiling ?? bracket) : (bracket ?? ceiling)
    },
  })
}

/** A click with one hanging sign on the edge of another hangs it there, and opens no editor. */
export function meansToHangAnother({ inventory }: Player, { state }: PlacedBlock, { face }: BlockHit): boolean {
  if (!isHangingSign(state) || !inventory.held?.item.endsWith('_hanging_sign')) return false
  return isOnABracket(state) ? !isAlong(face, propertiesOf(state).facing as Side) : face === 'down'
}

function hasCeiling({ world, at }: PlacedBlock): boolean {
  const above = world.blockHolding(towards(at, 'up'))
  const coversMiddle = (box: Box) => box[1] === 0 && [0, 2].every((axis) => box[axis]! < 0.5 && box[axis + 3]! > 0.5)
  return isHangingSign(above) || (!isLeaves(above) && collisionBoxes(above).some(coversMiddle))
}

/** By two straight chains where there is room for them, or else from one point, at any angle. */
function underCeiling(player: Player, { world, at, state }: PlacedBlock): BlockState {
  const above = world.blockHolding(towards(at, 'up'))
  const ahead = sideAt(player.yaw)
  const { facing, rotation } = propertiesOf(above)
  const facingAbove = (facing as Side | undefined) ?? SIDES[Number(rotation) / 4]
  const isInLine = isHangingSign(above) && facingAbove !== undefined && isAlong(facingAbove, ahead)
  const attached = player.isSneaking || !(isInLine || isFaceFull(above, 'down'))
  return withProperties(state, attached ? { attached } : { attached, rotation: SIDES.indexOf(opposite(ahead)) * 4 })
}

/** It sticks out of the wall, and faces the player as well as it can. */
function onBracket(player: Player, { world, at, state }: PlacedBlock, face: Direction): BlockState | undefined {
  const holds = (side: Side, facing: Side) => {
    const wall = world.blockHolding(towards(at, side))
    return isOnABracket(wall) ? isAlong(propertiesOf(wall).facing as Side, facing) : isFaceFull(wall, opposite(side))
  }
  const facing = nearestDirections(player.facing)
    .filter(isSide)
    .map(opposite)
    .find((side) => !isAlong(side, face) && (holds(leftOf(side), side) || holds(rightOf(side), side)))
  const name = blockName(state).replace('_hanging', '_wall_hanging')
  return facing && withProperties(blockState(name), { ...propertiesOf(state), facing })
}

const isAlong = (one: Direction, other: Direction): boolean => one === other || one === opposite(other)
