import { cpSync } from 'node:fs'
import { ACCESS } from '../../src/commands/access'
import { carryOver } from '../../src/plugin/backups/carry-over'
import { wordsIn } from '../support/fake-client'
import { scratchFolder } from '../support/folders'
import { shipped, Testbed } from '../support/testbed'
import { beat, Peer, say, startPeers, until } from './peers'

const CHECKED = '11111111-2222-4333-8444-555555555555'

const namesOn = ({ access }, list) => access[list].entries.map(({ name }) => name).sort()
const farewellOf = (client) => client.packets('kick_disconnect').map(({ reason }) => wordsIn(reason))[0]

function agreed(...members) {
  const inOrder = (list) => (Array.isArray(list) ? list.map((entry) => JSON.stringify(entry)).sort() : list)
  const listsOf = ({ testbed }) =>
    JSON.stringify(Object.values(ACCESS.schema.parse(ACCESS.of(testbed.game))).map(inOrder))
  return until('the lists to agree', () => new Set(members.map(listsOf)).size === 1)
}

test('a ban, a mute, a role and the whitelist take effect on another server', async () => {
  const [north, south] = await startPeers('north', 'south')
  const bob = await south.logIn('Bob', { uuid: CHECKED })
  const cy = await south.logIn('Cy', { address: '203.0.113.7' })
  north.console('mute Bob 10m shouting')
  north.console('cs role Cy moderator')
  await until('the mute', () => bob.chat.some((line) => /^You are muted for \w+.*: shouting/.test(line)))
  await say(bob, '/me shouts', /^You are muted/)
  await say(cy, '/unmute Bob', /higher role than yours gave/)
  north.console('unmute Bob')
  await until('the unmute', () => bob.chat.includes('You can talk again'))

  north.console('tempban bob 1h griefing')
  north.console('ban-ip 203.0.113.7')
  expect(await until('the kick', () => farewellOf(bob))).toMatch(/^You are banned from this server for .*: griefing/)
  expect(await until('the kick', () => farewellOf(cy))).toMatch(/^Your IP address is banned/)
  // Only south knew his account, and a new name does not free him on north.
  await agreed(north, south)
  expect(await north.logIn('Robert', { uuid: CHECKED })).toMatch(/^You are banned/)
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000)
  expect(north.access.refusalOf({ name: 'Robert', uuid: CHECKED })).toBeUndefined()
  clock.mockRestore()

  south.console('whitelist on')
  south.console('whitelist add Di')
  await agreed(north, south)
  expect(await north.logIn('Eve')).toMatch(/not on this server's whitelist/)
  expect(await north.logIn('Di')).toHaveProperty('session')
})

test('changes made while cut off survive a crash, and of two to one entry the later holds', async () => {
  const [north, south] = await startPeers('north', 'south')
  for (const line of ['ban Ada', 'ban Bob', 'tempban Old 1s']) north.console(line)
  await agreed(north, south)
  south.cut()
  const start = Date.now()
  const clock = jest.spyOn(Date, 'now')
  const changes = [
    [north, 'ban Old'],
    [north, 'pardon Ada'],
    // This also clears away the ban of Old that has run out, which is all that south knows of.
    [south, 'ban Ada again'],
    [south, 'ban Bob again'],
    [north, 'pardon Bob'],
    [south, 'op Cy'],
  ]
  for (const [index, [member, line]] of changes.entries()) {
    clock.mockReturnValue(start + 2000 + index)
    member.console(line)
  }
  clock.mockRestore()
  await beat(2)
  await south.kill()
  south.cable.mend({ isLost: true })
  await beat()
  expect(namesOn(north, 'operators')).toEqual([])
  await south.start()
  await agreed(north, south)
  expect([namesOn(north, 'bans'), namesOn(north, 'operators')]).toEqual([['Ada', 'Old'], ['Cy']])
})

test('a server that was down catches up before its first login, and fills a database that lost rows', async () => {
  const [north, south] = await startPeers('north', 'south')
  north.console('op Ada')
  await agreed(north, south)
  const { query } = north.database
  await query('CREATE TABLE backup AS TABLE access')
  await south.kill()
  for (const line of ['deop Ada', 'ban Bob']) north.console(line)
  await beat(2)
  await query('DELETE FROM access')
  await query('INSERT INTO access OVERRIDING SYSTEM VALUE TABLE backup')
  await beat(2)
  await south.start()
  expect([namesOn(south, 'bans'), namesOn(south, 'operators')]).toEqual([['Bob'], []])
})

