import { offset } from '../../../core/geometry'
import type { Random } from '../../../core/random'
import type { PlacedBlock } from '../../../engine/world/block-behaviours'
import { blockName, type BlockState, blockState, propertiesOf, withProperties } from '../../../minecraft/block-states'
import { isAir } from '../../../minecraft/block-traits'
import { type Direction, towards } from '../../../minecraft/directions'
import { WATER } from '../../../world/palette'
import { ageOf, type Growth, type Shoot } from '../growth'
import { lengthOf } from './stalks'

/** A plant that grows at its tip, which is a block of its own. The rest of it is `<name>_plant`. */
interface Creeper {
  readonly name: string
  readonly way: Direction
  readonly chance: number
  readonly growsInto: (state: BlockState) => boolean
}

const KELP: Creeper = { name: 'kelp', way: 'up', chance: 0.14, growsInto: (state) => state === WATER }
const CAVE_VINES: Creeper = { name: 'cave_vines', way: 'down', chance: 0.1, growsInto: isAir }
/** A tip is one older than the last, and at this age it stops. */
const OLDEST = 25
const BERRY_CHANCE = 0.11

export const creepers = [KELP, CAVE_VINES].map((creeper): Growth => ({
  matches: (state) => blockName(state) === creeper.name,
  chance: (tip) => (ageOf(tip.state) < OLDEST && hasRoom(creeper, tip) ? creeper.chance : undefined),
  grow: (tip, random) => extended(creeper, tip, random),
}))

/** What bone meal does to any part of one: kelp gets longer, and a vine bears berries. */
export function fedCreeper({ world, at, state }: PlacedBlock, random: Random): Shoot[] | undefined {
  if (propertiesOf(state).berries === 'false') return [{ at, state: withProperties(state, { berries: true }) }]
  const length = lengthOf(world, at, KELP.way, (part) => isPartOf(KELP, part))
  const top = offset(at, 0, length - 1, 0)
  const tip = { world, at: top, state: world.blockHolding(top) }
  return length > 0 && blockName(tip.state) === KELP.name && hasRoom(KELP, tip)
    ? extended(KELP, tip, random)
    : undefined
}

const isPartOf = ({ name }: Creeper, state: BlockState): boolean => blockName(state).startsWith(name)

const hasRoom = ({ way, growsInto }: Creeper, { world, at }: PlacedBlock): boolean =>
  growsInto(world.blockHolding(towards(at, way)))

/** The old tip keeps its berries. */
function extended(creeper: Creeper, { at, state }: PlacedBlock, random: Random): Shoot[] {
  const tip = withProperties(state, { age: Math.min(OLDEST, ageOf(state) + 1), berries: random.chance(BERRY_CHANCE) })
  return [
    { at: towards(at, creeper.way), state: tip },
    { at, state: withProperties(blockState(`${creeper.name}_plant`), propertiesOf(state)) },
  ]
}
