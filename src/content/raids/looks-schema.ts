import { z } from 'zod'
import { describeUnknown } from '../../core/suggest'
import { blockState } from '../../minecraft/block-states'
import { registry } from '../../minecraft/registry'
import * as field from '../fields'

/** Such as `stone` or `oak_log[axis=x]`. */
export const block = z
  .string()
  .overwrite(field.normalizeId)
  .superRefine((text, context) => {
    const name = text.split('[')[0]!
    try {
      blockState(text)
    } catch (error) {
      const isKnown = Object.hasOwn(registry.blocksByName, name)
      context.addIssue(
        isKnown ? (error as Error).message : describeUnknown('block', name, Object.keys(registry.blocksByName)),
      )
    }
  })

const weightedBlocks = z.record(block, field.positive)

export const tileSet = z.strictObject({ grounds: weightedBlocks, walls: weightedBlocks })

export const biomeLook = { tile_set: tileSet, vault_tile_set: tileSet.optional(), hour: z.int().min(0).max(23_999) }

export const themeLook = { tile_set: tileSet.optional() }

export const tierLook = { color: field.color }

export const minimap = z.strictObject({ zone_alpha: field.share })
