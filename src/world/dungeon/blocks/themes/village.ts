import { blockState, type BlockState } from '../../../../minecraft/block-states'
import { palette } from '../../../palette'
import { type Box, type RaidZone, tileAt } from '../../floor'
import { contains, padded, tilesIn } from '../../tiles'
import { blocksOf, eachColumn } from '../columns'
import { HEADROOM } from '../fixtures'
import type { Site } from '../site'

/** A corner with fewer wall tiles than this holds stores instead. */
const MIN_HUT_WALLS = 5
const HUT_TILES = 3

const FOOTING = blockState('cobblestone')
const POST = blockState('stripped_dark_oak_log')
const WINDOW = blockState('glass')
const PLANKS = blockState('spruce_planks')
const LANTERN = blockState('lantern[hanging=true]')
const CHIMNEY = palette('bricks', 'bricks', 'bricks', 'campfire[lit=true]')
const ROOFS = ['dark_oak', 'mangrove', 'bamboo_mosaic', 'brick'].map((kind) =>
  palette(`${kind}_stairs[facing=south]`, `${kind}_stairs[facing=north]`),
)
const STORES = [
  palette('hay_block', 'hay_block'),
  palette('hay_block', 'pumpkin'),
  palette('oak_log[axis=z]', 'oak_log[axis=z]'),
  palette('hay_block'),
]

export function buildVillage(site: Site, { box }: RaidZone): void {
  const [west, north, east, south] = box
  const reach = HUT_TILES - 1
  const wallsIn = (area: Box) => tilesIn(area).filter((tile) => site.isWall(tile))
  const huts = [west, east - reach]
    .flatMap((column) => [north, south - reach].map((row): Box => [column, row, column + reach, row + reach]))
    .filter((hut) => wallsIn(hut).length >= MIN_HUT_WALLS)
  for (const tile of wallsIn(box)) if (!huts.some((hut) => contains(hut, tile))) site.stamp(tile, STORES)
  huts.forEach((hut, i) => raiseHut(site, blocksOf(hut), ROOFS[i]!))
}

function raiseHut(site: Site, area: Box, slopes: readonly BlockState[]): void {
  const { volume } = site
  const [west, north, east, south] = area
  const roofAt = (z: number) => HEADROOM + Math.min(z - north + 1, south + 1 - z)
  eachColumn(area, (x, z) => {
    const [inX, inZ] = [Math.min(x - west, east - x), Math.min(z - north, south - z)]
    if (inX === 0 || inZ === 0) volume.fill(x, z, PLANKS, HEADROOM, roofAt(z))
    if (!site.isWall(tileAt(x, z))) return
    site.raiseWall(x, z, HEADROOM)
    volume.set(x, 0, z, FOOTING)
    if (inX === 0 && inZ === 0) volume.fill(x, z, POST, 0, HEADROOM)
    else if (inX === 2 || inZ === 2) volume.stack(x, 3, z, [WINDOW, WINDOW])
  })
  eachColumn(padded(area, 1), (x, z) => volume.set(x, roofAt(z), z, slopes[z - north < south - z ? 0 : 1]!))
  volume.set(west + 2, roofAt(north + 2) - 1, north + 2, LANTERN)
  volume.stack(east - 1, roofAt(north + 1), north + 1, CHIMNEY)
}
