import { flatDistance, offset } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { damage } from '../../../src/engine/combat/damage'
import { projectilesIn } from '../../../src/engine/entities/projectile'
import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { MAIL } from '../../../src/engine/items/mail'
import { loadContent } from '../../../src/game/load-content'
import { Enemy } from '../../../src/game/raids/enemy'
import { enemyScaling, powerOf, toPoints } from '../../../src/game/runs/power'
import { isSolid } from '../../../src/minecraft/block-traits'
import { Column } from '../../../src/world/chunks/column'
import { gateBlocks } from '../../../src/world/dungeon/blocks/fixtures'
import { middleOf, tileHolding } from '../../../src/world/dungeon/floor'
import { contains } from '../../../src/world/dungeon/tiles'
import { chunkKey } from '../../../src/world/terrain'
import { decodeChunk } from '../../support/chunk-decoder'
import { wordsIn } from '../../support/fake-client'
import { configWith } from '../../support/folders'
import { findsOf, openChest, raid, slay, standOn } from '../../support/raiding'
import { hit, shipped, Testbed } from '../../support/testbed'

const { raids } = shipped

/** Open ground, with one bush at [8, 6] and one wall from [8, 12] to [8, 18]. */
const YARD = loadContent(
  configWith({
    'raids.json': (file) => {
      const mark = (x, y) =>
        [x, y].some((n) => n % 31 === 0) || (x === 8 && y >= 12 && y <= 18)
          ? '#'
          : x === 8 && y === 6
            ? '*'
            : x === 29 && y === 2
              ? 'S'
              : '.'
      const grid = Array.from({ length: 32 }, (_, y) => Array.from({ length: 32 }, (_, x) => mark(x, y)).join(''))
      file.tutorial = { name: 'Yard', grid, zones: [{ tier: 'rare', theme: 'ruins', box: [22, 22, 28, 28] }] }
      file.biomes[0].seed = 1
      file.senses.patrol_rest = ['9m', '9m']
    },
  }),
)

/** One enemy, facing west, and a player who does not heal. */
async function duel(kind, { at = [12, 6], player = [9, 6] } = {}) {
  const { testbed, ada, floor } = await raid({
    floor: 'tutorial',
    content: YARD,
    before: ['/gamerule naturalRegeneration false'],
  })
  for (const other of floor.enemies.filter((each) => each !== floor.descentGuard)) other.remove()
  const { health, damage, name } = raids.enemies.get(kind)
  const leash = [at[0] - 2, at[1] - 2, at[0] + 2, at[1] + 2]
  await standOn(testbed, ada, player)
  const enemy = new Enemy(testbed.game, floor, {
    at,
    kind,
    name,
    role: 'guard',
    health: health * 2,
    damage: damage / 2,
    scale: 1,
    leash,
    carries: [],
  })
  enemy.yaw = 90
  return { testbed, ada, enemy, floor }
}

describe('power', () => {
  test('is 0 for a bare player, and counts the best gear carried and the strongest creature', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    expect(powerOf(testbed.game, ada.player)).toBe(0)
    for (const item of ['iron_sword', 'wooden_sword', 'iron_boots', 'leather_boots'])
      await testbed.say(ada, `/cs give @s ${item}`)
    await testbed.say(ada, '/cs creature @s mossling 10')
    MAIL.set(ada.player, ada.player.inventory.slots.splice(0, 1, undefined))
    expect(powerOf(testbed.game, ada.player)).toBeCloseTo(6 * (5 * 9.5 + 30) + 0.9 * (24 + 40))
  })

  test("scales enemies by the party's mean, and their health by its size", () => {
    expect(enemyScaling([0], raids)).toEqual({ health: 1, attack: 1 })
    expect(enemyScaling([1500], raids)).toEqual({ health: 1.7, attack: 1.5 })
    expect(enemyScaling([0, 3000], raids)).toEqual({ health: 1.7 * 1.5, attack: 1.5 })
    expect(toPoints(190, raids)).toBe(20)
  })

  test('reaches the enemies on a floor', async () => {
    const healthWith = async (before) => (await raid({ before })).floor.descentGuard.profile.maxHealth
    expect(await healthWith([])).toBe(Math.round((55 * 2 * 2 * 1.18 * 20) / 190))
    expect(await healthWith(['/cs give @s sovereign_blade'])).toBe(
      Math.round(((55 * 2 * 2 * 1.18 * 20) / 190) * (1 + (0.7 * 627) / 1500)),
    )
  })
})

