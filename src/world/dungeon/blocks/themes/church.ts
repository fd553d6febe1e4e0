import { blockState } from '../../../../minecraft/block-states'
import { palette } from '../../../palette'
import { type Box, type RaidZone, tileAt } from '../../floor'
import { centreOf, isOnRing, padded } from '../../tiles'
import { blocksOf, eachColumn } from '../columns'
import { HEADROOM } from '../fixtures'
import type { Site } from '../site'

const EAVES = HEADROOM + 1
/** Windows start above the eyes of a player at the top of a jump. */
const SILL = 3
const WINDOWS = [
  palette('red_stained_glass', 'orange_stained_glass', 'yellow_stained_glass'),
  palette('blue_stained_glass', 'light_blue_stained_glass', 'yellow_stained_glass'),
]
const PEW = blockState('dark_oak_stairs[facing=west]')
const ROOF = blockState('deepslate_tiles')
const RAFTER = blockState('stripped_dark_oak_log[axis=z]')
const CHANDELIER = palette('lantern[hanging=true]', 'chain', 'chain', 'chain', 'chain')
const GOLD = blockState('gold_block')
const BAY = 4

/** A nave from west to east, roofed along its sides and open to the sky between its rafters. */
export function buildChurch(site: Site, { box, tier }: RaidZone): void {
  const area = blocksOf(box)
  const runner = blockState(site.raids.tiers[tier].tint)
  eachColumn(area, (x, z) => {
    const tile = tileAt(x, z)
    if (isOnRing(box, tile)) raiseOuterWall(site, box, x, z)
    else if (site.isWall(tile)) site.volume.set(x, 0, z, PEW)
    if (tile[1] === centreOf(box)[1]) site.volume.set(x, -1, z, runner)
  })
  raiseRoof(site, area)
}

function raiseOuterWall(site: Site, [west, north, east, south]: Box, x: number, z: number): void {
  const [column, row] = tileAt(x, z)
  const isDoor = !site.isWall([column, row])
  site.raiseWall(x, z, EAVES, isDoor ? HEADROOM : 0)
  if (isDoor) return
  const [along, length] = row === north || row === south ? [column - west, east - west] : [row - north, south - north]
  if (along % 2 === 1 && along < length) site.volume.stack(x, SILL, z, WINDOWS[(along >> 1) % WINDOWS.length]!)
}

function raiseRoof(site: Site, area: Box): void {
  const { volume } = site
  const [west, north, east, south] = area
  const ridge = (north + south) >> 1
  const heightAt = (z: number) => EAVES + Math.floor(Math.min(z - north + 1, south + 1 - z) * 0.7)
  eachColumn(padded(area, 1), (x, z) => {
    const isEnd = x <= west + 1 || x >= east - 1
    if (isEnd && x >= west && x <= east) site.raiseWall(x, z, heightAt(z), EAVES)
    if (isEnd || z <= north + 2 || z >= south - 2) volume.set(x, heightAt(z), z, ROOF)
    else if ((x - west) % BAY === 0) {
      volume.set(x, heightAt(z), z, RAFTER)
      if (z === ridge) volume.stack(x, Math.max(HEADROOM, heightAt(z) - CHANDELIER.length), z, CHANDELIER)
    }
  })
  for (const x of [west, east]) {
    const foot = heightAt(ridge) + 1
    volume.fill(x, ridge, GOLD, foot, foot + 5)
    for (const z of [ridge - 1, ridge + 1]) volume.set(x, foot + 3, z, GOLD)
  }
}
