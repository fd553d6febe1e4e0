import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { ENDER_CHEST } from '../../src/engine/items/ender-chest'
import { give } from '../../src/engine/items/mail'
import { playerData } from '../../src/engine/saving/saved-data'
import { creaturesOf } from '../../src/game/creatures/trainer'
import { BED } from '../../src/game/survival/beds'
import { takeBackup } from '../../src/plugin/backups/backup'
import { restoreBackup } from '../../src/plugin/backups/restore'
import { releaseServer } from '../../src/plugin/network/administration'
import { SET_ASIDE } from '../../src/plugin/network/belongings'
import { NetworkDatabase } from '../../src/plugin/network/database'
import { MEMBERSHIP } from '../../src/plugin/network/membership'
import { Registration } from '../../src/plugin/network/registration'
import { StoppedMember } from '../../src/plugin/network/stopped-member'
import { takeSnapshot } from '../../src/plugin/store/snapshot'
import { scratchFolder } from '../support/folders'
import { closedAtEnd, eventually, newNetwork } from '../support/network'
import { Member, owned, uuidOf } from '../support/network-testbed'
import { shipped, Testbed } from '../support/testbed'

const ADA = uuidOf('Ada')
const NOTES = playerData({ name: 'plugin/notes/text', schema: z.string().default('') })

let postgres, url, query

beforeEach(async () => void ({ postgres, url, query } = await newNetwork()))

/** A world on its own, in which Ada has played. */
async function oldWorld(diamonds, options?) {
  const testbed = new Testbed()
  const ada = await testbed.join('Ada', options)
  await testbed.say(ada, `/give Ada diamond ${diamonds}`)
  await testbed.say(ada, `/cs creature Ada mossling ${diamonds}`)
  ENDER_CHEST.set(ada.player, [{ item: 'coal', count: diamonds }])
  NOTES.set(ada.player, `${diamonds} diamonds`)
  testbed.leave(ada)
  return testbed
}

async function visit(member, line) {
  const ada = await member.login('Ada')
  if (line) await member.say(ada, line)
  await member.logout(ada)
  return owned(ada)
}

async function backUp({ folder }) {
  const backup = join(scratchFolder(), 'backup')
  await takeBackup(folder, backup, undefined)
  return backup
}

async function restore(member, backup, how = 'alone') {
  await member.crash()
  const { testbed } = member
  testbed.store.close()
  await restoreBackup(backup, testbed.folder, scratchFolder(), how)
  testbed.start(shipped)
  await member.connect()
}

describe('joining', () => {
  test('a player of two worlds has what they had in both, on a server that they have never seen', async () => {
    await Member.join(url, 'north', await oldWorld(5))
    await Member.join(url, 'south', await oldWorld(7))
    const ada = await (await Member.join(url, 'west')).login('Ada')
    expect(owned(ada)).toEqual({ diamond: 12, coal: 12 })
    expect(creaturesOf(ada.player).map(({ level }) => level)).toEqual([5, 7])
    expect(NOTES.of(ada.player)).toBe('5 diamonds')
    expect(SET_ASIDE.of(ada.player)).toContainEqual({ name: NOTES.name, version: 1, json: '"7 diamonds"' })
  })

  test('copies of one world bring its players once', async () => {
    const original = await oldWorld(5)
    const copy = new Testbed(shipped, (folder) => takeSnapshot(original.folder, folder))
    await visit(await Member.join(url, 'north', original))
    expect(await visit(await Member.join(url, 'south', copy))).toEqual({ diamond: 5, coal: 5 })
  })

  test('a checked account takes over what was saved under its name, and the old one is left with nothing', async () => {
    const [unchecked, checked] = ['3', '4'].map((version) => `00000000-0000-${version}000-8000-000000000001`)
    const north = await Member.join(url, 'north', await oldWorld(5, { uuid: unchecked }))
    const south = await Member.join(url, 'south')
    const ada = await north.login('Ada', { uuid: checked })
    await north.logout(ada)
    expect(owned(await south.login('Ada', { uuid: checked }))).toEqual({ diamond: 5, coal: 5 })
    expect(owned(await south.login('Old', { uuid: unchecked }))).toEqual({})
  })

  test('a checked account gets all that each world had under its name, wherever it first logs in', async () => {
    const [unchecked, checked] = ['3', '4'].map((version) => `00000000-0000-${version}000-8000-000000000001`)
    const first = await oldWorld(5, { uuid: unchecked })
    const head = { x: 1, y: 2, z: 3 }
    BED.set(first.game.saves.player(unchecked), { head })
    const [north, south] = [await Member.join(url, 'north', first), await Member.join(url, 'south')]
    const visitAsChecked = async (member) => {
      const ada = await member.login('Ada', { uuid: checked })
      const found = { ...owned(ada), creatures: creaturesOf(ada.player).length, bed: BED.of(ada.player).head }
      await member.logout(ada)
      return found
    }
    expect(await visitAsChecked(south)).toEqual({ diamond: 5, coal: 5, creatures: 1 })
    expect(await visitAsChecked(north)).toEqual({ diamond: 5, coal: 5, creatures: 1, bed: head })
    const west = await Member.join(url, 'west', await oldWorld(7, { uuid: unchecked }))
    for (const member of [west, south])
      expect(await visitAsChecked(member)).toEqual({ diamond: 12, coal: 12, creatures: 2 })
    expect(owned(await south.login('Old', { uuid: unchecked }))).toEqual({})
  })
})

