import type { LootRarity } from '../../../content/raids/raids-schema'
import { AIR, type BlockState, blockState } from '../../../minecraft/block-states'
import { palette } from '../../palette'
import { chestBlockOf, FLOOR, type Tile, tileAt } from '../floor'
import { boxAround, isInVault, markAt, padded } from '../tiles'
import { blocksOf, eachColumn } from './columns'
import { HEADROOM } from './fixtures'
import type { Site } from './site'

/**
 * A portal is drawn as rings round the middle of its clearing: ring 0 is the middle tile, ring 1 the blocks round it,
 * and ring 2 the clearing's edge. It has no posts, so it is in nobody's way.
 */
interface PortalLook {
  /** For each ring, the blocks that end at the ground. */
  readonly base: readonly (readonly BlockState[])[]
  /** For each ring, the blocks that hover from the top of the headroom. */
  readonly crown: readonly (readonly BlockState[])[]
}

const PORTALS: Record<'exit' | 'descent', PortalLook> = {
  // A white halo round green beacon beams.
  exit: {
    base: [
      palette('iron_block', 'beacon', 'lime_stained_glass'),
      palette('iron_block', 'iron_block', 'emerald_block'),
      palette('quartz_bricks'),
    ],
    crown: [
      [],
      palette('air', 'air', 'air', 'air', 'air', 'air', 'lime_stained_glass', 'air', 'air', 'lime_stained_glass'),
      palette('air', 'smooth_quartz_slab[type=top]', 'emerald_block', 'smooth_quartz_slab'),
    ],
  },
  // A dark shard, point down.
  descent: {
    base: [palette('crying_obsidian'), palette('obsidian'), palette('red_nether_bricks')],
    crown: [
      palette(
        'crying_obsidian',
        'obsidian',
        'obsidian',
        'obsidian',
        'obsidian',
        'obsidian',
        'obsidian',
        'obsidian',
        'obsidian',
        'obsidian',
        'crying_obsidian',
        'amethyst_block',
        'amethyst_cluster',
      ),
      palette(
        'air',
        'air',
        'obsidian',
        'crying_obsidian',
        'obsidian',
        'obsidian',
        'obsidian',
        'crying_obsidian',
        'obsidian',
        'amethyst_cluster',
      ),
      palette('air', 'air', 'air', 'air', 'obsidian', 'pearlescent_froglight', 'obsidian'),
    ],
  },
}

const START_PAD = palette('chiseled_quartz_block', 'polished_andesite')
const COMMON_DAIS = { tint: 'spruce_planks', inlay: 'stripped_spruce_wood' }

/** The start's pad, the portals and the chests. */
export function placeLandmarks(site: Site): void {
  const { start, portals, chests } = site.floor
  eachRing(start, 1, (x, z, ring) => pave(site, x, z, [START_PAD[ring]!]))
  for (const { at, kind } of portals) {
    const { base, crown } = PORTALS[kind]
    eachRing(at, 2, (x, z, ring, isCorner) => {
      if (isCorner && ring === 2) return
      pave(site, x, z, base[ring]!)
      site.volume.stack(x, HEADROOM, z, crown[ring]!)
    })
    openSky(site, at, crown[0]!.length)
  }
  for (const { at, rarity } of chests) placeChest(site, at, rarity)
}

function eachRing(tile: Tile, rings: number, visit: (x: number, z: number, ring: number, isCorner: boolean) => void) {
  const [west, north, east, south] = blocksOf(boxAround(tile, 0))
  eachColumn(padded([west, north, east, south], rings), (x, z) => {
    const [outX, outZ] = [Math.max(west - x, x - east, 0), Math.max(north - z, z - south, 0)]
    visit(x, z, Math.max(outX, outZ), outX === outZ)
  })
}

/** A neighbour's roof or bough must not cut off a beam. */
function openSky({ volume }: Site, tile: Tile, crownHeight: number): void {
  eachRing(tile, 0, (x, z) => volume.fill(x, z, AIR, HEADROOM + crownHeight))
}

/** Lays blocks that end at the ground, and sweeps the litter off them. */
function pave({ volume, floor }: Site, x: number, z: number, blocks: readonly BlockState[]): void {
  volume.stack(x, -blocks.length, z, blocks)
  if (markAt(floor.map.tiles, tileAt(x, z)) === FLOOR) volume.set(x, 0, z, AIR)
}

/** It stands on a lamp, in a dais of its rarity's colours, and faces the way in. */
function placeChest(site: Site, tile: Tile, rarity: LootRarity): void {
  const { x, z } = chestBlockOf(tile)
  const { tint, inlay } = rarity === 'common' ? COMMON_DAIS : site.raids.tiers[rarity]
  const [side, corner] = [blockState(tint), blockState(inlay)]
  eachColumn(boxAround([x, z], 1), (atX, atZ) => pave(site, atX, atZ, [atX === x || atZ === z ? side : corner]))
  const { vault } = site.floor.map
  const wayIn = vault && isInVault(site.floor, tile) ? vault.gate : site.floor.start
  const [east, south] = [wayIn[0] - tile[0], wayIn[1] - tile[1]]
  const facing = Math.abs(east) > Math.abs(south) ? (east > 0 ? 'east' : 'west') : south > 0 ? 'south' : 'north'
  site.volume.stack(x, -1, z, palette(site.biome.lamp, `chest[facing=${facing}]`))
}
