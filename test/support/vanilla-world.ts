import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync, gzipSync } from 'node:zlib'
import { compressBlock } from 'lz4js'
import { hash } from 'lz4js/xxh32.js'
import { byte, comp, int, list, string, writeUncompressed } from 'prismarine-nbt'
import { scratchFolder } from './folders'

// Writes Java Edition worlds the slow and plain way, sharing no code with the exporter.

export const GROUND = 64

export const meadow = (x, y) => (y > GROUND ? 'air' : y === GROUND ? 'grass_block[snowy=false]' : 'stone')

const namespaced = (name) => (name.includes(':') ? name : `minecraft:${name}`)

/** `block` and `biome` take a place within the chunk. Only the sections named are asked: stone is below, and air above. */
export function chunkNbt({ block = meadow, biome = () => 'plains', sections = [4], tags = {} } = {}) {
  const heights = [...new Set([...Array.from({ length: 24 }, (_, i) => i - 4), ...sections])]
  const all = heights.map((Y) => {
    const blocks = sections.includes(Y)
      ? Array.from({ length: 4096 }, (_, i) => block(i & 15, Y * 16 + (i >> 8), (i >> 4) & 15))
      : [Y < 4 ? 'stone' : 'air']
    const biomes = Array.from({ length: 64 }, (_, i) => biome((i & 3) * 4, Y * 16 + (i >> 4) * 4, i & 12))
    return {
      Y: byte(Y),
      block_states: paletted(blocks, 4, (palette) => comp(palette.map(blockTags))),
      biomes: paletted(biomes, 1, (palette) => string(palette.map(namespaced))),
    }
  })
  const usual = { DataVersion: int(3955), Status: string('minecraft:full'), sections: list(comp(all)) }
  return writeUncompressed(comp({ ...usual, ...tags }, ''))
}

function blockTags(text) {
  const [name, ...assignments] = text.split(/[[,\]]/).filter(Boolean)
  const properties = assignments.map((one) => one.split('=')).map(([key, value]) => [key, string(value)])
  return {
    Name: string(namespaced(name)),
    ...(properties.length && { Properties: comp(Object.fromEntries(properties)) }),
  }
}

function paletted(values, fewestBits, tagsOf) {
  const palette = [...new Set(values)]
  if (palette.length === 1) return comp({ palette: list(tagsOf(palette)) })
  const bits = Math.max(fewestBits, (palette.length - 1).toString(2).length)
  const perLong = Math.floor(64 / bits)
  const longs = Array(Math.ceil(values.length / perLong)).fill(0n)
  values.forEach((value, i) => {
    longs[Math.floor(i / perLong)] |= BigInt(palette.indexOf(value)) << BigInt((i % perLong) * bits)
  })
  const value = longs.map((long) => [long >> 32n, long].map((half) => Number(BigInt.asIntN(32, half))))
  return comp({ palette: list(tagsOf(palette)), data: { type: 'longArray', value } })
}

/** In blocks of 1 kB, the first of them left unpacked. */
export function lz4Stream(bytes) {
  const blocks = []
  for (let at = 0; at < bytes.length + 1024; at += 1024) {
    const plain = bytes.subarray(at, at + 1024)
    const room = Buffer.alloc(2048)
    const length = at === 0 ? 0 : compressBlock(plain, room, 0, plain.length, new Uint32Array(1 << 16))
    const body = length > 0 ? room.subarray(0, length) : plain
    const header = Buffer.alloc(21)
    header.write(`LZ4Block${length > 0 ? '\x20' : '\x10'}`)
    header.writeInt32LE(body.length, 9)
    header.writeInt32LE(plain.length, 13)
    header.writeInt32LE(plain.length && hash(0x9747b28c, plain, 0, plain.length) & 0xfffffff, 17)
    blocks.push(header, body)
  }
  return Buffer.concat(blocks)
}

const PACKERS = { 1: gzipSync, 2: deflateSync, 4: lz4Stream }

/** Each chunk is `{ x, z, nbt }`, and may have a `compression`, its `packed` bytes, or be `oversized`. */
export function vanillaWorld(chunks, level?) {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'region'))
  const regions = new Map()
  for (const { x, z, nbt, compression = 2, oversized, packed = PACKERS[compression]?.(nbt) ?? nbt } of chunks) {
    const name = `r.${Math.floor(x / 32)}.${Math.floor(z / 32)}.mca`
    const file = regions.get(name) ?? Buffer.alloc(8192)
    if (oversized) writeFileSync(join(folder, 'region', `c.${x}.${z}.mcc`), packed)
    const body = oversized ? Buffer.alloc(0) : packed
    const sectors = Buffer.alloc(Math.ceil((body.length + 5) / 4096) * 4096)
    sectors.writeUInt32BE(body.length + 1)
    sectors[4] = compression + (oversized ? 128 : 0)
    body.copy(sectors, 5)
    file.writeUInt32BE((file.length / 4096) * 256 + sectors.length / 4096, 4 * ((x & 31) + 32 * (z & 31)))
    regions.set(name, Buffer.concat([file, sectors]))
  }
  for (const [name, file] of regions) writeFileSync(join(folder, 'region', name), file)
  if (level) writeFileSync(join(folder, 'level.dat'), gzipSync(writeUncompressed(comp({ Data: comp(level) }, ''))))
  return folder
}

export const spawnTags = (x, y, z) => ({ DataVersion: int(3955), SpawnX: int(x), SpawnY: int(y), SpawnZ: int(z) })

/** The same chunk, from `from` to `to` along both axes. */
export function square(from, to, nbt) {
  const steps = Array.from({ length: to - from + 1 }, (_, i) => from + i)
  return steps.flatMap((z) => steps.map((x) => ({ x, z, nbt })))
}
