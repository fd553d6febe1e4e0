import fs, { copyFileSync, readFileSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ConfigFolder } from '../../../src/content/config-folder'
import { takeBackup } from '../../../src/plugin/backups/backup'
import { restoreBackup } from '../../../src/plugin/backups/restore'
import { sizeOfWorld } from '../../../src/plugin/backups/room'
import { configWith, scratchFolder, shippedText } from '../../support/folders'
import { ADA, bytesOf, copyOf, editedCopyOf, oldWorld, query } from '../../support/saved-worlds'
import { carried, Testbed } from '../../support/testbed'

const UNCHECKED = '00000000-0000-3000-8000-000000000000'

const restore = (backup, world) => restoreBackup(backup, world, scratchFolder())
const isBanned = (testbed, name) => /banned/.test(testbed.server.refusalOf({ name, uuid: UNCHECKED }) ?? '')

/** Restores, and serves the result. */
async function restored(backup, world) {
  const outcome = await restore(backup, world)
  expect(readdirSync(world).sort()).toEqual(['server.lock', 'world.db'])
  const testbed = new Testbed(undefined, (folder) =>
    writeFileSync(join(folder, 'world.db'), readFileSync(join(world, 'world.db'))),
  )
  return { ...outcome, testbed }
}

let played

/** A backup, and what a crash left of the world after more play. Each test gets copies of its own. */
async function playOn() {
  played ??= await play()
  return { backup: copyOf(played.backup), world: copyOf(played.world) }
}

async function play() {
  const testbed = new Testbed()
  const ada = await testbed.join()
  for (const line of ['/cs give @s diamond 3', '/op Rogue', '/ban Reformed']) await testbed.say(ada, line)
  testbed.server.save()
  const backup = scratchFolder()
  await takeBackup(copyOf(testbed.folder), backup, new ConfigFolder(configWith({ 'rules.json': '{} // mine' })))
  const later = ['/cs give @s diamond 5', '/deop Rogue', '/pardon Reformed', '/ban Griefer', '/whitelist add Friend']
  for (const line of later) await testbed.say(ada, line)
  testbed.store.saveSetup({ checksAccounts: true })
  testbed.server.save()
  return { backup, world: copyOf(testbed.folder) }
}

test("a restore takes play back, and keeps today's lists, the checking of accounts and the replaced world", async () => {
  const { backup, world } = await playOn()
  expect(['rules.json', 'zones.json'].map((name) => readFileSync(join(backup, 'content', name), 'utf8'))).toEqual([
    '{} // mine',
    shippedText('zones.json'),
  ])
  const before = [bytesOf(world), bytesOf(backup)]
  const { testbed, replaced, loss } = await restored(backup, world)
  expect([bytesOf(replaced), bytesOf(backup), loss]).toEqual([...before, undefined])
  expect([isBanned(testbed, 'Griefer'), isBanned(testbed, 'Reformed')]).toEqual([true, false])
  expect([testbed.server.access.isOperator({ name: 'Rogue' }), testbed.store.loadSetup().checksAccounts]).toEqual([
    false,
    true,
  ])
  const ada = await testbed.join('Ada', { isOperator: false })
  expect(carried(ada).diamond).toBe(3)
  expect(await testbed.say(ada, '/whitelist list')).toEqual([expect.stringContaining('Friend')])
})

test('a world that is served, a damaged backup and a folder that is no backup are refused, and nothing changes', async () => {
  const { backup, world } = await playOn()
  await expect(restore(backup, new Testbed().folder)).rejects.toThrow('Another server is running')
  const before = bytesOf(world)
  await expect(restore(scratchFolder(), world)).rejects.toThrow('There is no cobblesurvival world')
  await expect(restore(world, world)).rejects.toThrow('is the world itself')
  truncateSync(join(backup, 'world.db'), 8192)
  await expect(restore(backup, world)).rejects.toThrow('is damaged')
  expect([bytesOf(world), readdirSync(world).filter((name) => name.startsWith('.'))]).toEqual([before, []])
})