describe('a world that is released before it has handed in its players', () => {
  let north, south, stopped

  beforeEach(async () => {
    south = await Member.join(url, 'south', await oldWorld(7))
    north = await Member.join(url, 'north', await oldWorld(5))
    north.disconnect()
    give(north.game, ADA, [{ item: 'emerald', count: 1 }])
    north.testbed.tick()
    await north.crash()
    await query('DELETE FROM parcels WHERE position = (SELECT max(position) FROM parcels)')
    await query("UPDATE servers SET must_report = true WHERE name = 'north'")
    const database = closedAtEnd(new NetworkDatabase(url))
    await releaseServer(database, 'north')
    expect(await visit(south)).toEqual({ diamond: 7, coal: 7 })
    stopped = new StoppedMember(north.testbed.store, database)
  })

  test('hands them in when it is readmitted', async () => {
    await stopped.readmit(jest.fn())
    expect(await visit(south)).toEqual({ diamond: 12, coal: 12, emerald: 1 })
  })

  test('keeps them, and the gifts that it could not post, when it leaves', async () => {
    await stopped.leave(jest.fn())
    await north.crash()
    expect(owned(await north.testbed.join('Ada'))).toEqual({ diamond: 12, coal: 12, emerald: 1 })
  })
})

test('a world leaves with every player as the network has them, and cannot come back', async () => {
  const north = await Member.join(url, 'north', await oldWorld(5))
  const south = await Member.join(url, 'south')
  await visit(south, '/give Ada diamond 1')
  give(south.game, ADA, [{ item: 'emerald', count: 1 }])
  await eventually('the parcel', async () => (await query('SELECT FROM parcels')).length > 0)
  await north.say(await north.login('Bo'), '/give Bo stick 2')
  await north.crash()

  expect(await new StoppedMember(north.testbed.store, closedAtEnd(new NetworkDatabase(url))).leave(jest.fn())).toBe(2)
  await north.crash()
  expect(MEMBERSHIP.of(north.game).current).toBeUndefined()
  expect(owned(await north.testbed.join('Ada'))).toEqual({ diamond: 6, coal: 5, emerald: 1 })
  expect(owned(await south.login('Bo'))).toEqual({ stick: 2 })
  await expect(north.connect()).rejects.toThrow('It cannot join it again')
})

test('a world can leave a network whose database is gone, by way of an empty one that a plain user owns', async () => {
  await Member.join(url, 'south')
  const north = await Member.join(url, 'north', await oldWorld(5))
  await visit(north, '/give Ada diamond 1')
  await north.crash()
  await query("CREATE ROLE plain LOGIN PASSWORD 'plain'")
  await query('CREATE DATABASE spare OWNER plain')
  const spare = closedAtEnd(new NetworkDatabase(`postgres://plain:plain@127.0.0.1:${postgres.port}/spare`))
  const leave = () => new StoppedMember(north.testbed.store, spare).leave(jest.fn())
  await expect(leave()).rejects.toThrow('The server "south" has yet to report')
  await releaseServer(spare, 'south')
  await leave()
  north.testbed.restart({ how: 'crash' })
  expect(owned(await north.testbed.join('Ada'))).toEqual({ diamond: 6, coal: 5 })
})