describe('each enemy', () => {
  const NINE = ['goblin', 'hound', 'spider', 'emberball', 'warden', 'skeleton', 'rocketeer', 'bombardier', 'sentinel']

  test.each(NINE)('%s hurts a player who stands still, by half its base damage', async (kind) => {
    const { testbed, ada } = await duel(kind)
    expect(testbed.tickUntil(() => ada.player.health < 20, 10 * SECOND)).toBeLessThan(10 * SECOND)
    expect(20 - ada.player.health).toBeCloseTo((raids.enemies.get(kind).damage * 0.5 * 20) / 190)
  })

  test.each([
    ['skeleton', 1],
    ['emberball', 3],
    ['sentinel', 12],
    ['rocketeer', 1],
    ['bombardier', 1],
  ])('%s lets fly %d at once, from afar', async (kind, count) => {
    const { testbed, enemy, floor } = await duel(kind)
    testbed.tickUntil(() => projectilesIn(floor.world).size > 0, 10 * SECOND)
    expect([projectilesIn(floor.world).size, enemy.x > 22]).toEqual([count, true])
  })

  test.each([
    ['hound', 5],
    ['warden', 5],
    ['bombardier', 15],
    ['rocketeer', 20],
  ])("%s's attack can be dodged", async (kind, reactionTicks) => {
    const { testbed, ada, enemy } = await duel(kind)
    testbed.tickUntil(() => enemy.cast, 10 * SECOND)
    testbed.tick(reactionTicks)
    ada.player.moveTo(offset(ada.player, 0, 0, 5))
    testbed.tickUntil(() => !enemy.cast && projectilesIn(enemy.world).size === 0, 5 * SECOND)
    expect(ada.player.health).toBe(20)
  })

  test("a spider's bite slows", async () => {
    const { testbed, ada } = await duel('spider')
    testbed.tickUntil(() => ada.player.health < 20, 10 * SECOND)
    expect(ada.player.effects.has('slowness')).toBe(true)
  })
})

describe('sight', () => {
  test.each([
    ['in the open', {}, true],
    ['behind a wall', { at: [10, 15], player: [7, 15] }, false],
    ['in a bush', { player: [8, 6] }, false],
    ['in a bush, but close', { at: [9, 6], player: [8, 6] }, true],
    ['behind its back', { player: [15, 6] }, false],
    ['too far off', { at: [22, 6] }, false],
  ])('a player %s is noticed: %j %s', async (_, places, isNoticed) => {
    const { testbed, enemy } = await duel('skeleton', places)
    testbed.tick(SECOND)
    expect(enemy.target !== undefined).toBe(isNoticed)
  })

  test('a wall stops a shot', async () => {
    const { testbed, ada, floor } = await duel('emberball', { at: [11, 15], player: [9, 15] })
    testbed.tickUntil(() => projectilesIn(floor.world).size > 0, 5 * SECOND)
    ada.player.moveTo(middleOf([7, 15]))
    testbed.tick(2 * SECOND)
    expect([projectilesIn(floor.world).size, ada.player.health]).toEqual([0, 20])
  })

  test.each([
    [0, 1.5],
    [0.7, 1.5],
    [0.75, 1],
  ])('a blow from %d radians off straight behind counts %d times, as the mark shows', async (angle, multiplier) => {
    const { testbed, ada, enemy } = await duel('warden', { player: [20, 6] })
    ada.player.isSneaking = true
    ada.player.moveTo(offset(enemy, 2 * Math.cos(angle), 0, 2 * Math.sin(angle)))
    testbed.tick(SECOND)
    expect(wordsIn(ada.metadata(enemy.id, 'custom_name')).includes('Backstab')).toBe(multiplier > 1)
    hit(ada, enemy)
    testbed.tick()
    expect(enemy.profile.maxHealth - enemy.health).toBeCloseTo(((30 * 20) / 190) * multiplier)
    expect(enemy.criticalMultiplier(ada.player)).toBe(1)
  })
})

describe('a leash', () => {
  test('keeps every patrol inside it', async () => {
    const { testbed, ada, floor } = await raid({ floor: '0 5 3', isLive: true, before: ['/gamemode creative'] })
    const leashed = floor.enemies.filter(({ placement }) => placement.role !== 'rival')
    const moved = new Set()
    for (let second = 0; second < 60; second++) {
      testbed.tick(SECOND)
      for (const enemy of leashed) {
        expect(contains(enemy.placement.leash, tileHolding(enemy))).toBe(true)
        if (flatDistance(enemy, middleOf(enemy.placement.at)) > 1) moved.add(enemy)
      }
    }
    expect([moved.size, ada.harms]).toEqual([leashed.length, []])
  })

  test('does not let a guard be worn down from beyond it', async () => {
    const { testbed, ada, enemy } = await duel('goblin', { player: [2, 6] })
    damage(testbed.game, enemy, 5, { type: 'player_attack', attacker: ada.player })
    expect(enemy.health).toBe(enemy.profile.maxHealth)
  })

  test('lets a guard chase out of it, and brings it home when the trail is lost', async () => {
    const { testbed, ada, enemy } = await duel('goblin', { at: [12, 9], player: [7, 9] })
    testbed.tickUntil(() => ada.player.health < 20, 10 * SECOND)
    expect(contains(enemy.placement.leash, tileHolding(enemy))).toBe(false)
    await standOn(testbed, ada, [8, 6])
    testbed.tick(15 * SECOND)
    expect([enemy.target?.name, tileHolding(enemy)]).toEqual([undefined, [12, 9]])
  })
})

