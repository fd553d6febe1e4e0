import type { BlockState } from './block-states'
import { registry } from './registry'

/** Vanilla's ticks for each point of hardness, with and without a tool that gets the drop. */
const TICKS_PER_HARDNESS = { harvesting: 30, wasting: 100 }

const LIQUID_OR_AIR = /^(water|lava|bubble_column)$|^(\w+_)?air$/

/** Whether there is anything there to aim at. */
export const isTangible = (state: BlockState): boolean => !LIQUID_OR_AIR.test(registry.blocksByStateId[state]!.name)

/** The share of a block that one tick of digging breaks. `tool` is a vanilla item. */
export function digRate(state: BlockState, tool: string | undefined): number {
  const { name, hardness, material } = registry.blocksByStateId[state]!
  if (hardness === null || hardness < 0) return 0
  if (/^bamboo(_sapling)?$/.test(name) && tool?.endsWith('_sword')) return Infinity
  // The registry files ores under the tools that are too weak for them, and forgets that they want a pickaxe.
  const isOre = material?.startsWith('incorrect_for')
  const speeds = registry.materials[isOre ? 'mineable/pickaxe' : name === 'moss_carpet' ? 'mineable/hoe' : material!]
  const speed = speeds?.[idOf(tool)] ?? 1
  return speed / hardness / TICKS_PER_HARDNESS[canHarvest(state, tool) ? 'harvesting' : 'wasting']
}

export function canHarvest(state: BlockState, tool: string | undefined): boolean {
  const { harvestTools } = registry.blocksByStateId[state]!
  return !harvestTools || idOf(tool) in harvestTools
}

const idOf = (tool = 'air'): number => registry.itemsByName[tool]!.id
