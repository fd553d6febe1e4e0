import { readFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SHIPPED_CONTENT } from '../../../src/content/config-folder'
import { SECOND } from '../../../src/core/time'
import { companionOf } from '../../../src/game/creatures/companions'
import { teamOf } from '../../../src/game/creatures/trainer'
import { loadContent } from '../../../src/game/load-content'
import { blockState } from '../../../src/minecraft/block-states'
import { connect, withConnection } from '../../../src/plugin/store/connection'
import { takeSnapshot } from '../../../src/plugin/store/snapshot'
import { WorldStore } from '../../../src/plugin/store/world-store'
import { configWith, scratchFolder } from '../../support/folders'
import { snapshotOf } from '../../support/saved-data'
import { Strips } from '../../support/strips'
import { carried, click, shipped, Testbed, wear } from '../../support/testbed'

test('a stop and start loses no item, creature, position or timer', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await wear(testbed, ada, ['fur_hood'])
  const scene = [
    '/cs give @s orb 40',
    '/cs creature @s tuftle 9',
    '/cs creature @s mossling 4',
    '/cs xp @s 30',
    '/effect give @s speed 600 1',
    '/effect give @s luck infinite',
    '/cs tp frostpeak',
    '/tp @s ~0.25 ~ ~3 45 -10',
  ]
  for (const line of scene) await testbed.say(ada, line)
  testbed.tick(30 * SECOND)
  const { player, world } = snapshotOf(testbed, ada)
  testbed.restart()
  const back = await testbed.join()
  expect(snapshotOf(testbed, back)).toEqual({ player, world })
  expect(player).toMatchObject({
    temperature: expect.closeTo(-43, -1),
    team: [{ xp: 30 }, { level: 9 }],
    effects: [{ ticksLeft: 570 * SECOND }, { ticksLeft: null }],
  })
})

test('what is on the cursor or in the grid at a stop is in the inventory afterwards', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await testbed.say(ada, '/cs give @s goat_fur 5')
  click(ada, 36)
  click(ada, 1, { button: 1 })
  testbed.tick()
  testbed.restart()
  expect((await testbed.join()).player.inventory.slots[0]).toEqual({ item: 'goat_fur', count: 5 })
})

test('a creature or item whose definition is gone is kept, and works when it returns', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  for (const line of ['/cs give @s deep_trophy 2', '/cs creature @s tuftle 9']) await testbed.say(ada, line)
  const without = configWith({
    'creatures.json': ({ lines }) => delete lines.tuftle,
    'items.json': ({ items }) => delete items.deep_trophy,
    'zones.json': ({ zones }) => zones.forEach(({ guardian }) => (guardian.drops = [])),
  })
  testbed.restart({ content: loadContent(without) })
  const meanwhile = await testbed.join()
  testbed.tick(SECOND)
  expect(companionOf(meanwhile.player)).toBeUndefined()
  testbed.restart({ content: shipped })
  const back = await testbed.join()
  testbed.tick(SECOND)
  expect([carried(back), companionOf(back.player).profile.level]).toEqual([{ deep_trophy: 2 }, 9])
})

test('a save has the chunk of a changed block and those that its light reached, and no other', async () => {
  const testbed = new Testbed()
  await testbed.join()
  const save = jest.spyOn(testbed.store, 'save')
  testbed.game.island.writeBlock({ x: 31, y: 64, z: 8 }, blockState('redstone_torch'))
  for (let saves = 0; saves < 2; saves++) testbed.server.save()
  expect(save.mock.calls.map(([{ chunks }]) => chunks.map(({ x, z }) => `${x} ${z}`))).toEqual([['1 0', '2 0'], []])
})

test('a reward that cannot be committed is never announced', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  jest.spyOn(testbed.store, 'save').mockImplementation(() => {
    throw new Error('disk full')
  })
  ada.forget()
  ada.send('chat_command', { command: 'cs give @s diamond' })
  expect(() => testbed.tick()).toThrow('disk full')
  expect(() => testbed.server.close('Stopped')).toThrow('disk full')
  expect(ada.all.map(({ name }) => name)).toEqual(['kick_disconnect'])
})

test('a number that could not be read back fails the whole save, and the last good one stays', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await testbed.say(ada, '/cs creature @s tuftle 9')
  teamOf(ada.player)[0].health = Infinity
  testbed.game.hour = 1
  expect(() => testbed.server.save()).toThrow(/team\.0\.health of Ada could not be read back/)
  testbed.restart({ how: 'crash' })
  expect([teamOf((await testbed.join()).player)[0].level, testbed.game.hour]).toEqual([9, 6000])
})

