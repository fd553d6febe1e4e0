import { FakeClient, wordsIn } from '../../support/fake-client'
import { holdWallClock, joinAs, run } from '../../support/roles'
import { Testbed } from '../../support/testbed'

afterEach(() => jest.restoreAllMocks())

const CHECKED = '00000000-0000-4000-8000-000000000001'
const OVERRULING = 'A higher role than yours gave that ban or mute, so you cannot change it'
const kickOf = (client) => wordsIn(client.packets('kick_disconnect')[0].reason)
const refusal = (testbed, name, address = '10.9.9.9') =>
  testbed.server.refusalOf({ name, uuid: new FakeClient(name, 0).uuid, address })

test('a timed ban runs out by the wall clock, even while the server is down', async () => {
  const wait = holdWallClock()
  const testbed = new Testbed()
  const [mo, bob] = [await joinAs(testbed, 'moderator', 'Mo'), await joinAs(testbed, 'member', '.Bob')]
  expect(await testbed.say(mo, '/tempban .bob 1d12h lava')).toContain('Banned .Bob for 1d 12h: lava')
  expect(kickOf(bob)).toBe('You are banned from this server for 1d 12h: lava')
  testbed.restart({ how: 'crash' })
  wait(36 * 60 - 1)
  expect(refusal(testbed, '.Bob')).toBe('You are banned from this server for 1m: lava')
  wait(1)
  expect(refusal(testbed, '.Bob')).toBeUndefined()
  testbed.server.runConsoleLine('banlist')
  expect(testbed.log.slice(-2)).toEqual(['There are no banned players', 'There are no banned addresses'])
})

test('/ban takes a duration as its reason, and says that the ban has no end', async () => {
  const mo = await joinAs(new Testbed(), 'moderator', 'Mo')
  expect(run(mo, '/ban Bob 7d')).toEqual(['Banned Bob: 7d', 'That ban has no end. For one that has, use /tempban'])
})

test('a new name does not free someone who was banned while offline', async () => {
  const testbed = new Testbed()
  testbed.leave(await joinAs(testbed, 'member', 'Bob', { uuid: CHECKED }))
  testbed.server.runConsoleLine('ban bob')
  expect(testbed.server.refusalOf({ name: 'Rob', uuid: CHECKED })).toBe('You are banned from this server')
})

test("a lower role can neither lift nor shorten a higher one's ban or mute", async () => {
  const testbed = new Testbed()
  const [mo, ada] = [await joinAs(testbed, 'moderator', 'Mo'), await joinAs(testbed, 'admin', 'Ada')]
  for (const line of ['/ban Bob', '/mute Bob']) run(ada, line)
  for (const line of ['/pardon Bob', '/tempban Bob 1s', '/unmute Bob', '/mute Bob 1s'])
    expect(run(mo, line)).toEqual([OVERRULING])
  testbed.server.runConsoleLine('ban-ip 10.0.0.7')
  for (const line of ['/pardon-ip 10.0.0.7', '/tempban-ip 10.0.0.7 1s']) expect(run(ada, line)).toEqual([OVERRULING])
  run(mo, '/ban Cy')
  expect([run(ada, '/pardon Cy'), refusal(testbed, 'Cy')]).toEqual([['Unbanned Cy'], undefined])
})

test('a ban of the name that a higher role takes later does not keep them out', async () => {
  const testbed = new Testbed()
  testbed.leave(await joinAs(testbed, 'member', 'Boss', { uuid: CHECKED }))
  testbed.server.runConsoleLine('cs role Boss admin')
  run(await joinAs(testbed, 'moderator', 'Mo'), '/ban Chief')
  expect(testbed.server.refusalOf({ name: 'Chief', uuid: CHECKED })).toBeUndefined()
})

