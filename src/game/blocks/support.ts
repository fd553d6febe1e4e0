import { remembered } from '../../core/collections'
import type { Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { behavioursOf, type PlacedBlock } from '../../engine/world/block-behaviours'
import type { World } from '../../engine/world/world'
import { blockName, type BlockState, propertiesOf } from '../../minecraft/block-states'
import { type Direction, opposite, towards } from '../../minecraft/directions'
import { isTangible } from '../../minecraft/mining'
import { footingOf } from './footings'

const GIVES_WAY =
  /^(short_grass|tall_grass|fern|large_fern|dead_bush|seagrass|tall_seagrass|vine|glow_lichen|sculk_vein|(soul_)?fire|hanging_roots|nether_sprouts|(crimson|warped)_roots)$/
/** Whether a block that is placed here simply takes its place. Sand falls into the same ones. */
export const isReplaceable = remembered(
  (state: BlockState) => !isTangible(state) || GIVES_WAY.test(blockName(state)) || propertiesOf(state).layers === '1',
)

/** Whether a block would stay at `at`, by what is round it. */
export function isSupported(game: Game, block: PlacedBlock): boolean {
  const own = behavioursOf(game, block.state).find((behaviour) => behaviour.isSupported)?.isSupported
  return (own ?? hasUsualSupport)(block)
}

function hasUsualSupport(block: PlacedBlock): boolean {
  const { world, at, state } = block
  const footing = footingOf(state)
  if (!footing) return true
  const properties = propertiesOf(state)
  const next = (direction: Direction) => world.blockHolding(towards(at, direction))
  return properties.half === 'upper'
    ? blockName(next('down')) === blockName(state)
    : footing({ ...block, properties, next })
}

/** The rest of a door, a bed or a tall plant. */
export function otherHalfOf(world: World, at: Point, state: BlockState): [Point] | undefined {
  const direction = towardsOtherHalf(state)
  const other = direction && towards(at, direction)
  return other && blockName(world.blockHolding(other)) === blockName(state) ? [other] : undefined
}

export function towardsOtherHalf(state: BlockState): Direction | undefined {
  const { half, part, facing } = propertiesOf(state)
  if (part) return part === 'foot' ? (facing as Direction) : opposite(facing as Direction)
  return half === 'lower' ? 'up' : half === 'upper' ? 'down' : undefined
}
