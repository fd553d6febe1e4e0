import { WaitingRoom } from '../../../src/plugin/host/waiting-room'

let dropped, room

beforeEach(() => {
  dropped = []
  room = new WaitingRoom((client) => dropped.push(client))
})

function enter(address, isProxy = false) {
  const client = { address }
  room.enter(client, address, isProxy)
  return client
}

const flood = (count, addressOf) => Array.from({ length: count }, (_, index) => enter(addressOf(index)))

test('an IPv6 /64 has one limit, which holds for neither the next network nor a proxy in it', () => {
  const clients = flood(257, (index) => `2001:db8::${index + 1}`)
  enter('2001:db8:0:1::1')
  enter('2001:db8::ffff', true)
  expect(dropped).toEqual([clients[256]])
  room.leave(clients[0])
  enter('2001:db8::aaaa')
  expect(dropped).toHaveLength(1)
})

test('a flood that fills the room pushes out its own oldest, and no player who came before or after', () => {
  const before = enter('198.51.100.1')
  const clients = flood(5000, (index) => `203.0.113.${index % 100}`)
  const after = enter('198.51.100.2')
  expect(dropped).toHaveLength(5002 - 4096)
  expect(dropped[0]).toBe(clients[0])
  expect([dropped.includes(before), dropped.includes(after)]).toEqual([false, false])
})

test('with one login from each network the oldest goes, and its end frees no second place', () => {
  const clients = flood(4097, (index) => `2001:db8:${index + 1}::1`)
  room.leave(clients[0])
  enter('198.51.100.1')
  expect(dropped).toEqual(clients.slice(0, 2))
})
