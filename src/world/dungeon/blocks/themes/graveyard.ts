import { pickBy } from '../../../../core/random'
import { palette } from '../../../palette'
import { type RaidZone, TILE_SIZE } from '../../floor'
import { contains, tilesIn } from '../../tiles'
import { Roll, type Site } from '../site'

const LID = palette('polished_deepslate_slab')
const TOMB = [LID, LID, LID, LID]
/** Each stands on a plinth of the zone's wall blocks, along the north side of its tile. */
const HEADSTONES = [
  [palette('stone_brick_stairs[facing=east]'), palette('stone_brick_stairs[facing=west]')],
  [palette('andesite_stairs[facing=east]'), palette('andesite_stairs[facing=west]')],
  [palette('chiseled_stone_bricks', 'stone_brick_slab'), palette('skeleton_skull[rotation=8]')],
  [palette('candle[candles=3,lit=true]'), palette('mossy_stone_brick_wall', 'soul_lantern')],
]
const CROSS = palette('diorite_wall', 'diorite_wall', 'diorite_wall[east=low,west=low]', 'diorite_wall')
const CROSS_ARMS = palette('diorite_wall[east=low,up=false]', 'diorite_wall[west=low,up=false]')

export function buildGraveyard(site: Site, { box }: RaidZone): void {
  const isGrave = (column: number, row: number) => contains(box, [column, row]) && site.isWall([column, row])
  for (const tile of tilesIn(box).filter(([column, row]) => isGrave(column, row))) {
    const [column, row] = tile
    const [x, z] = [column * TILE_SIZE, row * TILE_SIZE]
    site.stamp(tile, TOMB)
    if (isGrave(column, row - 1) && !isGrave(column, row - 2)) continue
    site.raiseWall(x, z, 1)
    site.raiseWall(x + 1, z, 1)
    // A cross is three blocks wide, so its west arm needs a grave to reach over.
    if (isGrave(column - 1, row)) {
      site.volume.stack(x, 1, z, CROSS)
      site.volume.set(x - 1, 3, z, CROSS_ARMS[0]!)
      site.volume.set(x + 1, 3, z, CROSS_ARMS[1]!)
    } else {
      site.stamp(tile, pickBy(site.roll(x, Roll.kind, z), HEADSTONES), 1)
    }
  }
}
