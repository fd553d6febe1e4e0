import { createNoise2D } from 'simplex-noise'
import type { Scenery } from '../../../content/raids/looks-schema'
import { progress } from '../../../core/geometry'
import { pickBy } from '../../../core/random'
import { blockState, type BlockState } from '../../../minecraft/block-states'
import { boxAround } from '../tiles'
import { blocksOf, eachColumn } from './columns'
import { mixOf } from './mix'
import { Roll, type Site } from './site'
import type { Volume } from './volume'

/** The least width of the scenery round the map, in blocks. */
export const RING_WIDTH = 8

const FOOT_HEIGHT = 3
const RISE = 6
const SLOPE_WIDTH = 12
const ROUGHNESS = 5
const HILL_WIDTH = 22
/** One thing may grow in each square of this side. */
const PLOT = 6
const GROWN_SHARE = 0.75
/** Nothing grows nearer than this to the map or the void, so no bough hangs over either. */
const GROWTH_MARGIN = 3

/** For each layer of a growth from its foot, the radius of its crown. 0 is bare trunk. */
const PROFILES: Record<Scenery['growth'], readonly (readonly number[])[]> = {
  broadleaf: [
    [0, 0, 0, 2.3, 2.9, 2.3, 1.2],
    [0, 0, 0, 0, 2.5, 3.2, 3.2, 2.3, 1.2],
  ],
  conifer: [
    [0, 0, 2.3, 1.2, 2.1, 1.2, 1, 0.5],
    [0, 0, 2.9, 2.1, 1.2, 2.1, 1.2, 1, 0.5, 0.5],
  ],
  spire: [
    [1.5, 1.2, 1, 1, 0.5, 0.5],
    [2.1, 1.5, 1.5, 1.2, 1, 1, 1, 0.5, 0.5, 0.5],
  ],
}

/** Hills that rise from the border and hide the void. */
export function raiseOuterRing(site: Site): void {
  const { volume } = site
  const { minX, minZ, maxX, maxZ } = volume.bounds
  const last = blocksOf(site.whole)[2]
  const { outer_ring } = site.biome
  const [rock, cover, crown] = [mixOf(outer_ring.rock), mixOf(outer_ring.cover), mixOf(outer_ring.crown)]
  const trunk = blockState(outer_ring.trunk)
  const random = site.random.fork('hills')
  const noise = createNoise2D(() => random.next())
  const outBy = (x: number, z: number) => Math.max(-x, x - last, -z, z - last)
  const heightAt = (x: number, z: number) =>
    FOOT_HEIGHT +
    Math.round(progress(outBy(x, z), 0, SLOPE_WIDTH) * (RISE + ROUGHNESS * noise(x / HILL_WIDTH, z / HILL_WIDTH)))

  const raiseHill = (x: number, z: number) => {
    const height = heightAt(x, z)
    const patch = site.patch(x, z)
    volume.fill(x, z, rock(patch), 0, height - 1)
    volume.set(x, height - 1, z, cover(patch))
  }
  eachColumn([minX, minZ, maxX - 1, -1], raiseHill)
  eachColumn([minX, 0, -1, last], raiseHill)
  eachColumn([last + 1, 0, maxX - 1, last], raiseHill)
  eachColumn([minX, last + 1, maxX - 1, maxZ - 1], raiseHill)

  const profiles = PROFILES[outer_ring.growth]
  for (let north = minZ + GROWTH_MARGIN; north < maxZ; north += PLOT) {
    for (let west = minX + GROWTH_MARGIN; west < maxX; west += PLOT) {
      const x = Math.min(west + Math.floor(site.roll(west, Roll.prop, north) * PLOT), maxX - 1 - GROWTH_MARGIN)
      const z = Math.min(north + Math.floor(site.roll(west + 1, Roll.prop, north) * PLOT), maxZ - 1 - GROWTH_MARGIN)
      if (outBy(x, z) <= GROWTH_MARGIN || site.roll(x, Roll.plant, z) >= GROWN_SHARE) continue
      const profile = pickBy(site.roll(x, Roll.height, z), profiles)
      const top = crown(site.roll(x, Roll.kind, z))
      // A spire is all trunk, up to its glowing tip.
      const flesh = outer_ring.growth === 'spire' ? trunk : top
      grow(volume, { x, z, foot: heightAt(x, z) - 1, profile, trunk, flesh, top })
    }
  }
}

interface Growth {
  readonly x: number
  readonly z: number
  readonly foot: number
  readonly profile: readonly number[]
  readonly trunk: BlockState
  readonly flesh: BlockState
  readonly top: BlockState
}

function grow(volume: Volume, { x, z, foot, profile, trunk, flesh, top }: Growth): void {
  profile.forEach((radius, layer) => {
    eachColumn(boxAround([x, z], Math.floor(radius)), (atX, atZ) => {
      if ((atX - x) ** 2 + (atZ - z) ** 2 <= radius ** 2) volume.add(atX, foot + layer, atZ, flesh)
    })
    volume.set(x, foot + layer, z, layer < profile.length - 2 ? trunk : top)
  })
}
