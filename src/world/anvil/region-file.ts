/**
 * A region file holds 32x32 chunks in sectors of 4 kB. The first sector says where each chunk is, and the second when it
 * was saved. A chunk begins with its length and its compression. One that needs over 255 sectors has a file of its own.
 */
import {
  appendFileSync,
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs'
import { join } from 'node:path'
import { readRange } from '../../core/file-range'
import { UserError } from '../../core/user-error'
import type { ChunkPosition } from '../chunk-area'
import { COMPRESSION, decompress } from './compression'

export const REGION_CHUNKS = 32

const SECTOR = 4096
const HEADER_SECTORS = 2
const MAX_SECTORS = 255
const PREFIX_BYTES = 5
const IN_OWN_FILE = 0x80

export interface RegionEntry extends ChunkPosition {
  readonly sector: number
  readonly sectors: number
}

export const regionPath = (folder: string, { x, z }: ChunkPosition): string => join(folder, `r.${x >> 5}.${z >> 5}.mca`)

/** The chunks of the region whose north-west chunk is `corner`. Minecraft leaves empty files about, which hold none. */
export function listRegion(folder: string, corner: ChunkPosition): RegionEntry[] {
  const path = regionPath(folder, corner)
  const header = readRange(path, 0, HEADER_SECTORS * SECTOR)
  if (header.length === 0) return []
  if (header.length < HEADER_SECTORS * SECTOR) {
    throw new UserError(`${path} is damaged: it ends after ${header.length} bytes, inside its header`)
  }
  return Array.from({ length: REGION_CHUNKS ** 2 }, (_, slot) => ({
    x: corner.x + (slot & 31),
    z: corner.z + (slot >> 5),
    sector: header.readUIntBE(slot * 4, 3),
    sectors: header[slot * 4 + 3]!,
  })).filter(({ sector, sectors }) => sector > 0 || sectors > 0)
}

/** A chunk's uncompressed NBT. Throws the cause of any damage. */
export function readFromRegion(folder: string, entry: RegionEntry): Buffer {
  if (entry.sector < HEADER_SECTORS || entry.sectors === 0) throw new Error('the header gives it no place in the file')
  const bytes = readRange(regionPath(folder, entry), entry.sector * SECTOR, entry.sectors * SECTOR)
  if (bytes.length < PREFIX_BYTES) throw new Error('the file ends before it')
  const [end, compression] = [4 + bytes.readUInt32BE(0), bytes[4]!]
  if (end < PREFIX_BYTES || end > entry.sectors * SECTOR)
    throw new Error('its length does not fit its place in the file')
  if (end > bytes.length) throw new Error('the file ends in the middle of it')
  if (!(compression & IN_OWN_FILE)) return decompress(compression, bytes.subarray(PREFIX_BYTES, end))
  const ownFile = ownPath(folder, entry)
  if (!existsSync(ownFile)) throw new Error(`it is kept in ${ownFile}, which is missing`)
  return decompress(compression & ~IN_OWN_FILE, readFileSync(ownFile))
}

/** Adds a chunk's deflated NBT to the end of its region, which is made if it is new. */
export function appendToRegion(folder: string, chunk: ChunkPosition, deflated: Uint8Array): void {
  const path = regionPath(folder, chunk)
  if (!existsSync(path)) writeFileSync(path, Buffer.alloc(HEADER_SECTORS * SECTOR))
  const fits = PREFIX_BYTES + deflated.length <= MAX_SECTORS * SECTOR
  if (!fits) writeFileSync(ownPath(folder, chunk), deflated)
  const body = fits ? deflated : new Uint8Array()
  const sectors = Buffer.alloc(Math.ceil((PREFIX_BYTES + body.length) / SECTOR) * SECTOR)
  sectors.writeUInt32BE(body.length + 1)
  sectors[4] = COMPRESSION.zlib | (fits ? 0 : IN_OWN_FILE)
  sectors.set(body, PREFIX_BYTES)

  const place = Buffer.alloc(4, sectors.length / SECTOR)
  place.writeUIntBE(statSync(path).size / SECTOR, 0, 3)
  appendFileSync(path, sectors)
  const file = openSync(path, 'r+')
  try {
    writeSync(file, place, 0, place.length, (((chunk.z & 31) << 5) | (chunk.x & 31)) * 4)
  } finally {
    closeSync(file)
  }
}

const ownPath = (folder: string, { x, z }: ChunkPosition): string => join(folder, `c.${x}.${z}.mcc`)
