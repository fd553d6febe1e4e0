import { readFileSync } from 'node:fs'
import { gunzipSync, gzipSync } from 'node:zlib'
import { blockState } from '../../../src/minecraft/block-states'
import { biomeId } from '../../../src/minecraft/registry'
import { Column } from '../../../src/world/chunks/column'
import { decodeColumn, encodeColumn } from '../../../src/world/chunks/column-codec'
import { Sketch, crowdedSketch } from './sketch'

/** Saved in format 1. Every later release must read it, so it is never written again. */
const FORMAT_1 = readFileSync(`${__dirname}/column-format-1.bin`)

const rewritten = (edit: (body: string) => string) => {
  const body = edit(gunzipSync(FORMAT_1.subarray(1)).toString('latin1'))
  return Buffer.concat([Buffer.of(1), gzipSync(Buffer.from(body, 'latin1'))])
}

test.each([
  ['the void', () => new Sketch()],
  ['crowded sections', crowdedSketch],
])('gives back %s, light and all', (_, sketch) => {
  const { data } = sketch().column()
  expect(decodeColumn(encodeColumn(data))).toEqual(data)
})

test('reads format 1', () => {
  const column = new Column(decodeColumn(FORMAT_1))
  // Sections of one state, then with cells of 16, 8 and 4 bits.
  expect(column.blockAt(5, -60, 5)).toBe(blockState('stone'))
  expect(column.blockAt(1, -47, 0)).toBe(blockState('note_block[instrument=flute,note=3,powered=false]'))
  expect(column.blockAt(1, -32, 1)).toBe(blockState('note_block[instrument=harp,note=8,powered=false]'))
  expect(column.blockAt(1, 2, 3)).toBe(blockState('oak_log[axis=x]'))
  expect(column.blockAt(4, 1, 9)).toBe(blockState('torch'))
  expect([column.biomeAt(4, 0, 8), column.biomeAt(8, 0, 4)]).toEqual([biomeId('jungle'), biomeId('plains')])
  expect([4, 5, 6].map((x) => column.blockLightAt(x, 1, 9))).toEqual([14, 13, 12])
  expect([-60, 0, 1, 200].map((y) => column.skyLightAt(0, y, 0))).toEqual([0, 0, 15, 15])
})

test('knows blocks and biomes by name', () => {
  const column = new Column(
    decodeColumn(rewritten((body) => body.replace('torch', 'poppy').replace('jungle', 'beach'))),
  )
  expect([column.blockAt(4, 1, 9), column.biomeAt(4, 0, 8)]).toEqual([blockState('poppy'), biomeId('beach')])
})

test('refuses a newer format', () => {
  expect(() => decodeColumn(Uint8Array.from(FORMAT_1).with(0, 2))).toThrow('from a newer release: its format is 2')
})

test.each([
  ['no bytes', Buffer.alloc(0)],
  ['a lost end', FORMAT_1.subarray(0, -1)],
  ['a flipped bit', Uint8Array.from(FORMAT_1).with(500, FORMAT_1[500] ^ 1)],
  ['too few cells', rewritten((body) => body.slice(0, -1))],
  ['too many cells', rewritten((body) => `${body}!`)],
  ['an unknown block', rewritten((body) => body.replace('torch', 'flashlight'))],
  ['an impossible level', rewritten((body) => body.replace('"skyLight":15', '"skyLight":16'))],
])('refuses %s', (_, bytes) => {
  expect(() => decodeColumn(bytes)).toThrow('A saved chunk is damaged: ')
})
