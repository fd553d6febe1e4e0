import { z } from 'zod'
import type { Point } from '../../core/geometry'
import { blockName, type BlockState, blockState, propertiesOf, withProperties } from '../../minecraft/block-states'
import { blockIndex, MAX_Y, MIN_Y, type RawChunk } from '../terrain'
import { type ReadStack, readStack } from './items'
import type { Tally } from './tally'

/** Of a furnace, in ticks. */
export interface Fire {
  readonly burnLeft: number
  readonly burnTotal: number
  readonly cooked: number
}

/** Any block that holds items, whether or not this game can open it. */
export interface ReadContainer {
  /** Its x and z are within the chunk. */
  readonly at: Point
  /** As it was imported. */
  readonly block: string
  readonly stacks: readonly ReadStack[]
  readonly fire: Fire
}

const STORAGE_THAT_WE_LACK = /shulker_box$|^(hopper|dispenser|dropper)$/

/** By the key of a block entity that holds it. */
const LEFT_IN_BLOCKS = Object.entries({
  LootTable: 'loot of containers that were never opened',
  CustomName: 'names of containers and other blocks',
  Lock: 'locks of containers',
  lock: 'locks of containers',

  SpawnData: 'mobs of spawners',
  Book: 'books on lecterns',
  RecordItem: 'discs in jukeboxes',
  item: 'items in pots and suspicious blocks',
  Bees: 'bees in hives',
  bees: 'bees in hives',
  Patterns: 'patterns of banners',
  patterns: 'patterns of banners',
  Command: 'commands of command blocks',
})

/** 1.21.1 saves and sends a furnace's times as shorts. Later versions and mods go beyond that. */
export const clampFireTicks = (ticks: number): number => Math.min(ticks, 2 ** 15 - 1)

const ticks = z.int().min(0).transform(clampFireTicks).optional().catch(undefined)
/** A furnace's times changed their names in 1.21.4. */
const holder = z.object({
  x: z.int(),
  y: z.int().min(MIN_Y).max(MAX_Y),
  z: z.int(),
  Items: z.array(z.unknown()).default([]),
  BurnTime: ticks,
  CookTime: ticks,
  lit_time_remaining: ticks,
  lit_total_time: ticks,
  cooking_time_spent: ticks,
})

/**
 * Those of a chunk's block entities that hold items or a fire. All else that any holds is counted as left behind. Storage
 * that this game cannot open is made a barrel in the chunk, unless it is empty.
 */
export function readContainers(
  entities: readonly Record<string, unknown>[],
  { blocks }: RawChunk,
  tally: Tally,
): ReadContainer[] {
  return entities.flatMap((entity) => {
    for (const [key, what] of LEFT_IN_BLOCKS) if (isFilled(entity[key])) tally.add({ kind: 'left', what })
    const saved = holder.safeParse(entity).data
    if (!saved) {
      if (isFilled(entity.Items)) tally.add({ kind: 'left', what: 'containers that are damaged or outside the world' })
      return []
    }
    const stacks = saved.Items.flatMap((stack) => readStack(stack) ?? [])
    tally.add({ kind: 'stack', what: 'damaged' }, saved.Items.length - stacks.length)
    const burnLeft = saved.lit_time_remaining ?? saved.BurnTime ?? 0
    if (stacks.length === 0 && burnLeft === 0) return []
    const burnTotal = Math.max(burnLeft, saved.lit_total_time ?? 0)
    const index = blockIndex(saved.x, saved.y, saved.z)
    if (stacks.length > 0) blocks[index] = openable(blocks[index]!, tally)
    return {
      at: { x: saved.x & 15, y: saved.y, z: saved.z & 15 },
      block: blockName(blocks[index]!),
      stacks,
      fire: { burnLeft, burnTotal, cooked: saved.cooking_time_spent ?? saved.CookTime ?? 0 },
    }
  })
}

function openable(state: BlockState, tally: Tally): BlockState {
  const what = blockName(state)
  if (!STORAGE_THAT_WE_LACK.test(what)) return state
  tally.add({ kind: 'barrel', what })
  return withProperties(blockState('barrel'), { facing: propertiesOf(state).facing! })
}

const isFilled = (value: unknown): boolean =>
  Array.isArray(value) || typeof value === 'string' ? value.length > 0 : value !== undefined
