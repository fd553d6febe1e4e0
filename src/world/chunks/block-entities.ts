import type { BlockState } from '../../minecraft/block-states'
import { registry } from '../../minecraft/registry'
import { MIN_Y } from '../terrain'
import type { ColumnData } from './column'
import { SECTION_CELLS, stateIn } from './section'

/** Its x and z are within the chunk. */
export interface BlockEntity {
  readonly x: number
  readonly y: number
  readonly z: number
  readonly type: number
}

/** The blocks that a client draws or animates through a block entity, with that entity's id, which the registry lacks. */
const TYPES: [RegExp, number][] = [
  [/^chest$/, 1],
  [/^trapped_chest$/, 2],
  [/^ender_chest$/, 3],
  [/(?<!hanging)_sign$/, 7],
  [/_hanging_sign$/, 8],
  [/^spawner$/, 9],
  [/^enchanting_table$/, 12],
  [/^end_portal$/, 13],
  [/^beacon$/, 14],
  [/_skull$|(?<!piston)_head$/, 15],
  [/_banner$/, 19],
  [/^end_gateway$/, 21],
  [/shulker_box$/, 23],
  [/_bed$/, 24],
  [/^conduit$/, 25],
  [/^lectern$/, 29],
  [/^bell$/, 30],
  [/campfire$/, 32],
  [/^decorated_pot$/, 40],
  [/^trial_spawner$/, 42],
  [/^vault$/, 43],
]

const typeOf = new Map<BlockState, number>()
for (const { name, minStateId, maxStateId } of registry.blocksArray) {
  const type = TYPES.find(([names]) => names.test(name))?.[1]
  if (type !== undefined) for (let state = minStateId; state <= maxStateId; state++) typeOf.set(state, type)
}

export const blockEntityTypeOf = (state: BlockState): number | undefined => typeOf.get(state)

/** Without these a chest is invisible, and a campfire gives no smoke. */
export function visibleBlockEntities({ sections }: ColumnData): BlockEntity[] {
  const found: BlockEntity[] = []
  for (const [i, section] of sections.entries()) {
    if (!section.palette.some((state) => typeOf.has(state))) continue
    for (let cell = 0; cell < SECTION_CELLS; cell++) {
      const type = typeOf.get(stateIn(section, cell))
      if (type !== undefined) found.push({ x: cell & 15, y: MIN_Y + i * 16 + (cell >> 8), z: (cell >> 4) & 15, type })
    }
  }
  return found
}