test('/ban-ip keeps out every name from an address, in any spelling, until it runs out or is lifted', async () => {
  const wait = holdWallClock()
  const testbed = new Testbed()
  const ada = await joinAs(testbed, 'admin', 'Ada')
  const pests = [
    await joinAs(testbed, 'member', 'Bob', { address: '10.0.0.2' }),
    await joinAs(testbed, 'member', 'Alt', { address: '10.0.0.2' }),
  ]
  expect(run(ada, '/ban-ip Bob alts')).toEqual(['Banned IP 10.0.0.2: alts', 'That disconnects Bob, Alt'])
  expect(pests.map(kickOf)).toEqual(Array(2).fill('Your IP address is banned from this server: alts'))
  await testbed.say(ada, '/tempban-ip 2001:DB8:0::1 1h')
  testbed.restart({ how: 'crash' })
  const isOut = () =>
    ['10.0.0.2', '2001:db8::1', '10.0.0.3'].map((address) => refusal(testbed, 'New', address) !== undefined)
  expect(isOut()).toEqual([true, true, false])
  wait(60)
  testbed.server.runConsoleLine('pardon-ip ::ffff:10.0.0.2')
  expect(isOut()).toEqual([false, false, false])
})

test('/ban-ip catches neither its sender nor a higher role, offline or coming later', async () => {
  const testbed = new Testbed()
  const ada = await joinAs(testbed, 'admin', 'Ada')
  testbed.leave(await joinAs(testbed, 'operator', 'Boss', { address: '10.0.0.2' }))
  await joinAs(testbed, 'member', 'Kid', { address: '10.0.0.2' })
  for (const target of ['Kid', '10.0.0.2'])
    expect(run(ada, `/ban-ip ${target}`)).toEqual(['Someone with a higher role uses that address'])
  expect(run(ada, '/ban-ip 127.0.0.1')).toEqual(['That is your own address'])
  expect(run(ada, '/ban-ip 10.0.0')).toEqual([`"10.0.0" is neither an IP address nor a player's name`])
  run(ada, '/ban-ip 10.0.0.5')
  expect(['Boss', 'New'].map((name) => refusal(testbed, name, '10.0.0.5'))).toEqual([
    undefined,
    'Your IP address is banned from this server',
  ])
})

test('addresses are shown only to those who may ban them', async () => {
  const testbed = new Testbed()
  const [ada, mo] = [await joinAs(testbed, 'admin', 'Ada'), await joinAs(testbed, 'moderator', 'Mo')]
  await joinAs(testbed, 'member', 'Bob', { address: '10.0.0.2' })
  await testbed.say(ada, '/ban-ip Bob')
  for (const line of ['/seen Bob', '/banlist', '/banlist ips'])
    expect([ada, mo].map((client) => run(client, line).join().includes('10.0.0.2'))).toEqual([true, false])
  expect(mo.chat.join()).not.toContain('10.0.0.2')
})

test('/banlist shows a page at a time, the newest first', async () => {
  const mo = await joinAs(new Testbed(), 'moderator', 'Mo')
  for (let bot = 1; bot <= 21; bot++) run(mo, `/ban Bot${bot} spam`)
  expect(run(mo, '/banlist').slice(0, 2)).toEqual(['Banned players: 21 (page 1 of 2)', 'Bot21, by Mo: spam'])
  expect(run(mo, '/banlist players 2')).toEqual(['Banned players: 21 (page 2 of 2)', 'Bot1, by Mo: spam'])
})

test('an IPv6 ban covers the whole /64, in which a home picks any address that it likes', async () => {
  const testbed = new Testbed()
  const ada = await joinAs(testbed, 'admin', 'Ada', { address: '2001:db8:0:9::1' })
  await joinAs(testbed, 'member', 'Bob', { address: '2001:db8:0:7:a:b:c:d' })
  await joinAs(testbed, 'member', 'Alt', { address: '2001:db8:0:7::2' })
  expect(run(ada, '/ban-ip Bob')).toEqual(['Banned IP 2001:db8:0:7::/64', 'That disconnects Bob, Alt'])
  expect(run(ada, '/ban-ip 2001:db8:0:9::2')).toEqual(['That is your own address'])
  // A translator puts all of IPv4 in this one network.
  expect(run(ada, '/ban-ip 64:ff9b::a00:1')).toEqual(['Banned IP 64:ff9b::a00:1'])
  const isOut = () =>
    ['2001:db8:0:7:1::', '2001:db8:0:8::2', '2001:db8::7:0:0:2', '64:ff9b::a00:2'].map(
      (address) => refusal(testbed, 'New', address) !== undefined,
    )
  expect(isOut()).toEqual([true, false, false, false])
  expect(run(ada, '/pardon-ip 2001:db8:0:7::/64')).toEqual(['Unbanned IP 2001:db8:0:7::/64'])
  expect(isOut()).not.toContain(true)
})
