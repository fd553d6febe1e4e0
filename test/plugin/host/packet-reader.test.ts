import fc from 'fast-check'
import { createDeserializer } from 'minecraft-protocol'
import { PacketReader } from '../../../src/plugin/host/packet-reader'
import { MAX_PACKET_BYTES } from '../../../src/plugin/host/unframe'
import { toWireSlot } from '../../../src/plugin/net/item-slots'
import { deflated, ENDLESS_BOOK, ENDLESS_LIST, serialized, stored, varInt } from '../../support/frames'
import { shipped } from '../../support/testbed'

const SWING = serialized('play', 'arm_animation', { hand: 0 })
const payload = (length) => serialized('play', 'custom_payload', { channel: 'a', data: Buffer.alloc(length - 3, 200) })

function padded(list, count) {
  const packet = Buffer.concat([list], MAX_PACKET_BYTES - 1)
  packet.writeInt32BE(count, list.length - 4)
  return packet
}

function take(pieces, onPacket = () => {}) {
  const heard = []
  const client = {
    state: 'play',
    decompressor: {},
    deserializer: createDeserializer({ state: 'play', isServer: true, version: '1.21.1' }),
    socket: { destroy() {} },
    end: (reason) => (client.closeTimer = reason),
  }
  client.deserializer.on('data', ({ data }) => heard.push(data)).on('data', onPacket)
  const reader = new PacketReader(client)
  pieces.every((piece) => reader.take(piece))
  return { heard, names: heard.map(({ name }) => name), refusal: client.closeTimer }
}

test('the same packets come out, wherever the stream is cut', () => {
  const packets = fc.array(fc.tuple(fc.constantFrom(3, 126, 127, 300, 16_384), fc.boolean()), { maxLength: 6 })
  fc.assert(
    fc.property(packets, fc.array(fc.nat(400), { maxLength: 12 }), (sizes, cuts) => {
      const bytes = Buffer.concat(sizes.map(([size, isDeflated]) => (isDeflated ? deflated : stored)(payload(size))))
      const ends = [0, ...cuts.sort((a, b) => a - b), Infinity]
      const { heard, refusal } = take(ends.slice(1).map((end, i) => bytes.subarray(ends[i], end)))
      expect([heard.map(({ params }) => params.data.length + 3), refusal]).toEqual([
        sizes.map(([size]) => size),
        undefined,
      ])
    }),
    { seed: 1 },
  )
})

test.each([
  ['a length over the limit, on its own', Buffer.from(varInt(MAX_PACKET_BYTES + 1)), 'too long'],
  ['a negative length', Buffer.from(varInt(-5)), 'too long'],
  ['a packet that would inflate past the limit', deflated(payload(MAX_PACKET_BYTES + 1)), 'too long'],
  ['one that inflates to more than it claims', deflated(payload(2 ** 22), 300), 'bad packet'],
  ['a flood', Buffer.concat(Array(20).fill(deflated(payload(MAX_PACKET_BYTES)))), 'too many'],
])('%s ends the connection, and nothing more is read', (_, bytes, reason) => {
  const { names, refusal } = take([bytes, stored(SWING)])
  expect(refusal).toContain(reason)
  expect(names).not.toContain('arm_animation')
})

test('a listener that throws ends only that connection', () => {
  const { refusal } = take([stored(SWING)], () => {
    throw new Error('no such key')
  })
  expect(refusal).toBe('You sent a bad packet (no such key)')
})

test.each([
  ['an endless list', ENDLESS_LIST],
  ['a very long one, padded to pay for it', padded(ENDLESS_LIST, 200_000)],
  ['an endless book', ENDLESS_BOOK],
  ['half a packet', SWING.subarray(0, 1)],
])('%s is passed over', (_, packet) => {
  expect(take([stored(packet), stored(SWING)])).toMatchObject({ names: ['arm_animation'], refusal: undefined })
})

test('the longest packet, the largest click and 30 seconds of hectic play at once are all within the limits', () => {
  const [item] = [...shipped.items.ids()]
    .map((id) => toWireSlot({ item: id, count: 1, found: true }, shipped.items))
    .sort((a, b) => JSON.stringify(b).length - JSON.stringify(a).length)
  const changedSlots = Array.from({ length: 27 }, (_, location) => ({ location, item }))
  const fields = { windowId: 1, stateId: 0, slot: 0, mouseButton: 0, mode: 6 }
  const click = serialized('play', 'window_click', { ...fields, changedSlots, cursorItem: item })
  const step = serialized('play', 'position_look', { x: 0, y: 0, z: 0, yaw: 0, pitch: 0, onGround: true })
  const play = Array(600).fill([step, SWING, SWING].map(stored)).flat()
  const { heard, refusal } = take([deflated(payload(MAX_PACKET_BYTES)), deflated(click), ...play])
  expect([heard.length, refusal]).toEqual([1802, undefined])
})
