import type { BlockDrop } from './block-drops'
import { blockName, type BlockState, blockState, propertiesOf, recast, withProperties } from './block-states'
import { isWater } from './block-traits'
import type { Direction, Side } from './directions'
import { registry } from './registry'

/** What a right click with some items turns some blocks into. */
export interface ToolUse {
  readonly items: RegExp
  /** Undefined if it does nothing to that block. `front` is the side that was clicked, or else that faces the player. */
  readonly turns: (state: BlockState, face: Direction, front: Side) => BlockState | undefined
  readonly sound: string
  /** The user's client plays the sound by itself. */
  readonly isPredicted: boolean
  readonly needsOpenTop?: true
  readonly isUsedUp?: true
  readonly drops?: readonly BlockDrop[]
}

const AXES = /_axe$/
const SHOVELS = /_shovel$/

/** In the order in which they are tried. */
export const TOOL_USES: readonly ToolUse[] = [
  { items: AXES, turns: renaming((name) => `stripped_${name}`), sound: 'item.axe.strip', isPredicted: true },
  { items: AXES, turns: renaming(scraped), sound: 'item.axe.scrape', isPredicted: true },
  { items: AXES, turns: renaming((name) => name.replace(/^waxed_/, '')), sound: 'item.axe.wax_off', isPredicted: true },
  {
    items: /^honeycomb$/,
    turns: renaming((name) => `waxed_${name}`),
    sound: 'item.honeycomb.wax_on',
    isPredicted: true,
    isUsedUp: true,
  },
  { items: SHOVELS, turns: flattened, sound: 'item.shovel.flatten', isPredicted: true, needsOpenTop: true },
  { items: SHOVELS, turns: doused, sound: 'block.fire.extinguish', isPredicted: false },
  {
    items: /^shears$/,
    turns: carved,
    sound: 'block.pumpkin.carve',
    isPredicted: false,
    drops: [{ item: 'pumpkin_seeds', count: 4 }],
  },
  { items: /^flint_and_steel$/, turns: lit, sound: 'item.flintandsteel.use', isPredicted: true },
  { items: /^fire_charge$/, turns: lit, sound: 'item.firecharge.use', isPredicted: false, isUsedUp: true },
]

/** It works on the blocks for which the new name is that of another. */
function renaming(rename: (name: string) => string): ToolUse['turns'] {
  return (state) => {
    const name = rename(blockName(state))
    return name !== blockName(state) && Object.hasOwn(registry.blocksByName, name) ? recast(state, name) : undefined
  }
}

/** Copper, one stage less weathered. */
function scraped(name: string): string {
  if (name === 'exposed_copper') return 'copper_block'
  return name
    .replace(/^exposed_/, '')
    .replace(/^weathered_/, 'exposed_')
    .replace(/^oxidized_/, 'weathered_')
}

function flattened(state: BlockState, face: Direction): BlockState | undefined {
  const isEarth = /dirt$|^(grass_block|podzol|mycelium)$/.test(blockName(state))
  return isEarth && face !== 'down' ? blockState('dirt_path') : undefined
}

function doused(state: BlockState, face: Direction): BlockState | undefined {
  const isBurning = blockName(state).endsWith('campfire') && propertiesOf(state).lit === 'true'
  return isBurning && face !== 'down' ? withProperties(state, { lit: false }) : undefined
}

function carved(state: BlockState, _: Direction, front: Side): BlockState | undefined {
  return blockName(state) === 'pumpkin' ? blockState(`carved_pumpkin[facing=${front}]`) : undefined
}

function lit(state: BlockState): BlockState | undefined {
  const isReady = /campfire$|candle$/.test(blockName(state)) && propertiesOf(state).lit === 'false' && !isWater(state)
  return isReady ? withProperties(state, { lit: true }) : undefined
}
