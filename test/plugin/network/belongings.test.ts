import { z } from 'zod'
import { followsPlayer, PLAYER_FORMATS } from '../../../src/engine/saving/saved-data'
import '../../../src/game/features'
import { belongingsParcel, withBelongings } from '../../../src/plugin/network/belongings'

const mail = (count, version = 1) => new Map([['mail', { version, json: JSON.stringify([{ item: 'coal', count }]) }]])
const coalIn = (record) => JSON.parse(record.get('mail').json)[0].count

test('whatever follows a player and holds items or creatures says how two worlds merge it', () => {
  const holdsThings = ({ schema }) =>
    /"(item|line)":/.test(JSON.stringify(z.toJSONSchema(schema, { unrepresentable: 'any' })))
  const formats = [...PLAYER_FORMATS.values()].filter((format) => followsPlayer(format.name) && holdsThings(format))
  expect(formats.map(({ name }) => name)).toEqual(expect.arrayContaining(['inventory', 'ender_chest', 'box']))
  expect(formats.filter(({ merge }) => !merge).map(({ name }) => name)).toEqual([])
})

test("each world's belongings count once, whatever it hands in later", () => {
  const merged = withBelongings(mail(1), belongingsParcel('north', 'ada', mail(2)))
  expect(coalIn(merged)).toBe(3)
  expect(coalIn(withBelongings(merged, belongingsParcel('north', 'ada', mail(4))))).toBe(3)
  expect(coalIn(withBelongings(merged, belongingsParcel('south', 'ada', mail(4))))).toBe(7)
})

test('what a later release wrote is not merged in part', () => {
  expect(() => withBelongings(mail(1), belongingsParcel('north', 'ada', mail(2, 99)))).toThrow('is of version 99')
})
