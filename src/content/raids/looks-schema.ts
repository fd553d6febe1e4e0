import { z } from 'zod'
import { isOpaqueCube, lightEmission } from '../../minecraft/block-light'
import { blockName, type BlockState, propertiesOf } from '../../minecraft/block-states'
import { collisionHeight, isClimbable, isHarmful } from '../../minecraft/block-traits'
import { registry } from '../../minecraft/registry'
import * as field from '../fields'

export type TileSet = z.output<typeof tileSet>
export type WeightedBlocks = TileSet['grounds']
export type Scenery = z.output<typeof scenery>

const isFooting = (state: BlockState) => isOpaqueCube(state) && !isHarmful(state)
const isPassable = (state: BlockState) =>
  collisionHeight(state) === 0 &&
  !isHarmful(state) &&
  !isClimbable(state) &&
  !/cobweb|portal|gateway/.test(blockName(state))

const anyBlock = field.block()
const ground = field.block('ground must be a full, opaque and harmless block', isFooting)
const wall = field.block('a wall must be a full, opaque block', isOpaqueCube)
const litter = field.block('litter must be harmless, and neither solid nor climbable', isPassable)
const bush = field.block(
  'a bush must be a plant two blocks high, such as large_fern',
  (state) => isPassable(state) && propertiesOf(state).half === 'lower',
)
const lamp = field.block(
  'a lamp must be a full, harmless block that gives light',
  (state) => isFooting(state) && lightEmission(state) > 0,
)

const anyOf = (blocks: z.ZodString) => z.record(blocks, field.weight)
const someOf = (blocks: z.ZodString) =>
  anyOf(blocks).refine((weights) => Object.keys(weights).length > 0, 'at least one block is needed')

const tileSet = z.strictObject({ grounds: someOf(ground), walls: someOf(wall) })

const scenery = z.strictObject({
  rock: someOf(wall),
  cover: someOf(anyBlock),
  growth: field.oneOf('growth', ['broadleaf', 'conifer', 'spire']),
  trunk: anyBlock,
  crown: someOf(anyBlock),
})

const rgb = field.hexColor.transform((text) => parseInt(text.slice(1), 16))

export const biomeLook = {
  hour: z.int().min(0).max(23_999),
  sky_biome: field.reference('biome', Object.keys(registry.biomesByName)),
  tile_set: tileSet,
  vault_tile_set: z.strictObject({ grounds: anyOf(ground), walls: anyOf(wall) }).optional(),
  wall_tops: someOf(anyBlock),
  bushes: someOf(bush),
  litter: someOf(litter),
  lamp,
  lamp_spacing: z.int().min(4).max(32),
  outer_ring: scenery,
  map_colors: z.strictObject({ ground: rgb, wall: rgb, bush: rgb }),
}

export const themeLook = { tile_set: tileSet.optional(), litter: someOf(litter).optional() }

export const tierLook = { color: field.color, tint: ground, inlay: ground }

export const minimap = z.strictObject({ zone_alpha: field.share })