describe('a restored world', () => {
  test('keeps the players whom it held, and a gift that it had yet to post', async () => {
    const [north, south] = [await Member.join(url, 'north'), await Member.join(url, 'south')]
    const ada = await north.login('Ada')
    await north.say(ada, '/give Ada diamond 5')
    const backup = await backUp(north.testbed)
    await north.say(ada, '/give Ada diamond 1')
    await north.say(await north.login('Cy'), '/give Cy stick 2')
    north.disconnect()
    give(north.game, uuidOf('Bo'), [{ item: 'emerald', count: 1 }])
    north.testbed.tick()

    await restore(north, backup)
    const found = []
    for (const name of ['Ada', 'Bo', 'Cy']) found.push(owned(await south.login(name)))
    expect(found).toEqual([{ diamond: 6 }, { emerald: 1 }, { stick: 2 }])
  })

  test.each([
    ['the network', true],
    ['the backup', false],
  ])("has the later copy from one visit, which is that of %s, though today's world is gone", async (_, isSent) => {
    const north = await Member.join(url, 'north')
    const ada = await north.login('Ada')
    const early = await backUp(north.testbed)
    await north.say(ada, '/give Ada diamond 5')
    await north.network.beat()
    if (isSent) north.game.saves.custody.publisher.copySoon(ADA)
    await north.game.saves.custody.publisher.flush()
    await north.crash()
    const { testbed } = north
    const backup = isSent ? early : await backUp(testbed)
    testbed.store.close()
    rmSync(testbed.folder, { recursive: true })
    await expect(restoreBackup(backup, testbed.folder, scratchFolder())).rejects.toThrow('cannot tell who was here')
    await restoreBackup(backup, testbed.folder, scratchFolder(), 'alone')
    testbed.start(shipped)
    await north.connect()
    expect(await visit(north)).toEqual({ diamond: 5 })
  })

  test('writes back neither a player whom it held then, nor a gift that it had yet to post', async () => {
    const [north, south] = [await Member.join(url, 'north'), await Member.join(url, 'south')]
    const ada = await north.login('Ada')
    await north.say(ada, '/give Ada diamond 5')
    give(north.game, uuidOf('Bo'), [{ item: 'emerald', count: 1 }])
    north.testbed.tick()
    const backup = await backUp(north.testbed)
    await north.logout(ada)
    await visit(south, '/clear Ada diamond 4')
    await south.logout(await south.login('Bo'))

    await restore(north, backup)
    expect(await visit(north)).toEqual({ diamond: 1 })
    expect(owned(await north.login('Bo'))).toEqual({ emerald: 1 })
  })

  test('is refused if it was only copied into place, or the rest did not go back with it', async () => {
    const north = await Member.join(url, 'north')
    const ada = await north.login('Ada')
    await north.say(ada, '/give Ada diamond 5')
    const backup = await backUp(north.testbed)
    await north.say(ada, '/clear Ada diamond 4')
    await north.network.beat()
    north.game.saves.custody.publisher.copySoon(ADA)
    await north.game.saves.custody.publisher.flush()
    await north.crash()

    const copy = new Testbed(shipped, (folder) => takeSnapshot(backup, folder))
    await expect(Member.join(url, 'north', copy)).rejects.toThrow('is a backup or has lost saves')
    await expect(restore(north, backup, 'together')).rejects.toThrow('is a backup or has lost saves')
    await restore(north, backup)
    expect(await visit(north)).toEqual({ diamond: 1 })
  })

  test('from before it joined stays a member, and hands nobody in twice', async () => {
    const testbed = await oldWorld(5)
    const backup = await backUp(testbed)
    const ada = await testbed.join('Ada')
    await testbed.say(ada, '/give Ada diamond 1')
    testbed.leave(ada)
    const north = await Member.join(url, 'north', testbed)
    await visit(north)
    await restore(north, backup)
    await north.crash()
    await query('UPDATE servers SET must_report = true')
    await north.connect()
    expect(await visit(north)).toEqual({ diamond: 6, coal: 5 })
  })
})

