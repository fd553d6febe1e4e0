import { z } from 'zod'
import { unknownId } from '../../core/content-problems'
import { MAX_LIGHT, lightEmission, lightOpacity } from '../../minecraft/block-light'
import { type BlockState, blockName, blockState, propertiesOf } from '../../minecraft/block-states'
import { isClimbable, collisionHeight, isHarmful } from '../../minecraft/block-traits'
import { registry } from '../../minecraft/registry'
import * as field from '../fields'

export type TileSet = z.output<typeof tileSet>
export type WeightedBlocks = TileSet['grounds']
export type Scenery = z.output<typeof scenery>

const BLOCKS = Object.keys(registry.blocksByName)

const isOpaqueCube = (state: BlockState) => collisionHeight(state) === 1 && lightOpacity(state) === MAX_LIGHT
const isFooting = (state: BlockState) => isOpaqueCube(state) && !isHarmful(state)
const isPassable = (state: BlockState) =>
  collisionHeight(state) === 0 &&
  !isHarmful(state) &&
  !isClimbable(state) &&
  !/cobweb|portal|gateway/.test(blockName(state))

/** Such as `stone` or `oak_log[axis=x]`. `needs` says what `suits` asks of it. */
function block(needs = '', suits: (state: BlockState) => boolean = () => true) {
  return z
    .string()
    .overwrite(field.normalizeId)
    .superRefine((text, context) => {
      const name = text.split('[')[0]!
      if (!Object.hasOwn(registry.blocksByName, name)) {
        context.addIssue(unknownId('block', name, BLOCKS))
        return
      }
      try {
        if (!suits(blockState(text))) context.addIssue(`"${text}" does not suit: ${needs}`)
      } catch (error) {
        context.addIssue((error as Error).message)
      }
    })
}

const anyBlock = block()
const ground = block('ground must be a full, opaque and harmless block', isFooting)
const wall = block('a wall must be a full, opaque block', isOpaqueCube)
const litter = block('litter must be harmless, and neither solid nor climbable', isPassable)
const bush = block(
  'a bush must be a plant two blocks high, such as large_fern',
  (state) => isPassable(state) && propertiesOf(state).half === 'lower',
)
const lamp = block(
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
