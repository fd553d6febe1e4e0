import { gunzipSync } from 'node:zlib'
import fc from 'fast-check'
import { Client } from 'minecraft-protocol'
import { comp, string } from 'prismarine-nbt'
import { loadContent } from '../../src/game/load-content'
import { readNbt, speakModifiedUtf8, writeNbt } from '../../src/minecraft/nbt'
import { schematicOf } from '../../src/tools/raid/schematic'
import { planFloor } from '../../src/world/dungeon/plan-floor'

const hex = (digits) => Buffer.from(digits.replaceAll(' ', ''), 'hex')
const withText = (text) => comp({ a: string(text) })
const fileOf = (bytes) =>
  Buffer.from([...hex('0a 0000 08 0001 61'), bytes.length >> 8, bytes.length & 0xff, ...bytes, 0])

/** The table in the documentation of `java.io.DataInput`. */
function asJavaWrites(unit) {
  if (unit >= 1 && unit <= 0x7f) return [unit]
  if (unit <= 0x7ff) return [0xc0 | (unit >> 6), 0x80 | (unit & 0x3f)]
  return [0xe0 | (unit >> 12), 0x80 | ((unit >> 6) & 0x3f), 0x80 | (unit & 0x3f)]
}

test.each([
  ['Aé€', '41 c3a9 e282ac'],
  ['a\0b', '61 c080 62'],
  ['😀', 'eda0bd edb880'],
  ['\ud83d!', 'eda0bd 21'],
  ['\ufffd\ud7ff', 'efbfbd ed9fbf'],
])('%j is the bytes %s', (text, bytes) => {
  expect(writeNbt(withText(text))).toEqual(fileOf(hex(bytes)))
  expect(readNbt(fileOf(hex(bytes)))).toEqual(withText(text))
})

test('any string is written as Java would, and read back', () => {
  const unit = fc.oneof(fc.nat(0xffff), fc.nat(0x80), fc.integer({ min: 0xd7ff, max: 0xe000 }))
  fc.assert(
    fc.property(fc.array(unit), (units) => {
      const [root, file] = [withText(String.fromCharCode(...units)), fileOf(units.flatMap(asJavaWrites))]
      expect([writeNbt(root), readNbt(file)]).toEqual([file, root])
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('names are strings too', () => {
  const [root, file] = [comp({ '\0😀': string('') }), hex('0a 0000 08 0008 c080 eda0bd edb880 0000 00')]
  expect([writeNbt(root), readNbt(file)]).toEqual([file, root])
})

test("other tools' plain UTF-8 is read, and a string that runs past the end is not", () => {
  expect(readNbt(fileOf(hex('f09f9880 c080')))).toEqual(withText('😀\0'))
  expect(() => readNbt(fileOf(hex('41 41 41')).subarray(0, -2))).toThrow('cut short')
})

test('a string holds 65,535 bytes, and no more', () => {
  const longest = `${'😀'.repeat(10_922)}abc`
  expect(readNbt(writeNbt(withText(longest)))).toEqual(withText(longest))
  expect(() => writeNbt(withText(`${longest}d`))).toThrow('holds 65535 bytes, not 65536')
})

test('a schematic is written in it', () => {
  const content = loadContent()
  const file = gunzipSync(schematicOf(content, planFloor(content.raids, 'tutorial', 1), '😀'))
  expect(file.includes(hex('08 0004 4e616d65 0006 eda0bd edb880'))).toBe(true)
})

test('a connection keeps to it as its state changes', () => {
  const [server, client] = [true, false].map((isServer) => new Client(isServer, '1.21.1'))
  for (const end of [server, client]) {
    speakModifiedUtf8(end)
    end.state = 'configuration'
  }
  const bytes = server.serializer.createPacketBuffer({ name: 'disconnect', params: { reason: string('😀') } })
  expect(bytes).toEqual(hex('02 08 0006 eda0bd edb880'))
  expect(client.deserializer.parsePacketBuffer(bytes).data.params.reason).toEqual(string('😀'))
})
