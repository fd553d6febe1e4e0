import { byte, comp, int, list, string } from 'prismarine-nbt'
import { isSamePoint } from '../../../src/core/geometry'
import { readChunk } from '../../../src/world/anvil/chunk-reader'
import { Tally } from '../../../src/world/anvil/tally'
import { chunkNbt, meadow } from '../../support/vanilla-world'

const AT = { x: 2, y: 65, z: 1 }
const CLICKABLE =
  '{"text":"Click","color":"red","clickEvent":{"action":"run_command","value":"/op Eve"},"extra":[" me"]}'
const BLANK = { lines: ['', '', '', ''], color: 'black', isGlowing: false }

function read(tags, { version = 3955, block = 'oak_sign' } = {}) {
  const entity = { x: int(AT.x - 32), y: int(AT.y), z: int(AT.z), ...tags }
  const tally = new Tally()
  const bytes = chunkNbt({
    block: (x, y, z) => (isSamePoint({ x, y, z }, AT) ? block : meadow(x, y)),
    tags: { DataVersion: int(version), block_entities: list(comp([entity])) },
  })
  return { signs: readChunk(bytes, tally).signs, left: tally.counts.map(({ what }) => what) }
}

test('both sides come as plain words, without their click events', () => {
  const side = (lines, color) =>
    comp({ messages: list(string(lines)), color: string(color), has_glowing_text: byte(1) })
  const front_text = side([CLICKABLE, '"§kTwo"', '["a",{"translate":"b"}]', 'not json'], 'lime')
  const sign = {
    front: { lines: ['Click me', 'Two', 'ab', 'not json'], color: 'lime', isGlowing: true },
    back: { lines: ['x'.repeat(384), '', '', ''], color: 'black', isGlowing: true },
    isWaxed: true,
  }
  expect(read({ front_text, back_text: side([`"${'x'.repeat(999)}"`], 'plaid'), is_waxed: byte(1) })).toEqual({
    signs: [{ at: AT, sign }],
    left: ['click events of signs'],
  })
})

test('a sign from before 1.20 has a front only', () => {
  const tags = {
    Text1: string(CLICKABLE),
    Text4: string('{"text":"Four"}'),
    Color: string('red'),
    GlowingText: byte(1),
  }
  const front = { lines: ['Click me', '', '', 'Four'], color: 'red', isGlowing: true }
  expect(read(tags, { version: 3337 }).signs).toEqual([{ at: AT, sign: { front, back: BLANK, isWaxed: false } }])
  expect(read(tags, { block: 'stone' }).signs).toEqual([])
})

test('from 1.21.5 a line is no longer JSON', () => {
  const linesOf = (messages) => read({ front_text: comp({ messages }) }, { version: 4325 }).signs[0].sign.front.lines
  expect(linesOf(list(string(['"Quoted"', 'null', '', ''])))).toEqual(['"Quoted"', 'null', '', ''])
  expect(linesOf(list(comp([{ text: string('One') }, { '': string('Two') }])))).toEqual(['One', 'Two', '', ''])
})
