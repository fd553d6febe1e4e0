import { byte, comp, int, list, long, short, string } from 'prismarine-nbt'
import type { Point } from '../../core/geometry'
import { blockName, type BlockState, propertiesOf } from '../../minecraft/block-states'
import { writeNbt } from '../../minecraft/nbt'
import { biomeName, registry } from '../../minecraft/registry'
import { type Sign, signTags } from '../../minecraft/signs'
import { cookingTicks, type FurnaceKind } from '../../minecraft/smelting'
import type { ChunkPosition } from '../chunk-area'
import { visibleBlockEntities } from '../chunks/block-entities'
import { Column, type ColumnData } from '../chunks/column'
import { HEIGHTMAPS, packHeightmap } from '../chunks/heightmaps'
import { bitsFor, blockBits, type Long, packLongs } from '../chunks/longs'
import { type Paletted, toPalette } from '../chunks/packing'
import { BIOME_CELLS, nibblesOf, type Section, type SectionLight, statesOf } from '../chunks/section'
import { blockIndex, MIN_Y } from '../terrain'
import { clampFireTicks, type Fire } from './block-entities'
import { stackTags, type StackToWrite } from './items'

/** What is in one chest or furnace, or on one sign. */
export interface Contents {
  readonly at: Point
  readonly stacks: readonly StackToWrite[]
  readonly furnace?: Fire & { readonly kind: FurnaceKind }
  readonly sign?: Sign
}

/** Any other block entity has the name of its block. */
const BLOCK_ENTITY_NAMES: [RegExp, string][] = [
  [/_hanging_sign$/, 'hanging_sign'],
  [/_sign$/, 'sign'],
  [/^spawner$/, 'mob_spawner'],
  [/_skull$|_head$/, 'skull'],
  [/_banner$/, 'banner'],
  [/shulker_box$/, 'shulker_box'],
  [/_bed$/, 'bed'],
  [/campfire$/, 'campfire'],
]

/** A finished, lit chunk as Minecraft 1.21.1 saves it: uncompressed NBT. */
export function writeChunk(position: ChunkPosition, data: ColumnData, contents: readonly Contents[]): Buffer {
  const column = new Column(data)
  const sections = data.sections.map((section, i) =>
    sectionTags(i + MIN_Y / 16, section, data.biomes.subarray(i * BIOME_CELLS, (i + 1) * BIOME_CELLS)),
  )
  const tags = {
    DataVersion: int(registry.version.dataVersion!),
    xPos: int(position.x),
    yPos: int(MIN_Y / 16),
    zPos: int(position.z),
    Status: string('minecraft:full'),
    LastUpdate: long([0, 0]),
    InhabitedTime: long([0, 0]),
    isLightOn: byte(data.staleLight ? 0 : 1),
    sections: list(comp(sections)),
    Heightmaps: comp(heightmapTags(column)),
    block_entities: list(comp(blockEntityTags(position, column, contents))),
    block_ticks: list(comp([])),
    fluid_ticks: list(comp([])),
    structures: comp({ References: comp({}), starts: comp({}) }),
  }
  return writeNbt(comp(tags, ''))
}

function sectionTags(y: number, section: Section, biomeCells: Uint8Array) {
  const [blocks, biomes] = [toPalette(statesOf(section)), toPalette(biomeCells)]
  return {
    Y: byte(y),
    block_states: comp({ palette: list(comp(blocks.palette.map(blockTags))), ...placeTags(blocks, blockBits) }),
    biomes: comp({
      palette: list(string(biomes.palette.map((biome) => `minecraft:${biomeName(biome)}`))),
      ...placeTags(biomes, bitsFor),
    }),
    SkyLight: lightTag(section.skyLight),
    ...(section.blockLight !== 0 && { BlockLight: lightTag(section.blockLight) }),
  }
}

function blockTags(state: BlockState) {
  const properties = Object.entries(propertiesOf(state)).map(([key, value]) => [key, string(value)] as const)
  return {
    Name: string(`minecraft:${blockName(state)}`),
    ...(properties.length > 0 && { Properties: comp(Object.fromEntries(properties)) }),
  }
}

function placeTags({ palette, places }: Paletted, widthFor: (paletteSize: number) => number) {
  return palette.length > 1 ? { data: longArray(packLongs(places, widthFor(palette.length))) } : {}
}

const longArray = (value: Long[]) => ({ type: 'longArray', value })

const lightTag = (light: SectionLight) => ({ type: 'byteArray', value: new Int8Array(nibblesOf(light)) })

function heightmapTags(column: Column) {
  return Object.fromEntries(
    Object.entries(HEIGHTMAPS).map(([name, counts]) => [name, longArray(packHeightmap(column, counts))]),
  )
}

/** Minecraft makes any that is missing once its block is used, but draws no chest, bed or sign until then. */
function blockEntityTags(chunk: ChunkPosition, column: Column, contents: readonly Contents[]) {
  const visible = visibleBlockEntities(column.data).map((at): Contents => ({ at, stacks: [] }))
  const byBlock = new Map([...visible, ...contents].map((held) => [blockIndex(held.at.x, held.at.y, held.at.z), held]))
  return [...byBlock.values()].map(({ at: { x, y, z }, stacks, furnace, sign }) => {
    const block = blockName(column.blockAt(x, y, z))
    return {
      id: string(`minecraft:${BLOCK_ENTITY_NAMES.find(([blocks]) => blocks.test(block))?.[1] ?? block}`),
      x: int(chunk.x * 16 + (x & 15)),
      y: int(y),
      z: int(chunk.z * 16 + (z & 15)),
      ...(stacks.length > 0 && { Items: list(comp(stacks.map(stackTags))) }),
      ...(furnace && fireTags(furnace)),
      ...(sign && signTags(sign)),
    }
  })
}

function fireTags({ kind, burnLeft, burnTotal, cooked }: NonNullable<Contents['furnace']>) {
  return {
    BurnTime: short(clampFireTicks(burnLeft)),
    CookTime: short(clampFireTicks(cooked)),
    CookTimeTotal: short(cookingTicks(kind)),
    // 1.21.1 passes over this key of later versions, but `import` reads it.
    lit_total_time: short(clampFireTicks(burnTotal)),
  }
}
