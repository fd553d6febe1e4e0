import { Transform } from 'node:stream'
import fc from 'fast-check'
import { splitCheaply } from '../../src/plugin/host/splitter'

function split(pieces) {
  const packets = []
  const onOversize = jest.fn()
  const splitter = Object.assign(new Transform(), { buffer: Buffer.alloc(0), push: (packet) => packets.push(packet) })
  splitCheaply(splitter, onOversize)
  for (const piece of pieces) splitter._transform(piece, 'binary', () => undefined)
  return { packets, isRefused: onOversize.mock.calls.length > 0 }
}

const varInt = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...varInt(value >> 7)])

test('the same packets come out, wherever the stream is cut', () => {
  const lengths = fc.array(fc.constantFrom(1, 2, 127, 128, 300, 16_384), { minLength: 1, maxLength: 6 })
  fc.assert(
    fc.property(lengths, fc.array(fc.nat(400), { maxLength: 12 }), (sizes, cuts) => {
      const packets = sizes.map((size, i) => Buffer.alloc(size, 200 + i))
      const bytes = Buffer.concat(packets.flatMap((packet) => [Buffer.from(varInt(packet.length)), packet]))
      const ends = [0, ...cuts.sort((a, b) => a - b), Infinity]
      const out = split(ends.slice(1).map((end, i) => bytes.subarray(ends[i], end)))
      return (
        !out.isRefused &&
        out.packets.length === packets.length &&
        out.packets.every((each, i) => each.equals(packets[i]))
      )
    }),
    { seed: 1 },
  )
})

test('a packet over 2 MB is refused from its length alone', () => {
  expect([2 ** 21 - 1, 2 ** 21].map((length) => split([Buffer.from(varInt(length))]).isRefused)).toEqual([false, true])
})
