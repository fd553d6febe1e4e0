import { remembered } from '../../../core/collections'
import type { Point } from '../../../core/geometry'
import type { Game } from '../../../engine/game'
import type { PlacedBlock } from '../../../engine/world/block-behaviours'
import type { World } from '../../../engine/world/world'
import { blockName, blockState, type BlockState, propertiesOf, withProperties } from '../../../minecraft/block-states'
import { isWater } from '../../../minecraft/block-traits'
import { towards } from '../../../minecraft/directions'
import { weatherAt } from '../../weather/skies'
import type { Growth } from '../growth'

const WET = 7
const WATER_REACH = 4
const KEEPS_IT_TILLED = /^(wheat|carrots|potatoes|beetroots|torchflower(_crop)?|pitcher_crop)$|(melon|pumpkin)_stem$/

export const DIRT = blockState('dirt')

export const isFarmland = remembered((state: BlockState) => blockName(state) === 'farmland')

export const moistureOf = remembered((state: BlockState) => Number(propertiesOf(state).moisture))

/** Water or rain wets it. Without them it dries, and then goes back to dirt unless something is planted on it. */
export const farmland: Growth = {
  matches: isFarmland,
  isCultivated: true,
  chance: (block, game) => Number(nextState(game, block) !== block.state),
  grow: (block, _, game) => [{ at: block.at, state: nextState(game, block) }],
}

function nextState(game: Game, { world, at, state }: PlacedBlock): BlockState {
  const moisture = moistureOf(state)
  if (isNearWater(world, at) || isRainedOn(game, at))
    return moisture === WET ? state : withProperties(state, { moisture: WET })
  if (moisture > 0) return withProperties(state, { moisture: moisture - 1 })
  return KEEPS_IT_TILLED.test(blockName(world.blockHolding(towards(at, 'up')))) ? state : DIRT
}

function isNearWater(world: World, at: Point): boolean {
  for (let y = at.y; y <= at.y + 1; y++) {
    for (let x = at.x - WATER_REACH; x <= at.x + WATER_REACH; x++) {
      for (let z = at.z - WATER_REACH; z <= at.z + WATER_REACH; z++) if (isWater(world.blockAt(x, y, z))) return true
    }
  }
  return false
}

function isRainedOn(game: Game, at: Point): boolean {
  const weather = weatherAt(game, towards(at, 'up'))
  return (weather === 'rain' || weather === 'storm') && game.island.columnAt(at)!.topAt(at.x, at.z) === at.y
}
