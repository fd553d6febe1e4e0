/**
 * Reads a chunk as a vanilla client does. It shares nothing with the encoder, and nothing with prismarine-chunk, whose
 * mistakes every bot repeats.
 */
import minecraftData from 'minecraft-data'

const data = minecraftData('1.21.1')
const BOTTOM = -64
const TOP = 319
const SECTION_COUNT = 24

/** minecraft-protocol gives a long as its high and low halves. */
type Long = readonly number[]

/** `map_chunk`, as minecraft-protocol parses it. */
export interface ChunkPacket {
  x: number
  z: number
  heightmaps: { value: Record<string, { type: string; value: Long[] } | undefined> }
  chunkData: Buffer
  blockEntities: { x: number; y: number; z: number; type: number }[]
  skyLightMask: Long[]
  blockLightMask: Long[]
  emptySkyLightMask: Long[]
  emptyBlockLightMask: Long[]
  skyLight: number[][]
  blockLight: number[][]
}

export type DecodedChunk = ReturnType<typeof decodeChunk>

/** Throws on whatever a client would choke on or misread. Lookups take world coordinates. */
export function decodeChunk(packet: ChunkPacket) {
  const reader = new Reader(packet.chunkData)
  const sections = Array.from({ length: SECTION_COUNT }, () => ({
    count: reader.take(2).readInt16BE(),
    blocks: readContainer(reader, BLOCKS),
    biomes: readContainer(reader, BIOMES),
  }))
  if (reader.left > 0) throw new Error(`${reader.left} bytes follow the last section`)
  const heightmaps = {
    MOTION_BLOCKING: readHeightmap(packet, 'MOTION_BLOCKING'),
    WORLD_SURFACE: readHeightmap(packet, 'WORLD_SURFACE'),
  }
  const sky = readLight('sky', packet.skyLightMask, packet.emptySkyLightMask, packet.skyLight)
  const glow = readLight('block', packet.blockLightMask, packet.emptyBlockLightMask, packet.blockLight)
  const sectionOf = (y: number) => (y - BOTTOM) >> 4

  return {
    /** How many blocks each section claims to hold, air aside. */
    sectionCounts: sections.map((section) => section.count),
    blockAt: (x: number, y: number, z: number) => sections[sectionOf(y)].blocks[cellOf(x, y, z)],
    biomeAt: (x: number, y: number, z: number) =>
      sections[sectionOf(y)].biomes[((y & 15) >> 2) * 16 + ((z & 15) >> 2) * 4 + ((x & 15) >> 2)],
    blockLightAt: (x: number, y: number, z: number) => nibbleOf(glow[sectionOf(y) + 1] ?? DARK, cellOf(x, y, z)),
    skyLightAt(x: number, y: number, z: number) {
      const own = sky[sectionOf(y) + 1]
      if (own) return nibbleOf(own, cellOf(x, y, z))
      // A missing section repeats the floor of the next one above it, and is daylight if there is none.
      const above = sky.slice(sectionOf(y) + 1).find(Boolean)
      return above ? nibbleOf(above, cellOf(x, 0, z)) : 15
    },
    /** The y of the highest block that the heightmap counts, or -65. */
    heightmap: (name: keyof typeof heightmaps, x: number, z: number) => heightmaps[name][cellOf(x, 0, z)] + BOTTOM - 1,
  }
}

/** What a player would see wrong with a chunk: the first case of each kind. */
export function chunkFaults(packet: ChunkPacket): string[] {
  let chunk: DecodedChunk
  try {
    chunk = decodeChunk(packet)
  } catch (error) {
    return [`unreadable: ${(error as Error).message}`]
  }
  const faults = new Map<string, string>()
  const report = (kind: string, where: string) => faults.set(kind, faults.get(kind) ?? `${kind} ${where}`)
  const counts = new Array(SECTION_COUNT).fill(0)

  for (let spot = 0; spot < 256; spot++) {
    const x = packet.x * 16 + (spot % 16)
    const z = packet.z * 16 + (spot >> 4)
    let surface = BOTTOM - 1
    let lowestRainStop = BOTTOM - 1
    for (let y = TOP; y >= BOTTOM; y--) {
      const state = chunk.blockAt(x, y, z)
      const block = data.blocksByStateId[state]
      if (!AIRS.has(block.name)) {
        counts[(y - BOTTOM) >> 4]++
        surface = Math.max(surface, y)
      }
      if (surelyStopsRain(block)) lowestRainStop = Math.max(lowestRainStop, y)
      const sky = chunk.skyLightAt(x, y, z)
      if (y > surface && sky !== 15) report('open sky is dim', `at ${x} ${y} ${z}`)
      if (block.filterLight === 15 && !block.name.endsWith('piston')) {
        const glows = block.emitLight > 0 || hasProperty(block, 'lit', 'charges')
        if (sky > 0 || (!glows && chunk.blockLightAt(x, y, z) > 0)) report('rock is lit', `at ${x} ${y} ${z}`)
      }
      if (block.emitLight > 0 && (state === block.defaultState || !canDim(block))) {
        if (chunk.blockLightAt(x, y, z) < block.emitLight) report('a light source is dim', `at ${x} ${y} ${z}`)
      }
    }
    if (chunk.heightmap('WORLD_SURFACE', x, z) !== surface) report('WORLD_SURFACE is wrong', `at ${x} ${z}`)
    const top = chunk.heightmap('MOTION_BLOCKING', x, z)
    const isPossible = top >= lowestRainStop && top <= surface
    if (!isPossible || (top >= BOTTOM && !mayStopRain(data.blocksByStateId[chunk.blockAt(x, top, z)]))) {
      report('MOTION_BLOCKING is wrong', `at ${x} ${z}`)
    }
  }
  counts.forEach((count, i) => count === chunk.sectionCounts[i] || report('a block count is wrong', `in section ${i}`))
  return [...faults.values()]
}

