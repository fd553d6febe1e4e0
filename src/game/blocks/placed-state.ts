import type { Point } from '../../core/geometry'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { BlockHit } from '../../engine/inputs'
import { behavioursOf } from '../../engine/world/block-behaviours'
import { blockName, type BlockState, blockState, propertiesOf, withProperties } from '../../minecraft/block-states'
import { isLeaves } from '../../minecraft/block-traits'
import {
  type Direction,
  isSide,
  leftOf,
  opposite,
  rightOf,
  type Side,
  sideAt,
  towards,
} from '../../minecraft/directions'
import { isWaterSource } from '../../minecraft/fluids'
import { registry } from '../../minecraft/registry'
import { PLACED_LEAVES } from './leaves'

/** The properties of the same block, facing the same way, to one side. */
type Twin = (side: Side) => Record<string, string> | undefined

/** Items that share a name with a block that they do not place, and blocks that need what this game lacks. */
const NOT_PLACED = /^(wheat|glow_lichen|sculk_vein)$|shulker_box$/
const FACES_AS_THE_PLAYER = /_(stairs|door|bed|fence_gate)$|campfire$|^(bell|decorated_pot)$/
const FACES_AWAY_FROM_ITS_HOLD = /^ladder$|_rod$|amethyst|^tripwire_hook$|wall_/
const LOOKS_UP_AND_DOWN = /^(barrel|dispenser|dropper|observer)$|piston$/
const AXES = { down: 'y', up: 'y', north: 'z', south: 'z', west: 'x', east: 'x' }
const STEEP_PITCH = 45

/** The block that an item becomes at `at`, turned as a client expects it. Undefined if the item is no block. */
export function placedState(
  game: Game,
  player: Player,
  item: string,
  at: Point,
  hit: BlockHit,
): BlockState | undefined {
  const name = blockFor(item, hit.face)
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
    rotation: Math.round((player.yaw + 180) / 22.5) & 15,
    ...(/_(stairs|trapdoor)$/.test(name) && { half: isHigh ? 'top' : 'bottom' }),
    ...(name.endsWith('_slab') && { type: isHigh ? 'top' : 'bottom' }),
    ...(name.endsWith('_door') && { hinge: hingeOf(facing as Side, beside, cursor) }),
    ...(/^(trapped_)?chest$/.test(name) && !player.isSneaking && { type: pairing(facing as Side, beside) }),
    ...(isLeaves(plain) && PLACED_LEAVES),
  })
}

export const isPlaceable = (item: string): boolean =>
  Object.hasOwn(registry.blocksByName, item) && !NOT_PLACED.test(item)

function blockFor(item: string, face: Direction): string | undefined {
  if (!isPlaceable(item)) return undefined
  const onWall = item.replace(/(torch|sign|banner|skull|head|fan)$/, 'wall_$1')
  return isSide(face) && Object.hasOwn(registry.blocksByName, onWall) ? onWall : item
}

function facingOf(name: string, { yaw, pitch }: Player, face: Direction): Direction {
  const ahead = sideAt(yaw)
  if (FACES_AS_THE_PLAYER.test(name)) return ahead
  if (name.endsWith('anvil')) return rightOf(ahead)
  if (/_rod$|amethyst/.test(name)) return face
  if (isSide(face) && (FACES_AWAY_FROM_ITS_HOLD.test(name) || /_(trapdoor|button)$|^lever$/.test(name))) return face
  if (LOOKS_UP_AND_DOWN.test(name) && Math.abs(pitch) > STEEP_PITCH) return pitch > 0 ? 'up' : 'down'
  return opposite(ahead)
}

/** Two doors side by side open away from each other, and a lone one hangs on the side that was clicked. */
function hingeOf(facing: Side, beside: Twin, cursor: Point): string {
  if (beside(leftOf(facing))) return 'right'
  if (beside(rightOf(facing))) return 'left'
  const right = towards({ x: 0, y: 0, z: 0 }, rightOf(facing))
  return (cursor.x - 0.5) * right.x + (cursor.z - 0.5) * right.z > 0 ? 'right' : 'left'
}

function pairing(facing: Side, beside: Twin): string {
  if (beside(rightOf(facing))?.type === 'single') return 'left'
  return beside(leftOf(facing))?.type === 'single' ? 'right' : 'single'
}
