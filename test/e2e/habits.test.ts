import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Vec3 } from 'vec3'
import { ServerProcess } from '../../src/testing/harness/server-process'
import { TempFolder } from '../../src/testing/harness/temp-folder'
import { Tester } from '../../src/testing/harness/tester'
import { SEA_LEVEL } from '../../src/world/terrain'
import { CLI } from '../support/cli'

// What every player tries in their first hour. Each test goes on from the one before, and acts only through
// mineflayer's own calls.

const UP = new Vec3(0, 1, 0)
const QUICK_COD = { wait: ['1s', '1s'], approach: ['5t', '5t'], loot: { fish: { items: [{ item: 'cod' }] } } }
const config = new TempFolder()
let server
let ada
let bot
/** The ground that the bot stands on, with open water to its east. */
let bank

beforeAll(async () => {
  writeFileSync(join(config.path, 'fishing.json'), JSON.stringify(QUICK_COD))
  server = await ServerProcess.start({ cli: CLI, seed: 1, operators: ['Ada'], config: config.path })
  await server.command('gamerule doMobSpawning false', /doMobSpawning/)
  await arrive()
  await ada.closeMenu()
  await ada.travel('/cs tp shoals')
  await ada.until('the land around', () => bot.world.getColumns().length >= 49)
  bank = findBank()
  await ada.teleport(bank.offset(0.5, 1, 0.5), { yaw: -90, pitch: 30 })
  bot.physicsEnabled = true
})
afterEach(() => expect(server.faults).toEqual([]))
afterAll(async () => {
  await server.close()
  config.remove()
})

async function arrive() {
  ada = await Tester.join(server.port, 'Ada')
  bot = ada.bot
}

function findBank() {
  const isBare = (at, name) => bot.blockAt(at)?.name === name && bot.blockAt(at.plus(UP)).name === 'air'
  const hasWaterToEast = (at) =>
    [1, 2, 3, 4, 5].every((x) => [-1, 0, 1].every((z) => isBare(at.offset(x, 0, z), 'water')))
  const { x, z } = bot.entity.position.floored()
  for (let east = -40; east <= 40; east++)
    for (let south = -40; south <= 40; south++) {
      const at = new Vec3(x + east, SEA_LEVEL, z + south)
      if (isBare(at, 'sand') && hasWaterToEast(at)) return at
    }
  throw new Error('There is no bank in sight')
}

async function take(item) {
  await ada.give(item)
  await ada.hold(item)
}

const inSight = (type) => Object.values(bot.entities).filter(({ name }) => name === type)
const signText = () => bot.blockAt(bank.plus(UP)).getSignText()[0].trim()

test('fish', async () => {
  await take('fishing_rod')
  await bot.fish()
  await ada.until('the catch', () => ada.count('cod') > 0)
  expect(ada.count('cod')).toBe(1)
})

test('activateItem draws a bow and throws a trident', async () => {
  await ada.give('arrow')
  for (const [weapon, missile] of [
    ['bow', 'arrow'],
    ['trident', 'trident'],
  ]) {
    await take(weapon)
    bot.activateItem()
    await bot.waitForTicks(15)
    bot.deactivateItem()
    const { position } = await ada.until(`the ${missile}`, () => inSight(missile)[0])
    await ada.until('its flight', () => position.x > bank.x + 3 && ada.count(missile) === 0)
  }
})

test('updateSign', async () => {
  await take('oak_sign')
  const opened = once(bot, 'signOpen')
  await bot.placeBlock(bot.blockAt(bank), UP)
  const [sign] = await opened
  bot.updateSign(sign, 'Gone\nfishing')
  await ada.settle()
  expect(signText()).toBe('Gone\nfishing')
})

test('placeEntity', async () => {
  await take('birch_boat')
  // Mineflayer 4.39 follows its click with a packet that it cannot write, and from then on can send nothing.
  const boat = await bot.placeEntity(bot.blockAt(bank.offset(2, 0, 0)), UP)
  expect(inSight('boat')).toEqual([boat])
})

test('a kill leaves each thing once', async () => {
  await server.command('save-all', /Saved/)
  await server.kill()
  await server.restart()
  await arrive()
  await ada.until('the boat', () => inSight('boat')[0])
  await ada.settle()
  expect(['cod', 'arrow', 'trident', 'birch_boat'].map((item) => ada.count(item))).toEqual([1, 1, 1, 0])
  expect([inSight('boat').length, signText()]).toEqual([1, 'Gone\nfishing'])
})

test('mount and dismount', async () => {
  const [boat] = inSight('boat')
  bot.mount(boat)
  await once(bot, 'mount')
  expect(bot.vehicle).toBe(boat)
  bot.dismount()
  await once(bot, 'dismount')
  await ada.settle()
  expect(bot.entity.position.distanceTo(boat.position)).toBeLessThan(2)
})