test('a world that joins brings its lists, and where both have an entry the stricter holds', async () => {
  const [north] = await startPeers('north')
  for (const line of ['tempban Ada 1h', 'ban Bob', 'ban Cy', 'pardon Cy', 'op Di', 'deop Di']) north.console(line)
  await beat(2)
  const old = new Peer(north.database, 'old')
  for (const line of ['ban Ada', 'tempban Bob 1h', 'ban Cy', 'op Di', 'mute Eve', 'op Fay', 'whitelist on'])
    old.console(line)
  await old.start()
  await agreed(north, old)
  expect(namesOn(north, 'bans')).toEqual(['Ada', 'Bob', 'Cy'])
  expect(north.access.bans.entries.filter(({ until }) => until)).toEqual([])
  expect([namesOn(north, 'mutes'), namesOn(north, 'operators'), north.access.isWhitelistOn]).toEqual([
    ['Eve'],
    ['Fay'],
    true,
  ])
  expect(old.warnings).toEqual([expect.stringMatching(/whitelist is on.*whole network/)])
})

test("a world that is restored from a backup does not undo the network's later changes", async () => {
  const [north, south] = await startPeers('north', 'south')
  const backup = scratchFolder()
  south.testbed.server.save()
  cpSync(south.testbed.folder, backup, { recursive: true })
  north.console('op Ada')
  await agreed(north, south)
  await south.kill()
  north.console('deop Ada')
  await beat(2)

  expect(carryOver(south.testbed.folder, backup)).toBeUndefined()
  const testbed = new Testbed(shipped, (folder) => cpSync(backup, folder, { recursive: true }))
  const restored = new Peer(north.database, 'south', testbed)
  expect(namesOn(restored, 'operators')).toEqual(['Ada'])
  await restored.start()
  await beat(2)
  expect([namesOn(north, 'operators'), namesOn(restored, 'operators')]).toEqual([[], []])
})

describe.each(['north', 'south'])('with %s cut off, a login on south that shows an account or its new name', (away) => {
  /** South hears of Ada after north has changed its mind about her, and before it has heard of that. */
  async function race(given, changed, knownAs?) {
    const peers = await startPeers('north', 'south')
    const [north, south] = peers
    if (knownAs) north.testbed.leave(await north.logIn(knownAs, { uuid: CHECKED }))
    for (const line of given) north.console(line)
    if (knownAs) north.access.refusalOf({ name: knownAs, uuid: CHECKED })
    await agreed(north, south)
    const cutOff = peers.find(({ name }) => name === away)
    cutOff.cut()
    const start = Date.now()
    const clock = jest.spyOn(Date, 'now').mockReturnValue(start + 1000)
    for (const line of changed) north.console(line)
    clock.mockReturnValue(start + 2000)
    const ada = { name: knownAs ? 'Renamed' : 'Ada', uuid: CHECKED }
    south.access.refusalOf(ada)
    clock.mockRestore()
    await beat(2)
    await cutOff.kill()
    cutOff.cable.mend({ isLost: true })
    await cutOff.start()
    await beat(3)
    await agreed(north, south)
    return { access: south.access, ada }
  }

  test.each([undefined, 'Ada'])('gives back no role, and shortens no ban (known before as %s)', async (knownAs) => {
    const { access, ada } = await race(
      ['op Ada', 'cs role Ada admin', 'whitelist add Ada', 'tempban Ada 1h', 'mute Ada'],
      ['deop Ada', 'cs role Ada moderator', 'whitelist remove Ada', 'ban Ada', 'unmute Ada'],
      knownAs,
    )
    expect([access.roleOf(ada), access.whitelist.entries, access.mutes.entries]).toEqual(['moderator', [], []])
    expect(access.bans.findAll(ada).map(({ until }) => until)).toEqual([undefined])
  })

  test('ties what was not changed to the account', async () => {
    const { access, ada } = await race(['op Ada', 'mute Ada'], ['deop Ada'])
    expect([access.operators.entries, access.mutes.entries]).toEqual([[], [expect.objectContaining(ada)]])
  })
})

test("a joining world's ban of a name does not shorten the network's ban of that account", async () => {
  const [north] = await startPeers('north')
  north.console('ban Ada')
  north.access.refusalOf({ name: 'Ada', uuid: CHECKED })
  await beat(2)
  const old = new Peer(north.database, 'old')
  old.console('tempban Ada 1h')
  await old.start()
  await beat(3)
  await agreed(north, old)
  expect(north.access.bans.entries.map(({ uuid, until }) => [uuid, until])).toEqual([[CHECKED, undefined]])
})
