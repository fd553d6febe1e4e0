import { blockState } from '../../../minecraft/block-states'
import { type Box, FEET_Y, type Tile, tileAt } from '../floor'
import { isInVault, isOnRing, tilesIn, zoneAt } from '../tiles'
import { blocksOf, eachColumn, eachColumnOf } from './columns'
import { gateBlocks, HEADROOM } from './fixtures'
import { mixOf } from './mix'
import { Roll, type Site } from './site'
import { THEME_BUILDERS } from './themes/builders'

/** Above the eyes of a player at the top of a jump. */
const WALL_HEIGHT = 3
const BORDER_HEIGHT = 4
const TOPPED_SHARE = 0.7
const TOWER_HEIGHT = HEADROOM + 3

const BARRIER = blockState('barrier')
/** It fills its block, yet shows the prize and lets light through. */
const GRATE = blockState('waxed_copper_grate')
const KEYSTONE = blockState('gold_block')

/** Everything that stands on a wall tile, and the vault's gate. */
export function raiseWalls(site: Site): void {
  const { floor, volume } = site
  const walls = tilesIn(site.whole).filter((tile) => site.isWall(tile))
  for (const tile of walls) if (!zoneAt(floor, tile) && !isInVault(floor, tile)) raisePlainWall(site, tile)
  for (const zone of floor.map.zones) THEME_BUILDERS[zone.theme](site, zone)
  if (floor.map.vault) raiseVault(site, floor.map.vault.box, floor.map.vault.gate)
  // However low a prop is, nobody gets onto it or over it.
  for (const tile of walls) {
    eachColumnOf(tile, (x, z) => {
      for (let up = 0; up < HEADROOM; up++) volume.add(x, up, z, BARRIER)
    })
  }
}

function raisePlainWall(site: Site, tile: Tile): void {
  const least = isOnRing(site.whole, tile) ? BORDER_HEIGHT : WALL_HEIGHT
  const height = least + (site.roll(tile[0], Roll.height, tile[1]) < 0.3 ? 1 : 0)
  const tops = mixOf(site.biome.wall_tops)
  eachColumnOf(tile, (x, z) => {
    site.raiseWall(x, z, height)
    if (site.roll(x, Roll.plant, z) < TOPPED_SHARE) site.volume.set(x, height, z, tops(site.roll(x, Roll.kind, z)))
  })
}

/** A keep with battlements, an unseen roof, and a lit tower at each corner. */
function raiseVault(site: Site, box: Box, gate: Tile): void {
  const area = blocksOf(box)
  const lamp = blockState(site.biome.lamp)
  eachColumn(area, (x, z) => {
    const tile = tileAt(x, z)
    // However a modified client gets up here, it does not get in.
    if (!site.isWall(tile)) return site.volume.add(x, HEADROOM, z, BARRIER)
    const isTower = (tile[0] === box[0] || tile[0] === box[2]) && (tile[1] === box[1] || tile[1] === box[3])
    const isMerlon = isOnRing(area, [x, z]) && (x + z) % 2 === 0
    site.raiseWall(x, z, isTower ? TOWER_HEIGHT : HEADROOM + (isMerlon ? 1 : 0))
    if (isTower) site.volume.set(x, TOWER_HEIGHT - 2, z, lamp)
  })
  for (const { x, y, z } of gateBlocks(site.floor)) site.volume.set(x, y - FEET_Y, z, GRATE)
  eachColumnOf(gate, (x, z) => site.volume.stack(x, HEADROOM, z, [KEYSTONE, lamp]))
}
