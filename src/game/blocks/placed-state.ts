import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { BlockHit } from '../../engine/inputs'
import { behavioursOf } from '../../engine/world/block-behaviours'
import type { World } from '../../engine/world/world'
import { blockPlacedBy, wallFormOf } from '../../minecraft/block-items'
import { isFaceFull } from '../../minecraft/block-shapes'
import { blockName, type BlockState, blockState, propertiesOf, withProperties } from '../../minecraft/block-states'
import { isLeaves, isWater } from '../../minecraft/block-traits'
import {
  type Direction,
  isSide,
  leftOf,
  nearestDirections,
  opposite,
  rightOf,
  type Side,
  sideAt,
  towards,
} from '../../minecraft/directions'
import { isWaterSource } from '../../minecraft/fluids'
import { PLACED_LEAVES } from './leaves'

/** The properties of the same block, facing the same way, to one side. */
type Twin = (side: Side) => Record<string, string> | undefined

/** What stands on one side of a doorway. */
interface Jamb {
  readonly isDoor: boolean
  readonly walls: number
}

const FACES_AS_THE_PLAYER = /_(stairs|door|bed|fence_gate)$|campfire$|^(bell|decorated_pot|calibrated_sculk_sensor)$/
const FACES_AWAY_FROM_ITS_HOLD = /^(ladder|tripwire_hook|lever)$|wall_|_(trapdoor|button)$/
const NEEDS_WATER = /^(kelp|seagrass)$/
const NEEDS_AIR = /^(lily_pad|bamboo|spore_blossom)$/
const LOOKS_UP_AND_DOWN = /^(barrel|dispenser|dropper)$|piston$/
const AXES = { down: 'y', up: 'y', north: 'z', south: 'z', west: 'x', east: 'x' }

/** The block that an item becomes at `at`, turned as a client expects it. Undefined if the item is no block. */
export function placedState(
  game: Game,
  player: Player,
  item: string,
  at: Point,
  hit: BlockHit,
): BlockState | undefined {
  const name = blockFor(player.world, item, at, hit.face)
  if (!name) return undefined
  const state = usualState(player, name, at, hit)
  const own = behavioursOf(game, state).find(({ placed }) => placed)?.placed
  return own ? own(player, { world: player.world, at, state }, hit) : state
}

function usualState(player: Player, name: string, at: Point, hit: BlockHit): BlockState {
  const { face, cursor } = hit
  const plain = blockState(name)
  const isHigh = face === 'down' || (face !== 'up' && cursor.y > 0.5)
  const facing = facingOf(name, player, face)
  const isWet = isWater(player.world.blockHolding(at))
  const beside = (side: Side) => {
    const state = player.world.blockHolding(towards(at, side))
    return blockName(state) === name && propertiesOf(state).facing === facing ? propertiesOf(state) : undefined
  }
  return withProperties(plain, {
    facing,
    axis: AXES[face],
    waterlogged: isWaterSource(player.world.blockHolding(at)),
    hanging: face === 'down',
    vertical_direction: face === 'down' ? 'down' : 'up',
    face: isSide(face) ? 'wall' : face === 'up' ? 'floor' : 'ceiling',
    rotation: Math.round((player.yaw + (/_(skull|head)$/.test(name) ? 0 : 180)) / 22.5) & 15,
    ...(name.endsWith('campfire') && { lit: !isWet }),
    ...(name.endsWith('rail') && { shape: AXES[facing] === 'x' ? 'east_west' : 'north_south' }),
    ...(name === 'mangrove_propagule' && { hanging: false, age: 4 }),
    ...(/_(stairs|trapdoor)$/.test(name) && { half: isHigh ? 'top' : 'bottom' }),
    ...(name.endsWith('_slab') && { type: isHigh ? 'top' : 'bottom' }),
    ...(name.endsWith('_door') && { hinge: hingeOf(player.world, at, facing as Side, cursor) }),
    ...(/^(trapped_)?chest$/.test(name) && !player.isSneaking && { type: pairing(facing as Side, beside) }),
    ...(isLeaves(plain) && PLACED_LEAVES),
  })
}

function blockFor(world: World, item: string, at: Point, face: Direction): string | undefined {
  const name = blockPlacedBy(item)
  const there = world.blockHolding(at)
  if (!name || (NEEDS_WATER.test(name) && !isWater(there)) || (NEEDS_AIR.test(name) && isWater(there))) return undefined
  if (name === 'bamboo' && !/^bamboo(_sapling)?$/.test(blockName(world.blockHolding(towards(at, 'down')))))
    return 'bamboo_sapling'
  return (isSide(face) ? wallFormOf(name) : undefined) ?? name
}

function facingOf(name: string, player: Player, face: Direction): Direction {
  const ahead = sideAt(player.yaw)
  if (FACES_AS_THE_PLAYER.test(name)) return ahead
  if (name.endsWith('anvil')) return rightOf(ahead)
  if (/_rod$|amethyst/.test(name)) return face
  if (isSide(face) && FACES_AWAY_FROM_ITS_HOLD.test(name)) return face
  if (/_button$|^(lever|grindstone)$/.test(name)) return isSide(face) ? face : ahead
  if (name === 'cocoa') return isSide(face) ? opposite(face) : ahead
  if (name === 'hopper') return isSide(face) ? opposite(face) : 'down'
  if (name === 'observer') return nearestDirections(player.facing)[0]!
  return opposite(LOOKS_UP_AND_DOWN.test(name) ? nearestDirections(player.facing)[0]! : ahead)
}

/** Two doors side by side open away from each other, and a lone one hangs on the more solid side, or else the one that was clicked. */
function hingeOf(world: World, at: Point, facing: Side, cursor: Point): string {
  const [toLeft, toRight] = [leftOf(facing), rightOf(facing)].map((side) => {
    const jamb = [at, towards(at, 'up')].map((half) => world.blockHolding(towards(half, side)))
    const isDoor = blockName(jamb[0]!).endsWith('_door') && propertiesOf(jamb[0]!).half === 'lower'
    return { isDoor, walls: jamb.filter((state) => isFaceFull(state, 'up') && isFaceFull(state, 'down')).length }
  }) as [Jamb, Jamb]
  if ((toLeft.isDoor && !toRight.isDoor) || toRight.walls > toLeft.walls) return 'right'
  if ((toRight.isDoor && !toLeft.isDoor) || toLeft.walls > toRight.walls) return 'left'
  const right = towards({ x: 0, y: 0, z: 0 }, rightOf(facing))
  return (cursor.x - 0.5) * right.x + (cursor.z - 0.5) * right.z > 0 ? 'right' : 'left'
}

function pairing(facing: Side, beside: Twin): string {
  if (beside(rightOf(facing))?.type === 'single') return 'left'
  return beside(leftOf(facing))?.type === 'single' ? 'right' : 'single'
}
