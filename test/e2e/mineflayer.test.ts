import { Vec3 } from 'vec3'
import { ServerProcess } from '../../src/testing/harness/server-process'
import { Tester } from '../../src/testing/harness/tester'
import { CLI } from '../support/cli'

// Each test goes on from the one before, and acts only through mineflayer's own calls.

const UP = new Vec3(0, 1, 0)
let server
let ada
let bot
let feet

beforeAll(async () => {
  server = await ServerProcess.start({ cli: CLI, seed: 1, operators: ['Ada'] })
  await server.command('gamerule doMobSpawning false', /doMobSpawning/)
  await join()
  await ada.closeMenu()
  await ada.travel('/cs tp southwold')
  bot.physicsEnabled = true
  await ada.until('the land around', () => bot.world.getColumns().length >= 25)
  feet = bot.entity.position.floored()
})
afterEach(() => expect(server.faults).toEqual([]))
afterAll(() => server.close())

async function join() {
  ada = await Tester.join(server.port, 'Ada')
  bot = ada.bot
}

const idOf = (name) => bot.registry.itemsByName[name].id
const stackOf = (name) => bot.inventory.items().find((item) => item.name === name)

async function give(item, count = 1) {
  await ada.command(`/cs give @s ${item} ${count}`, /^Gave /)
  await ada.settle()
}

async function craft(item, times, table?) {
  await bot.craft(bot.recipesFor(idOf(item), null, 1, table)[0], times, table)
  await ada.settle()
}

/** On the nearest free ground that is not under the bot. */
async function build(item) {
  const isFree = ({ position }) =>
    position.offset(0, 1, 0).distanceTo(feet) > 1.5 &&
    ['air', 'short_grass'].includes(bot.blockAt(position.plus(UP)).name)
  const ground = bot.findBlock({
    matching: ({ boundingBox, name }) => boundingBox === 'block' && /grass|dirt/.test(name),
    useExtraInfo: isFree,
    maxDistance: 4,
  })
  await bot.equip(stackOf(item), 'hand')
  await bot.placeBlock(ground, UP)
  return bot.blockAt(ground.position.plus(UP))
}

test('craft, in the hand and at a table that placeBlock builds', async () => {
  await give('birch_log', 5)
  await craft('birch_planks', 5)
  await craft('crafting_table', 1)
  await craft('stick', 1)
  const table = await build('crafting_table')
  await craft('wooden_shovel', 1, table)
  await craft('chest', 1, table)
  const carried = ['birch_log', 'birch_planks', 'stick', 'wooden_shovel', 'chest'].map((item) => ada.count(item))
  expect(carried).toEqual([0, 5, 2, 1, 1])
})

test('equip, and dig', async () => {
  await give('iron_helmet')
  await bot.equip(stackOf('iron_helmet'), 'head')
  await bot.equip(stackOf('wooden_shovel'), 'hand')
  await bot.dig(bot.blockAt(feet.offset(0, -1, 0)))
  await ada.until('the dirt', () => ada.count('dirt') === 1)
  expect(bot.entity.attributes['generic.armor'].value).toBe(2)
})

test('openFurnace, and consume', async () => {
  for (const item of ['furnace', 'beef', 'coal']) await give(item)
  const furnace = await bot.openFurnace(await build('furnace'))
  await furnace.putInput(idOf('beef'), null, 1)
  await furnace.putFuel(idOf('coal'), null, 1)
  await ada.command('/effect give @s hunger 8 100', /^Applied/)
  await ada.sprint(210)
  await furnace.takeOutput()
  furnace.close()
  await ada.settle()
  const hungry = bot.food
  await bot.equip(stackOf('cooked_beef'), 'hand')
  await bot.consume()
  await ada.settle()
  expect([bot.food - hungry, ada.count('cooked_beef')]).toEqual([8, 0])
})

test('openChest, before and after a restart', async () => {
  const { position } = await build('chest')
  const chest = await bot.openChest(bot.blockAt(position))
  await chest.deposit(idOf('birch_planks'), null, 3)
  chest.close()
  await ada.settle()
  await server.restart()
  await join()
  const again = await bot.openChest(await ada.blockAt(position))
  await again.withdraw(idOf('birch_planks'), null, 1)
  expect(again.containerItems().map(({ name, count }) => [name, count])).toEqual([['birch_planks', 2]])
  expect(bot.blockAt(feet.offset(0, -1, 0)).name).toBe('air')
})