test('a name leads to the checked account that had it last, and to whoever played longest unchecked', async () => {
  const testbed = new Testbed()
  const visit = async (name, uuid, playtime) => {
    const client = await testbed.join(name, { uuid })
    client.player.playtime = playtime
    testbed.leave(client)
    return uuid
  }
  const uuid = (version, last) => `00000000-0000-${version}000-8000-00000000000${last}`
  await visit('Ada', uuid(4, 1), 9)
  const latest = await visit('Ada', uuid(4, 2), 1)
  const spellings = [await visit('Bob', uuid(3, 3), 1), await visit('bob', uuid(3, 4), 9)]
  expect(['ADA', 'Bob'].map((name) => testbed.store.uuidsNamed(name))).toEqual([[latest], spellings.reverse()])
})

describe('a world folder', () => {
  function savedWorld() {
    const folder = scratchFolder()
    const store = WorldStore.claim(folder, 42)
    store.saveLayout(new Strips(shipped).layout)
    store.save({
      containers: [],
      chunks: [{ x: -3, z: 4, data: new Uint8Array(30_000).fill(7) }],
    })
    store.close()
    return { folder, file: join(folder, 'world.db') }
  }

  test('gives back its seed, layout and chunks', () => {
    const store = WorldStore.claim(savedWorld().folder)
    expect(store.seed).toBe(42)
    expect(JSON.stringify(store.loadLayout().ground)).toBe(JSON.stringify(new Strips(shipped).layout.ground))
    expect(store.loadLayout().sites).toEqual(new Strips(shipped).layout.sites)
    expect([store.loadChunk(-3, 4).length, store.loadChunk(4, -3)]).toEqual([30_000, undefined])
    store.close()
  })

  test('refuses a second server, but can be inspected', () => {
    const { folder } = savedWorld()
    const first = WorldStore.claim(folder)
    expect(() => WorldStore.claim(folder)).toThrow(`Another server is running on ${folder}`)
    const look = WorldStore.inspect(folder)
    expect(look.seed).toBe(42)
    look.close()
    first.close()
  })

  // Windows cannot rename or delete an open file. SQLite removes a log only when the file's last connection has closed.
  test('is let go of by a close, a look, a refusal and a backup, though their statements live on', () => {
    const { folder } = savedWorld()
    const stores = [WorldStore.claim(folder), WorldStore.inspect(folder)]
    expect(readdirSync(folder)).toContain('world.db-wal')
    for (const store of stores.toReversed()) store.close()
    expect(() => WorldStore.claim(folder, 7)).toThrow('was made from seed 42')
    expect(() => takeSnapshot(folder, scratchFolder())).toThrow('is damaged')
    expect(readdirSync(folder).sort()).toEqual(['server.lock', 'world.db'])
    renameSync(folder, join(scratchFolder(), 'moved'))
  })

  test('may have any characters in its path', () => {
    const folder = join(scratchFolder(), "Zoë's 100% #1 & more")
    WorldStore.claim(folder, 3).close()
    const store = WorldStore.inspect(folder)
    expect(store.seed).toBe(3)
    store.close()
  })

  test('refuses another seed', () => {
    expect(() => WorldStore.claim(savedWorld().folder, 7)).toThrow('was made from seed 42')
  })

  test.each([
    [
      'overwritten',
      (file) => writeFileSync(file, 'not a database, but long enough to be taken for one'.repeat(9)),
      'is damaged',
    ],
    [
      'from a newer release',
      (file) => withConnection(connect(file), (database) => database.exec('PRAGMA world.user_version = 99')),
      'newer cobblesurvival',
    ],
  ])('whose database is %s is refused, and left as it was', (_, spoil, message) => {
    const { file: original } = savedWorld()
    const folder = scratchFolder()
    const file = join(folder, 'world.db')
    writeFileSync(file, readFileSync(original))
    spoil(file)
    const before = readFileSync(file)
    expect(() => WorldStore.claim(folder)).toThrow(message)
    expect(readFileSync(file).equals(before)).toBe(true)
  })

  test("is never a vanilla world, or the game's content", () => {
    const folder = scratchFolder()
    writeFileSync(join(folder, 'level.dat'), '')
    expect(() => WorldStore.claim(folder)).toThrow('holds a vanilla Minecraft world')
    expect(readdirSync(folder)).toEqual(['level.dat'])
    expect(() => WorldStore.claim(SHIPPED_CONTENT)).toThrow('no place for saves')
  })
})
