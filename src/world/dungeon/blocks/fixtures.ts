import type { Point } from '../../../core/geometry'
import { type BlockState, blockState } from '../../../minecraft/block-states'
import { FEET_Y, type Floor, TILE_SIZE, type Tile } from '../floor'

/** The clear height over every tile that can be walked on. */
export const HEADROOM = 6

const RIFT = blockState('nether_portal[axis=x]')

/** What shuts the vault. Setting these to air opens it, and changes no light. */
export function gateBlocks({ map }: Floor): Point[] {
  return map.vault ? blocksOver(map.vault.gate) : []
}

/** What appears when the descent portal opens. None of it is solid. */
export function descentBlocks({ portals }: Floor): { at: Point; state: BlockState }[] {
  return portals
    .filter(({ kind }) => kind === 'descent')
    .flatMap(({ at }) => blocksOver(at))
    .map((at) => ({ at, state: RIFT }))
}

function blocksOver([column, row]: Tile): Point[] {
  const blocks: Point[] = []
  for (let y = FEET_Y; y < FEET_Y + HEADROOM; y++) {
    for (let z = row * TILE_SIZE; z < (row + 1) * TILE_SIZE; z++) {
      for (let x = column * TILE_SIZE; x < (column + 1) * TILE_SIZE; x++) blocks.push({ x, y, z })
    }
  }
  return blocks
}
