import type { Content } from '../../../src/content/content'
import type { Zone } from '../../../src/content/zones-schema'
import type { Point } from '../../../src/core/geometry'
import { loadContent } from '../../../src/game/load-content'
import { blockState } from '../../../src/minecraft/block-states'
import { biomeId } from '../../../src/minecraft/registry'
import { blockIndex, emptyChunk, MIN_Y, SEA_LEVEL, type Terrain } from '../../../src/world/terrain'

export const shipped = loadContent()
export const GROUND = 70

const BIOMES = {
  p: 'plains',
  f: 'forest',
  j: 'jungle',
  d: 'desert',
  b: 'badlands',
  s: 'savanna',
  t: 'taiga',
  r: 'river',
  '~': 'ocean',
  '.': 'beach',
}

export interface Drawing {
  /** Blocks to a letter, each way. */
  scale?: number
  start?: { x: number; z: number }
  ground?: (x: number, z: number) => number | undefined
  caveBiome?: (at: Point) => string | undefined
  /** In place of the stone, water or air that would be there, from y 0 to 130. */
  block?: (at: Point) => string | undefined
}

/** A flat world with a biome for each letter, whose north-west corner is the origin. */
export function drawnWorld(rows: string[], drawing: Drawing = {}): Terrain {
  const { scale = 4, start = { x: 0, z: 0 } } = drawing
  const letterAt = (x: number, z: number) => rows[Math.floor(z / scale)]?.[Math.floor(x / scale)] ?? '~'
  const groundAt = (x: number, z: number) =>
    drawing.ground?.(x, z) ?? (letterAt(x, z) === '~' ? SEA_LEVEL - 20 : GROUND)
  const surfaceBiomeAt = (x: number, z: number) => biomeId(BIOMES[letterAt(x, z)])
  const states = new Map<string, number>()
  const stateOf = (name: string) => states.get(name) ?? states.set(name, blockState(name)).get(name)
  const [stone, water, air] = ['stone', 'water', 'air'].map(stateOf)
  return {
    bounds: { minX: 0, minZ: 0, maxX: rows[0].length * scale, maxZ: rows.length * scale },
    start: { ...start, y: GROUND + 1 },
    groundAt,
    surfaceBiomeAt,
    biomeAt(x, y, z) {
      const cave = drawing.caveBiome?.({ x, y, z })
      return cave ? biomeId(cave) : surfaceBiomeAt(x, z)
    },
    chunkAt(chunkX, chunkZ) {
      const chunk = emptyChunk()
      chunk.blocks.fill(stone, blockIndex(0, MIN_Y, 0), blockIndex(0, 0, 0))
      for (let i = 0; i < 256; i++) {
        const [x, z] = [chunkX * 16 + (i & 15), chunkZ * 16 + (i >> 4)]
        const ground = groundAt(x, z)
        for (let y = 0; y <= 130; y++) {
          const drawn = drawing.block?.({ x, y, z })
          chunk.blocks[blockIndex(x, y, z)] = drawn
            ? stateOf(drawn)
            : y <= ground
              ? stone
              : y <= SEA_LEVEL
                ? water
                : air
        }
      }
      return chunk
    },
  }
}

export function zone(id: string, biomes: string[], more: Partial<Zone> = {}): Zone {
  return {
    id,
    name: id,
    levels: [1, 5],
    biomes,
    areas: [],
    cave: false,
    after: [],
    types: [],
    signature_drops: [],
    ...more,
  }
}

export const HOT: Partial<Zone> = {
  hazard: { kind: 'heat', color: '#ff8040', gear: [], strength: { noon: 150, midnight: 0 } },
}

/** The shipped content with other zones, of which the last is the sea's. Thresholds are in cells, and off by default. */
export function contentWith(zones: Zone[], { whole = 0, speck = 0, quiet = 0 } = {}): Content {
  const tagging = { whole_cluster_area: whole * 16, speck_area: speck * 16, quiet_hazard_area: quiet * 16 }
  return { ...shipped, zones, start_zone: zones[0].id, sea_zone: zones.at(-1).id, rules: { ...shipped.rules, tagging } }
}
