import { remembered } from '../core/collections'
import { isOpaqueCube } from './block-light'
import { blockName, type BlockState, propertiesOf, withProperties } from './block-states'
import { type Direction, opposite } from './directions'

export interface Switch {
  readonly kind: 'button' | 'lever' | 'plate'
  readonly isOn: boolean
  /** Towards the block that it is fixed to, which it powers. */
  readonly base: Direction
  /** The ticks after which a button springs back, or a plate looks at what is on it. */
  readonly delay: number
}

const STONE = /^(stone|polished_blackstone)_/
/** How many entities on a weighted plate make one level of power. */
const PER_LEVEL: Partial<Record<string, number>> = {
  light_weighted_pressure_plate: 1,
  heavy_weighted_pressure_plate: 10,
}
const MAX_POWER = 15
const BASES: Partial<Record<string, Direction>> = { floor: 'down', ceiling: 'up' }
/** Whole and opaque, and yet they pass on no power. */
const INSULATES = /^(glowstone|sea_lantern|redstone_block|observer|tnt)$|piston$/
/** The first that fits a block's name begins the names of its sounds. */
const SOUND_FAMILIES = Object.entries({
  iron: /^iron_/,
  copper: /copper_/,
  metal: /_weighted_/,
  stone: STONE,
  cherry_wood: /^cherry_/,
  bamboo_wood: /^bamboo_/,
  nether_wood: /^(crimson|warped)_/,
})

/** What opens by hand: all but iron. */
export const HINGED = /^(?!iron)\w+_(door|trapdoor|fence_gate)$/

export const opensByPower = remembered((state: BlockState) => /_(door|trapdoor|fence_gate)$/.test(blockName(state)))

const switches = remembered((state: BlockState): Switch | null => {
  const name = blockName(state)
  const { powered, power = '0', face = '', facing } = propertiesOf(state)
  const isOn = powered === 'true' || power !== '0'
  if (name.endsWith('_pressure_plate')) return { kind: 'plate', isOn, base: 'down', delay: PER_LEVEL[name] ? 10 : 20 }
  if (name !== 'lever' && !name.endsWith('_button')) return null
  const base = BASES[face] ?? opposite(facing as Direction)
  return { kind: name === 'lever' ? 'lever' : 'button', isOn, base, delay: STONE.test(name) ? 20 : 30 }
})

export const switchIn = (state: BlockState): Switch | undefined => switches(state) ?? undefined

/** A stone plate feels only the living. */
export const feelsItems = (plate: BlockState): boolean => !STONE.test(blockName(plate))

/** A plate with so many entities on it. */
export function underLoad(plate: BlockState, count: number): BlockState {
  const power = Math.min(MAX_POWER, Math.ceil(count / (PER_LEVEL[blockName(plate)] ?? 1)))
  return withProperties(plate, { powered: count > 0, power })
}

export const conductsPower = (state: BlockState): boolean => isOpaqueCube(state) && !INSULATES.test(blockName(state))

/** Of a door, a trapdoor, a gate, a button or a plate. `deed` is such as `open` or `click_on`. */
export function mechanismSound(state: BlockState, deed: string): string {
  const name = blockName(state)
  const thing = /(trapdoor|door|fence_gate|button|pressure_plate)$/.exec(name)![0]
  const family = SOUND_FAMILIES.find(([, names]) => names.test(name))?.[0]
  return `block.${family ? `${family}_` : thing === 'fence_gate' ? '' : 'wooden_'}${thing}.${deed}`
}
