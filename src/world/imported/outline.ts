import { deflateSync, inflateSync } from 'node:zlib'
import { STATE_COUNT, blockName } from '../../minecraft/block-states'
import { isLeaves, isSolid } from '../../minecraft/block-traits'
import { biomeId, biomeName } from '../../minecraft/registry'
import { lengthBelowSky, toPalette } from '../chunks/packing'
import { MIN_Y, type RawChunk } from '../terrain'

/** All that tagging needs of a chunk, at a hundredth of the size of its blocks. */
export interface Outline {
  /** The y of the ground, for each `z * 16 + x`. */
  readonly ground: Int16Array
  /** By `biomeIndex`. */
  readonly biomes: Uint8Array
}

const SPOTS = 256

/** What land is made of, as against what grows, floats or is built on it. */
const EARTH = new RegExp(
  '^(stone|deepslate|granite|diorite|andesite|tuff|calcite|bedrock|netherrack|end_stone|gravel|clay|mud|podzol|mycelium' +
    '|farmland|dirt_path|packed_ice|powder_snow|(grass|snow|moss|magma|dripstone)_block|(red_)?sand(stone)?' +
    '|(coarse_|rooted_)?dirt|((white|orange|yellow|brown|red|light_gray)_)?terracotta|.*_ore)$',
)
const earth = new Uint8Array(STATE_COUNT).map((_, state) => Number(EARTH.test(blockName(state))))
const floors = new Uint8Array(STATE_COUNT).map((_, state) => Number(isSolid(state) && !isLeaves(state)))

export function outlineOf({ blocks, biomes }: RawChunk): Outline {
  const layers = lengthBelowSky(blocks) / SPOTS
  const highest = (spot: number, wanted: Uint8Array) => {
    for (let layer = layers - 1; layer >= 0; layer--) if (wanted[blocks[layer * SPOTS + spot]!]) return MIN_Y + layer
    return undefined
  }
  // Over the void, whatever was built is all the ground that there is.
  const ground = new Int16Array(SPOTS).map((_, spot) => highest(spot, earth) ?? highest(spot, floors) ?? MIN_Y - 1)
  return { ground, biomes }
}

/** Deflated: the names of its biomes on one line, each height as two little-endian bytes, and a byte for each biome cell. */
export function encodeOutline({ ground, biomes }: Outline): Buffer {
  const { palette, places } = toPalette(biomes)
  const heights = Buffer.alloc(SPOTS * 2)
  ground.forEach((y, spot) => heights.writeInt16LE(y, spot * 2))
  return deflateSync(
    Buffer.concat([Buffer.from(`${palette.map(biomeName).join()}\n`), heights, new Uint8Array(places)]),
  )
}

export function decodeOutline(bytes: Uint8Array): Outline {
  const body = inflateSync(bytes)
  const start = body.indexOf('\n') + 1
  const names = body.toString('utf8', 0, start - 1)
  const palette = names.split(',').map(biomeId)
  return {
    ground: new Int16Array(SPOTS).map((_, spot) => body.readInt16LE(start + spot * 2)),
    biomes: new Uint8Array(body.subarray(start + SPOTS * 2)).map((place) => palette[place]!),
  }
}
