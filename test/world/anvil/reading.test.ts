import { rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import minecraftData from 'minecraft-data'
import { byte, comp, int, list, string, writeUncompressed } from 'prismarine-nbt'
import { Random } from '../../../src/core/random'
import { blockName, describeState } from '../../../src/minecraft/block-states'
import { biomeName, registry } from '../../../src/minecraft/registry'
import { readChunk } from '../../../src/world/anvil/chunk-reader'
import { appendToRegion, listRegion, readFromRegion } from '../../../src/world/anvil/region-file'
import { describeFault } from '../../../src/world/anvil/saved-nbt'
import { standInBlock } from '../../../src/world/anvil/stand-ins'
import { Tally } from '../../../src/world/anvil/tally'
import { openVanillaWorld } from '../../../src/world/anvil/vanilla-world'
import { packLongs, unpackLongs } from '../../../src/world/chunks/longs'
import { biomeIndex, blockIndex } from '../../../src/world/terrain'
import { scratchFolder } from '../../support/folders'
import { chunkNbt, lz4Stream, spawnTags, vanillaWorld } from '../../support/vanilla-world'

const nbt = chunkNbt()

function readOnlyChunk(world) {
  const { regionFolder, regions } = openVanillaWorld(world)
  const [entry] = listRegion(regionFolder, regions[0])
  return { entry, bytes: readFromRegion(regionFolder, entry) }
}

function faultOf(read) {
  try {
    read()
  } catch (error) {
    return describeFault(error)
  }
}

describe('regions', () => {
  test.each([1, 2, 3, 4])('compression %i is read, in the region and in a file of its own', (compression) => {
    for (const oversized of [false, true]) {
      const { entry, bytes } = readOnlyChunk(vanillaWorld([{ x: -33, z: 5, nbt, compression, oversized }]))
      expect([entry.x, entry.z, bytes.equals(nbt)]).toEqual([-33, 5, true])
    }
  })

  test('a chunk too large for a region is written to a file of its own', () => {
    const random = Random.seeded(1)
    const noise = Buffer.alloc(1_100_000).map(() => random.next() * 256)
    const folder = scratchFolder()
    appendToRegion(folder, { x: 3, z: -4 }, deflateSync(noise))
    const { entry, bytes } = readOnlyChunk(folder)
    expect([entry, bytes.equals(noise)]).toEqual([{ x: 3, z: -4, sector: 2, sectors: 1 }, true])
  })

  const flipped = (bytes, at) => bytes.map((value, i) => (i === at ? value ^ 1 : value))
  const cutTo = (length) => (region) => truncateSync(join(region, 'r.0.0.mca'), length)
  test.each([
    ['the file ends before it', {}, cutTo(8192)],
    ['the file ends in the middle of it', {}, cutTo(8250)],
    ['inside its header', {}, cutTo(100)],
    ['c.0.0.mcc, which is missing', { oversized: true }, (region) => rmSync(join(region, 'c.0.0.mcc'))],
    ['its compression type is 127', { compression: 127 }, () => {}],
    ['incorrect header check', { packed: Buffer.from('not zlib') }, () => {}],
    ['fails its checksum', { compression: 4, packed: flipped(lz4Stream(nbt), 100) }, () => {}],
  ])('damage is explained: %s', (cause, chunk, damage) => {
    const world = vanillaWorld([{ x: 0, z: 0, nbt, ...chunk }])
    damage(join(world, 'region'))
    expect(() => readOnlyChunk(world)).toThrow(cause)
  })
})

describe('chunks', () => {
  test.each([2, 17, 70, 300, 2100])('each of %i block states lands in its place', (size) => {
    const stateAt = (x, y, z) => 1 + ((x + z * 16 + y * 256) % size) * 11
    const biomeAt = (x, y, z) => (x / 4 + z + y * 4 + 256) % Math.min(size, 60)
    const saved = chunkNbt({
      block: (...at) => describeState(stateAt(...at)),
      biome: (...at) => biomeName(biomeAt(...at)),
    })
    const tally = new Tally()
    const { blocks, biomes } = readChunk(saved, tally)
    const places = Array.from({ length: 4096 }, (_, i) => [i & 15, 64 + (i >> 8), (i >> 4) & 15])
    expect(places.filter((at) => blocks[blockIndex(...at)] !== stateAt(...at))).toEqual([])
    expect(places.filter((at) => biomes[biomeIndex(...at)] !== biomeAt(...at.map((n) => n & ~3)))).toEqual([])
    expect(tally.counts).toEqual([])
  })

  test('what 1.21.1 lacks is mapped or replaced, and counted', () => {
    const odd = [
      'grass',
      'grass',
      'iron_chain[axis=x]',
      'pale_oak_log[axis=z]',
      'mod:gizmo',
      'furnace[lit=very,facing=east]',
    ]
    const chests = [{ Items: list(comp([])) }, { LootTable: string('any') }]
    const saved = chunkNbt({
      sections: [4, 20],
      block: (x, y, z) => (y === 320 ? 'stone' : y === 64 && z === 0 && odd[x]) || 'air',
      biome: (x, y) => (y === 64 ? 'pale_garden' : y === 68 && x === 0 ? 'pack:volcanic_desert' : 'plains'),
      tags: { DataVersion: int(4671), block_entities: list(comp(chests)) },
    })
    const tally = new Tally()
    const { blocks, biomes } = readChunk(saved, tally)
    expect([1, 2, 3, 4, 5].map((x) => describeState(blocks[blockIndex(x, 64, 0)]))).toEqual([
      'short_grass',
      'chain[axis=x,waterlogged=false]',
      'dark_oak_log[axis=z]',
      'stone',
      'furnace[facing=east,lit=false]',
    ])
    expect([64, 68].map((y) => biomeName(biomes[biomeIndex(0, y, 0)]))).toEqual(['dark_forest', 'desert'])
    expect(blockName(blocks[blockIndex(0, 319, 0)])).toBe('air')
    expect(tally.counts.map(({ kind, what, count }) => `${kind} ${what} ${count}`).sort()).toEqual([
      'biome pack:volcanic_desert -> desert 4',
      'biome pale_garden -> dark_forest 16',
      'block mod:gizmo -> stone 1',
      'block pale_oak_log -> dark_oak_log 1',
      'left loot of containers that were never opened 1',
      'left sections below y -64 or above y 319 1',
      'property furnace[lit=very] 1',
      'renamed grass -> short_grass 2',
      'renamed iron_chain -> chain 1',
    ])
  })

  test("26.3's palettes are read, with default states as bare ids", () => {
    const log = { id: string('minecraft:poplar_log'), properties: comp({ axis: string('x') }) }
    const secondAtOrigin = { type: 'longArray', value: [[0, 1], ...Array(255).fill([0, 0])] }
    const section = (Y, palette) => ({
      Y: byte(Y),
      block_states: comp({ palette: list(palette), data: secondAtOrigin }),
    })
    const sections = [
      section(0, string(['minecraft:oak_slab', 'minecraft:red_poplar_leaves'])),
      section(1, comp([{ '': string('minecraft:oak_log') }, log])),
    ]
    const { blocks } = readChunk(
      chunkNbt({ tags: { DataVersion: int(5023), sections: list(comp(sections)) } }),
      new Tally(),
    )
    expect([0, 1, 16, 17].map((y) => describeState(blocks[blockIndex(0, y, 0)]))).toEqual([
      'birch_leaves[distance=7,persistent=false,waterlogged=false]',
      'oak_slab[type=bottom,waterlogged=false]',
      'birch_log[axis=x]',
      'oak_log[axis=y]',
    ])
  })

  test('optimised land is taken if it was finished, and gets rock beneath it', () => {
    const tally = new Tally()
    const block = (x, y) => (y < 0 || (x === 1 && y < 16) ? 'air' : y < 2 ? 'bedrock' : 'stone')
    const optimised = (target) => {
      const tags = { Status: string('empty'), below_zero_retrogen: comp({ target_status: string(target) }) }
      return readChunk(chunkNbt({ sections: [-4, -3, -2, -1, 0], block, tags }), tally)
    }
    const [{ blocks }, renamed, unfinished] = ['heightmaps', 'minecraft:spawn', 'carvers'].map(optimised)
    const column = (x) => [-64, -63, -1, 0, 2].map((y) => blockName(blocks[blockIndex(x, y, 0)]))
    expect(column(0)).toEqual(['bedrock', 'deepslate', 'deepslate', 'deepslate', 'stone'])
    expect(column(1)).toEqual(Array(5).fill('air'))
    expect([renamed !== undefined, unfinished]).toEqual([true, undefined])
    expect(tally.counts).toEqual([{ kind: 'filled', what: 'chunks from before 1.18', count: 2 }])
  })

  test('every block of 1.21.11 but those for testing has a stand-in of its own', () => {
    const newer = minecraftData('1.21.11').blocksArray.filter(({ name }) => !registry.blocksByName[name])
    const stony = newer.map(({ name }) => name).filter((name) => standInBlock(name) === 'stone')
    expect(stony).toEqual(['test_block', 'test_instance_block'])
  })

  test.each([
    ['full', true],
    ['minecraft:full', true],
    ['minecraft:initialize_light', false],
    ['features', false],
  ])('status %s is taken: %s', (status, isTaken) => {
    expect(readChunk(chunkNbt({ tags: { Status: string(status) } }), new Tally()) !== undefined).toBe(isTaken)
  })

  const stones = (data) => {
    const palette = list(comp([{ Name: string('stone') }, { Name: string('dirt') }]))
    const section = { Y: byte(0), block_states: comp({ palette, data: { type: 'longArray', value: data } }) }
    return chunkNbt({ tags: { sections: list(comp([section])) } })
  }
  test.each([
    ['older than 1.18 (data version 2730)', chunkNbt({ tags: { DataVersion: int(2730) } })],
    ['older than 1.18 (data version none)', writeUncompressed(comp({ Level: comp({}) }, ''))],
    ['is damaged: it is not valid NBT', nbt.subarray(0, 500)],
    ['is damaged: sections: ', chunkNbt({ tags: { sections: int(1) } })],
    ['newer than 26.3 (data version 6000)', chunkNbt({ tags: { DataVersion: int(6000), sections: int(1) } })],
    ['has 3 longs where its palette needs 256', stones(Array(3).fill([0, 0]))],
    ['points past the end of its palette', stones(Array(256).fill([0, 2]))],
  ])('a chunk is refused: %s', (cause, saved) => {
    expect(faultOf(() => readChunk(saved, new Tally()))).toContain(cause)
  })

  test('values of any width survive packing', () => {
    const widthAndValues = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.uint16Array({ maxLength: 200 }))
    const survives = ([bits, any]) => {
      const values = any.map((value) => value % 2 ** bits)
      expect(unpackLongs(packLongs(values, bits), bits, values.length)).toEqual(values)
    }
    fc.assert(fc.property(widthAndValues, survives), { seed: 1 })
  })
})

describe('level.dat', () => {
  const worldWith = (level) => vanillaWorld([{ x: 0, z: 0, nbt }], level)
  const later = (dimension) => ({
    spawn: comp({ pos: { type: 'intArray', value: [1, 2, -3] }, dimension: string(dimension) }),
  })

  test('gives the spawn point in either of its forms, if it is in the overworld', () => {
    const levels = [spawnTags(1, 2, -3), later('minecraft:overworld'), later('minecraft:the_end'), undefined]
    const spawn = { x: 1, y: 2, z: -3 }
    expect(levels.map((level) => openVanillaWorld(worldWith(level)).spawn)).toEqual([
      spawn,
      spawn,
      undefined,
      undefined,
    ])
  })

  test('a damaged one is named and passed over, and an old one is refused', () => {
    const world = worldWith(undefined)
    writeFileSync(join(world, 'level.dat'), 'junk')
    expect(openVanillaWorld(world).noSpawn).toMatch(/level\.dat is damaged: /)
    expect(() => openVanillaWorld(worldWith({ DataVersion: int(2586) }))).toThrow(/level\.dat .* older than 1\.18/)
  })
})