test('a rival empties chests, grows stronger by their gear, and drops it all', async () => {
  const { testbed, ada, floor } = await raid({ isLive: true, before: ['/gamemode creative'] })
  const rival = floor.enemies.find(({ placement }) => placement.role === 'rival')
  const might = () => rival.damage + rival.profile.maxHealth
  const [before, treasure] = [might(), floor.chestsInTheOpen.flatMap(({ chest }) => chest.slots.filter(Boolean))]
  expect(testbed.tickUntil(() => floor.chestsInTheOpen.every(({ chest }) => chest.isEmpty), 8 * MINUTE)).toBeLessThan(
    8 * MINUTE,
  )
  expect(might()).toBeGreaterThan(before)
  slay(rival, ada)
  expect([...groundItemsIn(floor.world)].map(({ stack }) => stack)).toEqual(expect.arrayContaining(treasure))
})

describe('the vault', () => {
  async function takeKey(testbed, client, floor) {
    slay(
      floor.enemies.find(({ placement }) => placement.role === 'keykeeper'),
      client,
    )
    testbed.tick(SECOND)
    client.player.teleport([...groundItemsIn(floor.world)].find(({ stack }) => stack.item === 'vault_key'))
    testbed.tick()
  }
  const hasKey = (client) => findsOf(client).some(({ item }) => item === 'vault_key')

  test("opens only to the keykeeper's key, for later viewers too", async () => {
    const { testbed, ada, floor } = await raid()
    const { gate } = floor.plan.map.vault
    const isShut = () => gateBlocks(floor.plan).some((block) => isSolid(floor.world.blockHolding(block)))
    await standOn(testbed, ada, gate)
    expect([isShut(), ada.chat.at(-1)]).toEqual([true, 'The vault is locked. The Keykeeper has its key.'])
    await takeKey(testbed, ada, floor)
    await standOn(testbed, ada, gate)
    expect([isShut(), hasKey(ada)]).toEqual([false, false])
    testbed.leave(ada)
    const back = await testbed.join()
    const gateAsSent = gateBlocks(floor.plan).map(({ x, y, z }) => {
      const packet = back.packets('map_chunk').find((chunk) => chunk.x === x >> 4 && chunk.z === z >> 4)
      return decodeChunk(packet).blockAt(x & 15, y, z & 15)
    })
    expect(new Set(gateAsSent)).toEqual(new Set([0]))
  })

  test('stays open in a chunk that loads later', async () => {
    const { floor } = await raid()
    const [block] = gateBlocks(floor.plan)
    const { world } = floor
    const asBuilt = new Column(world.columnAt(block).data)
    world.columns.delete(chunkKey(block.x >> 4, block.z >> 4))
    world.writeBlock(block, 0)
    world.addColumn(block.x >> 4, block.z >> 4, asBuilt)
    expect(world.blockHolding(block)).toBe(0)
  })

  test('keeps its prize from a hand that reaches through the wall', async () => {
    const { testbed, ada, floor } = await raid()
    const { chest } = floor.chests.find((each) => !floor.chestsInTheOpen.includes(each))
    ada.player.teleport(offset(chest.block, -5.7, 0, 0.5))
    await testbed.settle()
    ada.send('block_place', { hand: 0, location: chest.block, direction: 1, sequence: 1 })
    testbed.tick()
    expect(ada.player.window).toBeUndefined()
    await openChest(testbed, ada, chest)
    expect(chest.viewers).toBe(1)
  })

  test('can still be opened when the holder of its key dies', async () => {
    const {
      testbed,
      party: [ada, bob],
      floor,
    } = await raid({ names: ['Ada', 'Bob'] })
    await takeKey(testbed, ada, floor)
    await testbed.say(ada, '/kill')
    await takeKey(testbed, bob, floor)
    expect([ada, bob].map(hasKey)).toEqual([false, true])
  })
})

test("entering a zone shows its theme's glyph and name", async () => {
  const { testbed, ada, floor } = await raid()
  const [{ box, theme }] = floor.plan.map.zones
  await standOn(testbed, ada, box)
  expect(wordsIn(ada.packets('set_title_text').at(-1).text)).toBe(
    `${raids.themes[theme].glyph} ${raids.themes[theme].name}`,
  )
})

test("candy takes a fight with the descent's guard, and cannot be eaten until it is banked", async () => {
  const sweet = ({ loot }) => (loot.epic.supplies = [{ item: 'exp_candy' }])
  const content = loadContent(configWith({ 'raids.json': sweet }))
  const { testbed, ada, floor } = await raid({ content, before: ['/cs creature @s mossling 5'] })
  const candyIn = (stacks) => stacks.filter((stack) => stack?.item === 'exp_candy')
  expect(candyIn(floor.chestsInTheOpen.flatMap(({ chest }) => chest.slots))).toEqual([])
  slay(floor.descentGuard, ada)
  const [candy] = candyIn([...groundItemsIn(floor.world)].map(({ stack }) => stack))
  ada.player.inventory.slots[0] = candy
  ada.send('use_item', { hand: 0, sequence: 1 })
  await testbed.settle()
  expect([ada.chat.at(-1), ada.player.inventory.slots[0]]).toEqual([
    expect.stringContaining('until it is yours'),
    candy,
  ])
})