test.each([
  [
    'garbage',
    (world) => ['world.db', 'world.db-wal'].forEach((name) => writeFileSync(join(world, name), 'x'.repeat(9000))),
    /could not be read/,
  ],
  ['only a log', (world) => rmSync(join(world, 'world.db')), /there was no world/],
  ['gone', (world) => rmSync(world, { recursive: true }), /there was no world/],
])("if today's world is %s, the backup's lists are used, and that is said", async (_, spoil, cause) => {
  const { backup, world } = await playOn()
  spoil(world)
  const { testbed, loss } = await restored(backup, world)
  expect([loss, isBanned(testbed, 'Reformed')]).toEqual([expect.stringMatching(cause), true])
})

test('damage elsewhere does not cost the lists, and damaged lists are not carried over', async () => {
  const { backup, world } = await playOn()
  const elsewhere = await restored(
    backup,
    editedCopyOf(world, "DROP TABLE chunks; DELETE FROM documents WHERE name = 'origin'"),
  )
  expect([elsewhere.loss, isBanned(elsewhere.testbed, 'Griefer')]).toEqual([undefined, true])
  const inLists = await restored(
    backup,
    editedCopyOf(world, `UPDATE world_data SET json = '{"bans":7}' WHERE name = 'access'`),
  )
  expect([inLists.loss, isBanned(inLists.testbed, 'Reformed')]).toEqual([expect.stringContaining('"access"'), true])
})

test.each([1, 2])('a backup of schema %d is restored, and stays as it is', async (schema) => {
  const [{ world }, backup] = [await playOn(), oldWorld(schema)]
  const { testbed } = await restored(backup, world)
  expect([isBanned(testbed, 'Griefer'), isBanned(testbed, 'Mallory')]).toEqual([true, false])
  expect(carried(await testbed.join('Ada', { uuid: ADA }))).toMatchObject({ leather: 20 })
  expect(query(backup, 'PRAGMA world.user_version')).toEqual([schema])
})

test('the lists of a world of schema 2 are kept', async () => {
  const { testbed, loss } = await restored((await playOn()).backup, oldWorld(2))
  expect([loss, isBanned(testbed, 'Mallory'), isBanned(testbed, 'Reformed')]).toEqual([undefined, true, false])
})

test("a restore that was killed before it removed the old log can be run again, and keeps today's lists", async () => {
  const { backup, world } = await playOn()
  const { replaced } = await restore(backup, world)
  for (const name of ['world.db-wal', 'world.db-shm']) copyFileSync(join(replaced, name), join(world, name))
  const again = await restore(backup, world)
  expect([again.loss, query(world, "SELECT json FROM world_data WHERE name = 'access'")]).toEqual([
    undefined,
    [expect.stringContaining('Griefer')],
  ])
  await expect(restore(again.replaced, world)).resolves.toMatchObject({ loss: undefined })
})

test('a backup or a restore that would fill the disk is refused, and writes nothing', async () => {
  const { backup, world } = await playOn()
  const [out, before] = [scratchFolder(), readFileSync(join(world, 'world.db'))]
  const disk = jest.spyOn(fs, 'statfsSync')
  const leave = (bytes) => disk.mockReturnValue({ bavail: 100e6 + bytes, bsize: 1 })
  try {
    leave(2 * sizeOfWorld(world) - 1)
    await expect(async () => takeBackup(world, out, undefined)).rejects.toThrow(`No room for ${out}: the disk has 10`)
    // Either of the two copies would fit alone.
    leave(sizeOfWorld(backup) + sizeOfWorld(world) - 1)
    await expect(restoreBackup(backup, world, out)).rejects.toThrow('No room for')
    expect([readdirSync(out), readFileSync(join(world, 'world.db')).equals(before)]).toEqual([[], true])
    leave(sizeOfWorld(backup) + sizeOfWorld(world))
    expect((await restoreBackup(backup, world, out)).replaced).toContain(out)
  } finally {
    disk.mockRestore()
  }
})
