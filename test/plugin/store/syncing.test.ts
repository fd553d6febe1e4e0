import fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { POSITION } from '../../../src/engine/saving/player-state'
import { blockState } from '../../../src/minecraft/block-states'
import { WorldStore } from '../../../src/plugin/store/world-store'
import { chunksWithin } from '../../../src/world/chunk-area'
import { scratchFolder } from '../../support/folders'
import { Testbed } from '../../support/testbed'

/** Each sync takes until the test ends it. */
function slowDown(testbed) {
  const syncs = []
  testbed.store.log.syncInBackground = (done) => syncs.push(done)
  return syncs
}

const reward = (client) => client.send('chat_command', { command: 'cs give @s diamond' })

test('the game goes on while the disk is slow, and nobody hears of a reward until it is there', async () => {
  const testbed = new Testbed()
  const [ada, bob] = [await testbed.join(), await testbed.join('Bob')]
  const syncs = slowDown(testbed)
  const heard = []
  testbed.game.events.on('announcement', ({ text }) => heard.push(...text))
  for (const client of [ada, bob]) client.forget()
  const { now } = testbed.game
  reward(ada)
  testbed.game.announce('first')
  testbed.tick(5)
  reward(ada)
  testbed.game.announce('second')
  testbed.tick(5)
  expect([testbed.game.now - now, syncs.length, ada.all, bob.all, heard]).toEqual([10, 1, [], [], []])

  // The second reward was committed after this sync had begun.
  syncs.shift()()
  testbed.tick()
  expect([bob.chat, heard]).toEqual([['first'], ['first']])
  syncs.shift()()
  testbed.tick()
  expect([bob.chat, heard, syncs]).toEqual([['first', 'second'], ['first', 'second'], []])
})

test('someone who is sent away hears why, and is hung up on, only once they are on the disk', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const syncs = slowDown(testbed)
  ada.forget()
  testbed.server.kick(ada.player, 'Bye')
  expect([ada.all, ada.hasEnded]).toEqual([[], false])
  syncs.shift()()
  expect([ada.all.at(-1).name, ada.hasEnded]).toEqual(['kick_disconnect', true])
})

test('a reward whose sync fails is never announced, even if a later sync would succeed', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const syncs = slowDown(testbed)
  ada.forget()
  reward(ada)
  testbed.tick()
  syncs.shift()(new Error('disk failing'))
  expect(testbed.faults.splice(0)).toEqual([new Error('disk failing')])
  expect(() => testbed.server.close('Stopped')).toThrow('disk failing')
  expect([ada.all.map(({ name }) => name), ada.hasEnded]).toEqual([['kick_disconnect'], true])
})

test('a stop waits for the disk, and then sends what was held', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  slowDown(testbed)
  ada.forget()
  reward(ada)
  testbed.tick()
  const sentAtSync = []
  testbed.store.log.sync = () => sentAtSync.push(ada.all.length)
  testbed.server.close('Stopped')
  expect([sentAtSync[0], ada.chat.length, ada.all.at(-1).name]).toEqual([0, 1, 'kick_disconnect'])
})

test("a crowd's autosave is spread over ticks, reaches everyone, and holds nothing back", async () => {
  const testbed = new Testbed()
  const crowd = []
  for (let i = 0; i < 10; i++) crowd.push(await testbed.join(`Player${i}`))
  slowDown(testbed)
  for (const { player } of crowd) player.yaw = 45
  const saved = () => crowd.filter(({ uuid }) => testbed.store.read(POSITION, uuid)?.yaw === 45).length
  testbed.server.platform.autosaveMs = 0
  testbed.game.announce('unheld')
  const counts = [1, 2].map(() => (testbed.tick(), saved()))
  expect([counts, crowd[0].chat.at(-1)]).toEqual([[8, 10], 'unheld'])
})

test('changed chunks never pile up for one long commit, and saving them early holds nothing back', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  const { island } = testbed.game
  slowDown(testbed)
  const save = jest.spyOn(testbed.store, 'save')
  const changed = chunksWithin(48, ada.player.position)
  for (const { x, z } of changed) {
    expect(island.writeBlock({ x: x * 16 + 8, y: 60, z: z * 16 + 8 }, blockState('gold_block'))).toBe(true)
    testbed.tick()
  }
  testbed.game.announce('unheld')
  testbed.tick()
  expect(ada.chat.at(-1)).toBe('unheld')
  testbed.server.save()
  expect(save.mock.calls.map(([{ chunks }]) => chunks.length)).toEqual([33, changed.length - 33])
})

describe('the real log', () => {
  const chunk = { x: 0, z: 0, data: new Uint8Array(100_000) }

  test('is the file that is synced', async () => {
    const store = WorldStore.claim(scratchFolder())
    const syncs = [jest.spyOn(fs, 'fdatasync'), jest.spyOn(fs, 'fdatasyncSync')]
    store.save({ chunks: [chunk] })
    expect(await new Promise((resolve) => store.log.syncInBackground(resolve))).toBeUndefined()
    store.addChunks([{ ...chunk, x: 1 }])
    const { ino } = fs.statSync(join(store.folder, 'world.db-wal'))
    expect(syncs.map(({ mock }) => mock.calls.map(([file]) => fs.fstatSync(file).ino))).toEqual([[ino], [ino]])
    store.close()
  })

  test('is moved into the database in the background, whatever the folder is called', async () => {
    const store = WorldStore.claim(join(scratchFolder(), "Ada's 100% world?"))
    const size = () => fs.statSync(join(store.folder, 'world.db')).size
    const before = size()
    store.save({ chunks: [chunk] })
    expect(size()).toBe(before)
    store.log.checkpointAt = 0
    await new Promise((resolve) => store.log.syncInBackground(resolve))
    while (store.log.checkpointAt === Infinity) await setTimeout(5)
    expect(size()).toBeGreaterThan(before + 90_000)
    store.close()
    expect(fs.readdirSync(store.folder).sort()).toEqual(['server.lock', 'world.db'])
  })
})
