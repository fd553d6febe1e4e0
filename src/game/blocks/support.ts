import { remembered } from '../../core/collections'
import type { Point } from '../../core/geometry'
import type { Game } from '../../engine/game'
import { behavioursOf, type PlacedBlock } from '../../engine/world/block-behaviours'
import type { World } from '../../engine/world/world'
import { isFaceFull } from '../../minecraft/block-shapes'
import { blockName, type BlockState, propertiesOf } from '../../minecraft/block-states'
import { isSolid, isWater } from '../../minecraft/block-traits'
import { type Direction, opposite, towards } from '../../minecraft/directions'
import { isTangible } from '../../minecraft/mining'
import { registry } from '../../minecraft/registry'

const GIVES_WAY =
  /^(short_grass|tall_grass|fern|large_fern|dead_bush|seagrass|tall_seagrass|vine|glow_lichen|sculk_vein|(soul_)?fire|hanging_roots|(crimson|warped)_roots)$/
const ON_A_WALL = /^ladder$|^tripwire_hook$|wall_(torch|sign|banner|fan)$/
const HANGS = /^(cave_vines|weeping_vines|spore_blossom|hanging_roots)/
const STANDS =
  /(torch|_door|_carpet|_pressure_plate|rail|_banner|(?<!hanging)_sign|_fungus|_mushroom|seagrass|lantern(?<!(sea|jack_o)_lantern))$|^(snow|cactus|sugar_cane|bamboo|kelp|kelp_plant|dead_bush|sea_pickle|redstone_wire|repeater|comparator|(soul_)?fire)$/
const SOIL = /dirt$|^(grass_block|podzol|mycelium|moss_block|mud|muddy_mangrove_roots|farmland|clay)$/
const NEEDS_NO_SOIL = /vine|lichen|chorus|dripleaf|roots|cocoa|propagule/

/** Whether a block that is placed here simply takes its place. Falling sand asks it of every block on its way. */
export const isReplaceable = remembered(
  (state: BlockState) => !isTangible(state) || GIVES_WAY.test(blockName(state)) || propertiesOf(state).layers === '1',
)

/** Whether a block would stay at `at`, by what is round it. */
export function isSupported(game: Game, block: PlacedBlock): boolean {
  const own = behavioursOf(game, block.state).find((behaviour) => behaviour.isSupported)?.isSupported
  return (own ?? hasUsualSupport)(block)
}

function hasUsualSupport({ world, at, state }: PlacedBlock): boolean {
  const name = blockName(state)
  const { facing, face, half, hanging, vertical_direction } = propertiesOf(state)
  const next = (direction: Direction) => world.blockHolding(towards(at, direction))
  const isKin = (direction: Direction) => stemOf(blockName(next(direction))) === stemOf(name)
  const isHeld = (direction: Direction) => isSolid(next(direction)) || isKin(direction)

  if (half === 'upper') return isKin('down')
  if (ON_A_WALL.test(name) || face === 'wall')
    return isFaceFull(next(opposite(facing as Direction)), facing as Direction)
  if (HANGS.test(name) || hanging === 'true' || face === 'ceiling' || vertical_direction === 'down') return isHeld('up')
  if (name === 'lily_pad') return isWater(next('down'))
  if (/^(cactus|sugar_cane|bamboo|kelp)/.test(name) && STANDS.test(name)) return isHeld('down')
  if (name.endsWith('_carpet')) return isTangible(next('down'))
  if (STANDS.test(name) || face === 'floor' || vertical_direction === 'up') return isSolid(next('down'))
  return !needsSoil(state) || SOIL.test(blockName(next('down')))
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

function needsSoil(state: BlockState): boolean {
  const { name, material } = registry.blocksByStateId[state]!
  return material!.startsWith('plant') && !NEEDS_NO_SOIL.test(name)
}

/** Kelp and vines have one block for the tip, and another for the stem. */
const stemOf = (name: string): string => name.replace(/_plant$/, '')