// The registry describes blocks and not states, so these judge only what holds for every state.
type Block = (typeof data.blocksArray)[number]
const AIRS = new Set(['air', 'cave_air', 'void_air'])
const LIQUIDS = new Set(['water', 'lava', 'bubble_column', 'kelp', 'kelp_plant', 'seagrass', 'tall_seagrass'])

const hasProperty = (block: Block, ...names: string[]) => block.states?.some(({ name }) => names.includes(name))
const canDim = (block: Block) => block.name === 'light' || hasProperty(block, 'lit', 'pickles')
const surelyStopsRain = (block: Block) =>
  block.filterLight === 15 || LIQUIDS.has(block.name) || block.name.endsWith('_leaves')
const mayStopRain = (block: Block) =>
  block.boundingBox === 'block' || LIQUIDS.has(block.name) || hasProperty(block, 'waterlogged', 'layers')

const DARK = new Array(2048).fill(0)
const cellOf = (x: number, y: number, z: number) => (y & 15) * 256 + (z & 15) * 16 + (x & 15)
const nibbleOf = (bytes: number[], cell: number) => (cell % 2 === 0 ? bytes[cell / 2] % 16 : bytes[(cell - 1) / 2] >> 4)

const BLOCKS = { name: 'block', size: 4096, minBits: 4, maxBits: 8, directBits: 15, known: data.blocksByStateId }
const BIOMES = { name: 'biome', size: 64, minBits: 1, maxBits: 3, directBits: 6, known: data.biomes }

function readContainer(reader: Reader, kind: typeof BLOCKS | typeof BIOMES): number[] {
  const declaredBits = reader.take(1)[0]
  const isDirect = declaredBits > kind.maxBits
  const bits = isDirect ? kind.directBits : declaredBits && Math.max(declaredBits, kind.minBits)
  const paletteLength = isDirect ? 0 : bits === 0 ? 1 : reader.varInt()
  if (paletteLength > 2 ** bits) throw new Error(`a ${kind.name} palette of ${paletteLength} overflows ${bits} bits`)
  const palette = Array.from({ length: paletteLength }, () => reader.varInt())
  const longs = Array.from({ length: reader.varInt() }, () => reader.take(8).readBigUInt64BE())
  const entries = unpack(`a ${kind.name} container`, longs, bits, kind.size)
  const values = isDirect ? entries : entries.map((entry) => palette[entry])
  for (const id of new Set([...palette, ...values])) {
    if (id === undefined) throw new Error(`a ${kind.name} is missing from its palette`)
    if (!kind.known[id]) throw new Error(`there is no ${kind.name} ${id}`)
  }
  return values
}

function readHeightmap(packet: ChunkPacket, name: string): number[] {
  const tag = packet.heightmaps.value[name]
  if (tag?.type !== 'longArray') throw new Error(`${name} is missing`)
  return unpack(name, tag.value.map(joinLong), 9, 256)
}

/** One entry for each of the 26 light sections, undefined where the packet says nothing. */
function readLight(name: string, mask: Long[], emptyMask: Long[], arrays: number[][]): (number[] | undefined)[] {
  const [sent, empty] = [mask, emptyMask].map((longs) =>
    longs.reduceRight((all, long) => (all << 64n) | joinLong(long), 0n),
  )
  if ((sent | empty) >> 26n) throw new Error(`a ${name} light mask reaches past the world`)
  if (sent & empty) throw new Error(`a ${name} light section is both sent and empty`)
  if (arrays.some((array) => array.length !== 2048)) throw new Error(`a ${name} light array is not 2048 bytes`)
  let used = 0
  const sections = Array.from({ length: SECTION_COUNT + 2 }, (_, i) => {
    if ((sent >> BigInt(i)) & 1n) return arrays[used++]
    return (empty >> BigInt(i)) & 1n ? DARK : undefined
  })
  if (used !== arrays.length) throw new Error(`the ${name} light mask names ${used} arrays, not ${arrays.length}`)
  return sections
}

function unpack(what: string, longs: bigint[], bits: number, count: number): number[] {
  const perLong = Math.floor(64 / bits)
  const needed = Math.ceil(count / perLong)
  if (longs.length !== needed) throw new Error(`${what} has ${longs.length} longs, not ${needed}`)
  if (bits === 0) return new Array(count).fill(0)
  return Array.from({ length: count }, (_, i) =>
    Number(BigInt.asUintN(bits, longs[Math.floor(i / perLong)] >> BigInt((i % perLong) * bits))),
  )
}

const joinLong = ([high, low]: Long) => (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0)

class Reader {
  private position = 0

  constructor(private readonly bytes: Buffer) {}

  get left() {
    return this.bytes.length - this.position
  }

  take(length: number) {
    if (length > this.left) throw new Error('the sections end early')
    return this.bytes.subarray(this.position, (this.position += length))
  }

  varInt() {
    let value = 0
    for (let shift = 0; shift < 35; shift += 7) {
      const [byte] = this.take(1)
      value |= (byte & 127) << shift
      if (byte < 128) return value
    }
    throw new Error('a VarInt is too long')
  }
}
