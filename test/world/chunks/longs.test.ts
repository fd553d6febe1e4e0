import fc from 'fast-check'
import { packLongs, unpackLongs } from '../../../src/world/chunks/longs'

test('values fill each long from its low bits up, and none straddles two', () => {
  const values = Array(13).fill(0).with(0, 1).with(6, 31).with(12, 3)
  // The seventh value has bits 30 to 34, and the thirteenth would not fit in the four that are left.
  expect(packLongs(values, 5)).toEqual([
    [0b111, 0xc0000001 | 0],
    [0, 3],
  ])
})

test('values of no bits take no longs', () => {
  expect(packLongs([0, 0, 0], 0)).toEqual([])
})

test('unpacking undoes packing, at every width', () => {
  const cases = fc
    .integer({ min: 1, max: 16 })
    .chain((bits) => fc.tuple(fc.constant(bits), fc.array(fc.nat(2 ** bits - 1), { maxLength: 200, size: 'max' })))
  fc.assert(
    fc.property(cases, ([bits, values]) => {
      expect([...unpackLongs(packLongs(values, bits), bits, values.length)]).toEqual(values)
    }),
    { seed: 1 },
  )
})
