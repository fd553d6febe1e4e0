import { blockState } from '../../src/minecraft/block-states'
import { biomeId } from '../../src/minecraft/registry'
import { ColumnBuilder } from '../../src/world/chunks/column-builder'
import { biomeIndex, blockIndex, emptyChunk } from '../../src/world/terrain'
import { CELL, TAG_RULES } from '../../src/zones/layout'
import { layoutFingerprint } from '../../src/zones/tagging/build-layout'
import { kept } from './kept'

/** The y at which feet stand. */
export const FLOOR = 64
export const STRIP = 256
const HALF_LENGTH = 128

/** A flat world in which each zone is a strip, west to east in the order of zones.json. A cave zone's floor is at 20. */
export class Strips {
  private readonly edited = new Map()

  constructor(private readonly content) {}

  /** The middle of a zone. Its guardian is 80 blocks south of that. */
  middleOf(zoneId) {
    const index = this.content.zones.findIndex(({ id }) => id === zoneId)
    return { x: index * STRIP, y: this.content.zones[index].cave ? 20 : FLOOR, z: 0 }
  }

  get layout() {
    const { zones, level_pressure } = this.content
    const bounds = { minX: -STRIP / 2, maxX: (zones.length - 0.5) * STRIP, minZ: -HALF_LENGTH, maxZ: HALF_LENGTH }
    const columns = (zones.length * STRIP) / CELL
    const cells = (columns * 2 * HALF_LENGTH) / CELL
    const zoneOf = (column) => Math.floor((column * CELL) / STRIP)
    const row = new Uint8Array(columns).map((_, column) => (zones[zoneOf(column)].cave ? 0 : zoneOf(column)))
    const tags = new Uint8Array(cells)
    for (let cell = 0; cell < cells; cell += columns) tags.set(row, cell)
    const sitesOf = ({ id }) => [id, { arrival: this.middleOf(id), guardian: { ...this.middleOf(id), z: 80 } }]
    return {
      fingerprint: layoutFingerprint(this.content),
      bounds,
      start: { x: 0, y: FLOOR, z: 0 },
      level_pressure,
      zones: tags,
      rules: new Uint8Array(cells).fill(TAG_RULES.indexOf('biome')),
      ground: new Int16Array(cells).fill(FLOOR - 1),
      sites: Object.fromEntries(zones.map(sitesOf)),
      warnings: [],
    }
  }

  /** Both corners are included. Returns the chunks that changed. */
  fill(block, from, to, biome?) {
    const state = blockState(block)
    const changed = new Map()
    for (let x = from[0]; x <= to[0]; x++) {
      for (let z = from[2]; z <= to[2]; z++) {
        const key = `${x >> 4} ${z >> 4}`
        if (!this.edited.has(key)) {
          const { blocks, biomes } = this.chunkAt(x >> 4, z >> 4)
          this.edited.set(key, { blocks: blocks.slice(), biomes: biomes.slice() })
        }
        changed.set(key, [x >> 4, z >> 4])
        const chunk = this.edited.get(key)
        for (let y = from[1]; y <= to[1]; y++) {
          chunk.blocks[blockIndex(x, y, z)] = state
          if (biome) chunk.biomes[biomeIndex(x, y, z)] = biomeId(biome)
        }
      }
    }
    return [...changed.values()]
  }

  /** Each chunk is lit as if its neighbours were copies of it, which is quick and good enough. */
  columnAt(chunkX, chunkZ) {
    const chunk = this.chunkAt(chunkX, chunkZ)
    const build = () => new ColumnBuilder({ chunkAt: () => chunk }).build(chunkX, chunkZ)
    if (this.edited.has(`${chunkX} ${chunkZ}`)) return build()
    return kept(chunk, build)
  }

  groundAt() {
    return FLOOR - 1
  }

  biomeAt(x, y, z) {
    return this.chunkAt(x >> 4, z >> 4).biomes[biomeIndex(x, y, z)]
  }

  chunkAt(chunkX, chunkZ) {
    const { cave, biomes } = this.content.zones[Math.floor((chunkX * 16) / STRIP + 0.5)] ?? this.content.zones[0]
    const plain = kept(`a flat ${cave ? 'cave' : 'field'} of ${biomes[0]}`, () => flatChunk(biomes[0], cave))
    return this.edited.get(`${chunkX} ${chunkZ}`) ?? plain
  }
}

function flatChunk(biome, isCave) {
  const chunk = emptyChunk()
  chunk.blocks.fill(blockState('stone'), 0, blockIndex(0, FLOOR, 0))
  if (isCave) chunk.blocks.fill(0, blockIndex(0, 20, 0), blockIndex(0, 30, 0))
  chunk.biomes.fill(biomeId(biome))
  return chunk
}
