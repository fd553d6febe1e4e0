import type { EventEmitter } from 'node:events'
import { type NBT, parseUncompressed, proto, writeUncompressed } from 'prismarine-nbt'

// NBT's strings are in Java's modified UTF-8, where NUL takes two bytes and each half of a surrogate pair three.
// prismarine-nbt uses plain UTF-8, and an emoji written that way disconnects a client, or rewards a file.

const MAX_STRING_BYTES = 0xffff

/** What the two encodings disagree on: as text, and as bytes read in Latin-1. */
const ODD_UNIT = /([\0\ud800-\udfff])/
const ODD_BYTES = /(\xc0\x80|\xed[\xa0-\xbf][\x80-\xbf])/

/** Compiled by protodef. The functions of each type call one another through these tables. */
type Codec = Record<'readCtx' | 'writeCtx' | 'sizeOfCtx', object>
type Reader = (buffer: Buffer, offset: number) => unknown

const FILES = { proto: proto as Codec }
const mended = new WeakSet<object>()
const END_TAG = 0

refuseListsOfNothing(FILES.proto.readCtx as { list: Reader })

/** Uncompressed, as a file holds it. A string of more than `MAX_STRING_BYTES` is an error. */
export function writeNbt(root: object): Buffer {
  useModifiedUtf8(FILES)
  return writeUncompressed(root as NBT)
}

export function readNbt(bytes: Buffer): NBT {
  useModifiedUtf8(FILES)
  return parseUncompressed(bytes)
}

/** Mends one of minecraft-protocol's serializers or deserializers. */
export function useModifiedUtf8<Stream extends object>(stream: Stream): Stream {
  const codec = (stream as { proto: Codec }).proto
  if (mended.has(codec)) return stream
  mended.add(codec)
  Object.assign(codec.readCtx, { shortString: readString, nbtTagName: readString })
  Object.assign(codec.writeCtx, { shortString: writeString })
  Object.assign(codec.sizeOfCtx, { shortString: (text: string) => 2 + byteLength(text) })
  return stream
}

/** Mends either end of a minecraft-protocol connection, which changes its codecs with each state. */
export function speakModifiedUtf8(client: EventEmitter): void {
  const streams = client as EventEmitter & Record<'serializer' | 'deserializer', object>
  client.on('state', () => [streams.serializer, streams.deserializer].forEach(useModifiedUtf8))
}

/** As much of the start of `text` as one string can hold. It never ends in half a pair. */
export function cutToFit(text: string): string {
  if (byteLength(text) <= MAX_STRING_BYTES) return text
  let [end, bytes] = [0, 0]
  for (const character of text) {
    bytes += byteLength(character)
    if (bytes > MAX_STRING_BYTES) break
    end += character.length
  }
  return text.slice(0, end)
}

/** End tags take no bytes, so a tiny file with a few long lists of them would use up all memory. */
function refuseListsOfNothing(readers: { list: Reader }): void {
  const { list } = readers
  readers.list = (buffer, offset) => {
    if (buffer[offset] === END_TAG && buffer.readInt32BE(offset + 1) > 0)
      throw new RangeError('An NBT list has no type')
    return list(buffer, offset)
  }
}

const byteLength = (text: string): number => (ODD_UNIT.test(text) ? encode(text).length : Buffer.byteLength(text))

function writeString(text: string, buffer: Buffer, offset: number): number {
  const start = offset + 2
  const length = ODD_UNIT.test(text) ? encode(text).copy(buffer, start) : buffer.write(text, start)
  if (length > MAX_STRING_BYTES) throw new RangeError(`An NBT string holds ${MAX_STRING_BYTES} bytes, not ${length}`)
  buffer.writeUInt16BE(length, offset)
  return start + length
}

/** Also reads the plain UTF-8 that other tools write. */
function readString(buffer: Buffer, offset: number): { value: string; size: number } {
  const size = 2 + buffer.readUInt16BE(offset)
  if (offset + size > buffer.length) throw new RangeError('An NBT string is cut short')
  const plain = buffer.toString('utf8', offset + 2, offset + size)
  return { value: plain.includes('\ufffd') ? decode(buffer.subarray(offset + 2, offset + size)) : plain, size }
}

function encode(text: string): Buffer {
  const pieces = text.split(ODD_UNIT).map((piece, index) => {
    if (index % 2 === 0) return Buffer.from(piece)
    const unit = piece.charCodeAt(0)
    return Buffer.from(unit === 0 ? [0xc0, 0x80] : [0xed, 0x80 | ((unit >> 6) & 0x3f), 0x80 | (unit & 0x3f)])
  })
  return Buffer.concat(pieces)
}

function decode(bytes: Buffer): string {
  const pieces = bytes.toString('latin1').split(ODD_BYTES)
  const texts = pieces.map((piece, index) => {
    if (index % 2 === 0) return Buffer.from(piece, 'latin1').toString()
    if (piece.length === 2) return '\0'
    return String.fromCharCode(0xd000 | ((piece.charCodeAt(1) & 0x3f) << 6) | (piece.charCodeAt(2) & 0x3f))
  })
  return texts.join('')
}
