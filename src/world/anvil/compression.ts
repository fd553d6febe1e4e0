import { gunzipSync, inflateSync } from 'node:zlib'
import { decompressBlock } from 'lz4js'
import { hash } from 'lz4js/xxh32.js'

/** As a region file numbers them. */
export const COMPRESSION = { gzip: 1, zlib: 2, none: 3, lz4: 4 }

/** Hundreds of times a usual chunk. Damage could otherwise ask for any amount of memory. */
const LARGEST_NBT = 32 * 2 ** 20

/** Minecraft frames LZ4 as lz4-java's block stream does, which is not the standard frame. */
const LZ4 = { magic: 'LZ4Block', headerBytes: 21, stored: 0x10, checksumSeed: 0x9747b28c, checksumMask: 0xfffffff }

export function decompress(compression: number, bytes: Buffer): Buffer {
  switch (compression) {
    case COMPRESSION.gzip:
      return gunzipSync(bytes, { maxOutputLength: LARGEST_NBT })
    case COMPRESSION.zlib:
      return inflateSync(bytes, { maxOutputLength: LARGEST_NBT })
    case COMPRESSION.none:
      return bytes
    case COMPRESSION.lz4:
      return readLz4Stream(bytes)
    default:
      throw new Error(`its compression type is ${compression}, which unmodified Minecraft does not write`)
  }
}

function readLz4Stream(stream: Buffer): Buffer {
  const blocks: Buffer[] = []
  for (let at = 0, total = 0; at < stream.length;) {
    const header = stream.subarray(at, (at += LZ4.headerBytes))
    if (header.length < LZ4.headerBytes || header.toString('latin1', 0, 8) !== LZ4.magic) {
      throw new Error('an LZ4 block has no header')
    }
    const packed = stream.subarray(at, (at += header.readUInt32LE(9)))
    const length = header.readUInt32LE(13)
    if (length === 0) break
    if ((total += length) > LARGEST_NBT) throw new Error(`it unpacks to over ${LARGEST_NBT} bytes`)
    const isStored = (header[8]! & 0xf0) === LZ4.stored
    const block = isStored ? packed : Buffer.alloc(length)
    if (!isStored) decompressBlock(packed, block, 0, packed.length, 0)
    if ((hash(LZ4.checksumSeed, block, 0, block.length) & LZ4.checksumMask) !== header.readUInt32LE(17)) {
      throw new Error('an LZ4 block fails its checksum')
    }
    blocks.push(block)
  }
  return Buffer.concat(blocks)
}
