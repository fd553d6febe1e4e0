import { pickBy } from '../../../../core/random'
import { palette } from '../../../palette'
import type { RaidZone } from '../../floor'
import { tilesIn } from '../../tiles'
import { eachColumnOf } from '../columns'
import { HEADROOM } from '../fixtures'
import { Roll, type Site } from '../site'

const PILLAR_SHARE = 0.2
const RUBBLE = palette(
  'sandstone_slab',
  'sandstone_wall',
  'sandstone_stairs[facing=east]',
  'sandstone_stairs[facing=north]',
  'sandstone_stairs[facing=west]',
  'moss_carpet',
)
const CORBELS = palette('sandstone_stairs[facing=east,half=top]', 'sandstone_stairs[facing=west,half=top]')

/** Crumbled walls, and here and there a pillar with the stumps of its arches. */
export function buildRuins(site: Site, { box }: RaidZone): void {
  for (const tile of tilesIn(box).filter((tile) => site.isWall(tile))) {
    const isPillar = site.roll(tile[0], Roll.prop, tile[1]) < PILLAR_SHARE
    const least = isPillar ? HEADROOM + 1 : 1 + Math.floor(site.roll(tile[0], Roll.patch, tile[1]) * 2)
    eachColumnOf(tile, (x, z) => {
      const height = least + Math.floor(site.roll(x, Roll.height, z) ** 2 * 3)
      site.raiseWall(x, z, height)
      site.volume.set(x, height, z, pickBy(site.roll(x, Roll.kind, z), RUBBLE))
      if (isPillar) site.volume.add(x & 1 ? x + 1 : x - 1, HEADROOM, z, CORBELS[x & 1]!)
    })
  }
}
