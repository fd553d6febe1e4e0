import { type Box, collisionBoxes } from './block-shapes'
import { type BlockState, propertiesOf, STATE_COUNT } from './block-states'
import { collisionHeight, isWater } from './block-traits'
import { Face } from './directions'
import { type Block, registry } from './registry'

export const MAX_LIGHT = 15

const emissions = new Uint8Array(STATE_COUNT)
const opacities = new Uint8Array(STATE_COUNT)
/** Four bits for each face: the quarters of it that are closed to light. */
const closedQuarters = new Int32Array(STATE_COUNT)

export const lightEmission = (state: BlockState): number => emissions[state]!

/** 15 for stone, 1 for water and leaves, 0 for air, glass and whatever shades by its shape alone. */
export const lightOpacity = (state: BlockState): number => opacities[state]!

export const isOpaqueCube = (state: BlockState): boolean =>
  collisionHeight(state) === 1 && lightOpacity(state) === MAX_LIGHT

/** Whether the shapes of two neighbours, such as slabs or stairs, together close the face by which light would leave. */
export function isSealed(from: BlockState, face: Face, to: BlockState): boolean {
  return (((closedQuarters[from]! >> (face * 4)) | (closedQuarters[to]! >> ((face ^ 1) * 4))) & 15) === 15
}

type Properties = Record<string, string>

const TRIAL_SPAWNER_LIGHT: Record<string, number> = { inactive: 0, cooldown: 0, waiting_for_players: 4 }

/** The registry knows only each block's default state. These say how bright the others are, unless `lit=false`. */
const EMISSION_RULES: [RegExp, (properties: Properties) => number][] = [
  [/^cave_vines/, ({ berries }) => (berries === 'true' ? 14 : 0)],
  [/^glow_lichen$/, (properties) => (Object.keys(Face).some((face) => properties[face] === 'true') ? 7 : 0)],
  [/^sea_pickle$/, ({ pickles, waterlogged }) => (waterlogged === 'true' ? 3 + 3 * Number(pickles) : 0)],
  [/candle$/, ({ candles }) => 3 * Number(candles)],
  [/candle_cake$/, () => 3],
  [/furnace$|^smoker$/, () => 13],
  [/redstone_ore$/, () => 9],
  [/^redstone_lamp$|^(waxed_)?copper_bulb$/, () => 15],
  [/exposed_copper_bulb$/, () => 12],
  [/weathered_copper_bulb$/, () => 8],
  [/oxidized_copper_bulb$/, () => 4],
  [/^respawn_anchor$/, ({ charges }) => Math.floor((MAX_LIGHT * Number(charges)) / 4)],
  [/^light$/, ({ level }) => Number(level)],
  [/^trial_spawner$/, (properties) => TRIAL_SPAWNER_LIGHT[properties.trial_spawner_state!] ?? 8],
  [/^vault$/, (properties) => (properties.vault_state === 'inactive' ? 6 : 12)],
]

const SHADES_BY_SHAPE =
  /_slab$|_stairs$|piston(_head)?$|sculk_(sensor|shrieker)$|^(snow|farmland|dirt_path|daylight_detector|enchanting_table|end_portal_frame|lectern|stonecutter)$/

/** Blocks with none of these need no look at their properties, which is slow. */
const SHAPING_PROPERTIES = ['lit', 'type', 'layers', 'extended']
const quartersOfShape = new Map<Box[], number>()

for (const block of registry.blocksArray) {
  const emissionOf = EMISSION_RULES.find(([names]) => names.test(block.name))?.[1]
  const shadesByShape = SHADES_BY_SHAPE.test(block.name)
  const varies = emissionOf !== undefined || block.states?.some(({ name }) => SHAPING_PROPERTIES.includes(name))
  for (let state = block.minStateId; state <= block.maxStateId; state++) {
    const properties = varies ? propertiesOf(state) : {}
    emissions[state] = properties.lit === 'false' ? 0 : (emissionOf?.(properties) ?? block.emitLight)
    opacities[state] = opacityOf(block, state, properties)
    if (!shadesByShape || opacities[state] === MAX_LIGHT) continue
    const shape = shapeOf(state, properties)
    if (!quartersOfShape.has(shape)) quartersOfShape.set(shape, quartersClosedBy(shape))
    closedQuarters[state] = quartersOfShape.get(shape)!
  }
}

function opacityOf(block: Block, state: BlockState, { type, layers, extended }: Properties): number {
  if (type === 'double' || layers === '8') return MAX_LIGHT
  if (extended === 'true') return 0
  if (isWater(state)) return 1
  // Corals and the like are waterlogged by default, and owe their dimming to the water.
  return isWater(block.defaultState) ? 0 : block.filterLight
}

function shapeOf(state: BlockState, { layers }: Properties): Box[] {
  // Feet sink into snow, so it is a layer higher than its collision box.
  if (layers) return [[0, 0, 0, 1, Number(layers) / 8, 1]]
  return collisionBoxes(state)
}

function quartersClosedBy(boxes: Box[]): number {
  const spansHalf = (box: Box, axis: number, half: number) => box[axis]! <= half / 2 && box[axis + 3]! >= (half + 1) / 2
  let closed = 0
  for (const face of Object.values(Face)) {
    const axis = face >> 1
    for (const box of boxes) {
      if (face & 1 ? box[axis + 3]! < 1 : box[axis]! > 0) continue
      for (let quarter = 0; quarter < 4; quarter++) {
        if (spansHalf(box, (axis + 1) % 3, quarter & 1) && spansHalf(box, (axis + 2) % 3, quarter >> 1)) {
          closed |= 1 << (face * 4 + quarter)
        }
      }
    }
  }
  return closed
}