describe('a restored database', () => {
  let north, south

  beforeEach(async () => {
    north = await Member.join(url, 'north', await oldWorld(5))
    south = await Member.join(url, 'south')
  })

  const dump = () => postgres.run('pg_dump', ['-Fc', '-f', 'dump', url])
  const load = () => postgres.run('pg_restore', ['--clean', '--single-transaction', '-d', url, 'dump'])

  test('is brought up to date by the servers, while their players play on', async () => {
    await visit(north)
    await dump()
    await visit(north, '/give Ada diamond 1')
    await visit(south, '/give Ada diamond 1')
    give(north.game, ADA, [{ item: 'emerald', count: 1 }])
    await eventually('the parcel', async () => (await query('SELECT FROM parcels')).length > 0)
    const bo = await south.login('Bo')
    await load()
    await south.say(bo, '/give Bo stick 2')

    expect(await visit(north)).toEqual({ diamond: 7, coal: 5, emerald: 1 })
    expect(owned(await north.login('Bo'))).toEqual({ stick: 2 })
    expect([...north.warnings, ...south.warnings].join()).toMatch('gone back in time')
  })

  test('lets nobody in until a server that is down has reported, even if the first to start missed nothing', async () => {
    await north.crash()
    await dump()
    await visit(south, '/give Ada diamond 1')
    await south.crash()
    await load()
    await north.connect()
    await expect(north.game.saves.withPlayer(ADA, jest.fn())).rejects.toThrow('waiting for the server "south"')
    await south.connect()
    expect(await visit(north)).toEqual({ diamond: 6, coal: 5 })
  })

  test("from PostgreSQL's own files lets nobody in on the word of a server that was down all along", async () => {
    await visit(north)
    await north.crash()
    await postgres.run('pg_basebackup', ['-d', url, '-D', 'base', '--checkpoint', 'fast', '--no-sync'])
    await visit(south, '/give Ada diamond 1')
    await south.crash()
    const [{ data_directory: data }] = await query('SHOW data_directory')
    await postgres.kill()
    rmSync(data, { recursive: true })
    renameSync(join(data, '..', 'base'), data)
    await postgres.launch()

    await north.connect()
    await expect(north.game.saves.withPlayer(ADA, jest.fn())).rejects.toThrow('waiting for the server "south"')
    await eventually('the advice', () => north.warnings.some((line) => line.includes('Start it, or release it')))
    await south.connect()
    expect(await visit(north)).toEqual({ diamond: 6, coal: 5 })
  })

  test('gets the later copies of a server that was released to let joins go on, once that is readmitted', async () => {
    await south.logout(await south.login('Bo'))
    await dump()
    await visit(south, '/give Ada diamond 1')
    const bo = await south.login('Bo')
    await south.say(bo, '/give Bo stick 2')
    await south.logout(bo)
    for (const member of [north, south]) await member.crash()
    await load()
    await north.connect()
    await query("UPDATE servers SET run = NULL WHERE name = 'south'")
    const database = closedAtEnd(new NetworkDatabase(url))
    await releaseServer(database, 'south')
    const early = await north.login('Bo')
    await north.say(early, '/give Bo apple 1')
    await north.logout(early)

    const confirm = jest.fn()
    await new StoppedMember(south.testbed.store, database).readmit(confirm)
    expect(confirm.mock.calls).toEqual([[['Bo']]])
    expect(await visit(north)).toEqual({ diamond: 6, coal: 5 })
    expect(owned(await north.login('Bo'))).toEqual({ apple: 1 })
  })

  test('takes no write even from a server whose own count agrees with it', async () => {
    const { membership, run, attempts } = north.network.registration
    for (const member of [north, south]) member.disconnect()
    await dump()
    await load()
    const unaware = new Registration(closedAtEnd(new NetworkDatabase(url)), membership, run, attempts + 1)
    await expect(unaware.write({})).rejects.toThrow("does not take this server's writes")
  })

  test('goes back together with all the worlds', async () => {
    await visit(south, '/give Ada diamond 1')
    for (const member of [north, south]) await member.crash()
    const backups = [await backUp(north.testbed), await backUp(south.testbed)]
    await dump()
    for (const member of [north, south]) await member.connect()
    await visit(north, '/give Ada diamond 10')
    for (const member of [north, south]) await member.crash()
    await load()
    for (const [index, member] of [north, south].entries()) await restore(member, backups[index], 'together')
    expect(await visit(north)).toEqual({ diamond: 6, coal: 5 })
  })

  test('can be an empty one', async () => {
    await visit(south, '/give Ada diamond 1')
    await eventually('north to know of south', () => north.network.servers.length === 2)
    north.testbed.server.save()
    const empty = await newNetwork()
    for (const member of [north, south]) await member.crash()
    for (const member of [north, south]) await Object.assign(member, { url: empty.url }).connect()
    expect(await visit(north)).toEqual({ diamond: 6, coal: 5 })
  })
})
