import { MINUTE, SECOND } from '../../../src/core/time'
import { UserError } from '../../../src/core/user-error'
import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { OFF_HAND } from '../../../src/engine/items/inventory'
import { give, MAIL } from '../../../src/engine/items/mail'
import { TEMPERATURE } from '../../../src/game/hazards/temperature'
import { shownWindow } from '../../../src/game/inventory/inventory-window'
import { RecipeBook } from '../../../src/game/inventory/recipe-book'
import { placeRecipe } from '../../../src/game/inventory/recipe-placing'
import { LADDER } from '../../../src/game/raids/ladder'
import { runsIn } from '../../../src/game/runs/runs'
import { middleOf } from '../../../src/world/dungeon/floor'
import { wordsIn } from '../../support/fake-client'
import {
  build,
  expectAtHub,
  findsOf,
  loot,
  openChest,
  plus,
  raid,
  slay,
  takePortal,
  withRunRules,
} from '../../support/raiding'
import { mailOf } from '../../support/saved-data'
import { carried, click, Testbed } from '../../support/testbed'

const BROUGHT = { iron_sword: 1, string: 3 }
const PACKING = ['/cs give @s iron_sword', '/cs give @s string 3']

const barsShowing = (client) =>
  client.packets('boss_bar').reduce((bars, { action }) => bars + ([1, -1][action] ?? 0), 0)

describe('an instance', () => {
  test('is a world of its own name, in which nothing can be dug, with its seed, timer and map shown', async () => {
    const { testbed, ada, floor } = await raid()
    testbed.tick(5)
    expect(ada.packets('respawn').map(({ worldState }) => [worldState.name, worldState.gamemode])).toEqual([
      ['cobblesurvival:raid_1_1', 'adventure'],
    ])
    expect(ada.packets('position').at(-1)).toMatchObject(middleOf(floor.plan.start))
    expect(ada.chat).toContain('You enter Mossgrown Wilds 2 (seed 7)')
    expect(wordsIn(ada.packets('boss_bar')[0].title)).toBe('Mossgrown Wilds 2 - 10:00')
    expect(ada.packets('map')[0].data).toHaveLength(128 * 128)
    expect(ada.packets('window_items').at(-1).items[45].components).toContainEqual({ type: 'map_id', data: 0 })
  })

  test('has no zones, hazards or wild spawns, and level pressure of its own', async () => {
    const { testbed, ada, floor } = await raid({
      before: ['/cs creature @s mossling 60', '/gamerule doMobSpawning true'],
    })
    TEMPERATURE.of(ada.player).degrees = -100
    testbed.tick(20 * SECOND)
    expect([TEMPERATURE.of(ada.player).degrees, floor.world.mobs.size]).toEqual([0, floor.enemies.length + 1])
    expect(await testbed.say(ada, '/cs zone')).toEqual([expect.stringContaining('only on the island')])
    slay(floor.enemies[0], ada)
    testbed.tick()
    expect(ada.chat.findLast((line) => line.includes(' XP'))).toMatch(/level pressure: only 10% in a place for Lv 16/)
  })

  test('is private: two parties on the same floor see nothing of each other', async () => {
    const { testbed, ada, floor } = await raid()
    const bob = await testbed.join('Bob')
    await testbed.say(bob, '/cs raid 0 2 7')
    await build(testbed)
    ada.forget()
    await loot(testbed, bob)
    expect(bob.player.world).not.toBe(floor.world)
    expect(floor.chests[0].chest.isEmpty).toBe(false)
    expect(ada.all.filter(({ name }) => /spawn_entity|sound|block_action/.test(name))).toEqual([])
    expect(await testbed.say(bob, '/tp Ada')).toEqual(['Ada is in another world'])
  })

  test('past the cap waits in a queue', async () => {
    const { testbed, ada } = await raid({ content: withRunRules({ most_instances: 1 }) })
    const bob = await testbed.join('Bob')
    expect(await testbed.say(bob, '/cs raid 0 1')).toEqual([expect.stringContaining('number 1 in the queue')])
    await build(testbed)
    expect((await testbed.say(ada, '/cs runs')).slice(1)).toEqual([
      'Run 1: Mossgrown Wilds 2, seed 7, 10:00 left: Ada (playing)',
      'Run 2: Mossgrown Wilds 1, queued: Bob (waiting)',
    ])
    await testbed.say(ada, '/cs runs end 1')
    testbed.tick()
    await build(testbed)
    expect([ada, bob].map(({ player }) => !player.world.rules.isSaved)).toEqual([false, true])
  })

  test('that fails to build leaves the party where it was, told why, with every item', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    for (const line of [...PACKING, '/tp 5 64 5']) await testbed.say(ada, line)
    testbed.workers.plan = () => Promise.reject(new Error('the worker died'))
    await testbed.say(ada, '/cs raid 0 1')
    await build(testbed)
    expect(ada.chat.at(-1)).toBe('The floor could not be built: the worker died. You keep all that you carry.')
    expect([ada.player.x, carried(ada), runsIn(testbed.game).all, testbed.faults.splice(0).length]).toEqual([
      5.5,
      BROUGHT,
      [],
      1,
    ])
  })

  test('that fails in a far corner, once the party is in, sends it home with every item, and stops nothing else', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    for (const line of PACKING) await testbed.say(ada, line)
    const { build: buildChunk } = testbed.workers
    let fail
    testbed.workers.build = (order) =>
      order.floor && order.x === 0 && order.z === 0 ? new Promise((_, reject) => (fail = reject)) : buildChunk(order)
    await testbed.say(ada, '/cs raid 0 2 7')
    await build(testbed)
    const finds = await loot(testbed, ada)
    fail(new UserError('the worker died'))
    await testbed.settle()
    await build(testbed)
    expect(ada.chat).toContain('The floor could not be built: the worker died. You keep all that you carry.')
    expectAtHub(testbed, ada)
    expect([carried(ada), testbed.game.worlds.size, testbed.faults]).toEqual([plus(BROUGHT, finds), 1, []])
  })

  test('is freed when its run ends, however it is abandoned, and the next starts clean', async () => {
    const testbed = new Testbed()
    let ada = await testbed.join()
    const timeout = async () => {
      testbed.leave(ada)
      testbed.tick(2 * MINUTE)
      ada = await testbed.join()
    }
    const endings = [
      () => testbed.say(ada, '/cs leave'),
      () => testbed.say(ada, '/kill'),
      () => takePortal(testbed, ada, 'exit'),
      timeout,
    ]
    for (const ending of [...endings, ...endings]) {
      await testbed.say(ada, '/cs raid 0 1 3')
      await build(testbed)
      const floor = runsIn(testbed.game).of(ada.player).encounter
      expect(floor.enemies.every(({ isAlive }) => isAlive) && !floor.portals.isDescentOpen).toBe(true)
      slay(floor.descentGuard, ada)
      await ending()
      testbed.tick(4 * SECOND)
      await testbed.settle()
      expectAtHub(testbed, ada)
      expect([testbed.game.worlds.size, runsIn(testbed.game).all.length, barsShowing(ada)]).toEqual([1, 0, 0])
    }
  })

  test('is asked for twice in the tick in which a run ends, and one run comes of it', async () => {
    const { testbed, ada } = await raid({ before: PACKING })
    for (const command of ['cs leave', 'cs raid 0 1', 'cs raid 0 1']) ada.send('chat_command', { command })
    await testbed.settle()
    await build(testbed)
    expect([runsIn(testbed.game).all.length, testbed.game.worlds.size]).toEqual([1, 2])
    expect(carried(ada)).toEqual({ ...BROUGHT, raid_map: 1 })
  })
})

describe('what is found', () => {
  test('is kept on extraction, without its mark, and the ladder stays', async () => {
    const { testbed, ada } = await raid({ floor: '0 1 7', before: PACKING })
    const finds = await loot(testbed, ada)
    expect(findsOf(ada).length).toBeGreaterThan(1)
    await takePortal(testbed, ada, 'exit')
    expectAtHub(testbed, ada)
    testbed.restart({ how: 'crash' })
    const back = await testbed.join()
    expect([carried(back), findsOf(back), LADDER.of(back.player).floorsCleared]).toEqual([plus(BROUGHT, finds), [], 0])
  })

  test('is lost at death wherever it is held, and the result comes after a pause', async () => {
    const { testbed, ada } = await raid({ before: PACKING })
    const { inventory } = ada.player
    const find = (item) => ({ item, count: 1, found: true })
    await loot(testbed, ada)
    inventory.slots.forEach((stack, slot) => (inventory.slots[slot] = stack ?? find('stone_sword')))
    Object.assign(inventory, { cursor: find('diamond') }).grid.fill(find('string'), 0, 3)
    inventory.slots[OFF_HAND] = find('iron_ingot')
    LADDER.of(ada.player).floorsCleared = 4
    await testbed.say(ada, '/kill')
    testbed.tick(2 * SECOND)
    expect([carried(ada), MAIL.of(ada.player).length, ada.chat.at(-1)]).toEqual([BROUGHT, 0, 'Killed Ada'])
    testbed.tick(2 * SECOND)
    expect(ada.chat.at(-1)).toMatch(/^You died in Mossgrown Wilds 2, and lost .*Diamond/)
    expectAtHub(testbed, ada)
    expect(LADDER.of(ada.player).floorsCleared).toBe(4)
  })

  test('cannot keep a run from ending, even if handing it over fails every time', async () => {
    const { testbed, ada } = await raid({ floor: '0 1 7', before: PACKING })
    await loot(testbed, ada)
    const mailbox = jest.spyOn(MAIL, 'set').mockImplementation(() => {
      throw new Error('the mailbox is broken')
    })
    await takePortal(testbed, ada, 'exit')
    mailbox.mockRestore()
    expect(testbed.faults.splice(0).length).toBeGreaterThan(0)
    expectAtHub(testbed, ada)
    expect([runsIn(testbed.game).all.length, testbed.game.worlds.size]).toEqual([0, 1])
    expect(carried(ada)).toMatchObject(BROUGHT)
  })

  const STRING = { item: 'string', count: 1 }
  const FOUND_STRING = { ...STRING, found: true }

  test.each([
    ['finds make a find', [FOUND_STRING, FOUND_STRING], { white_wool: 1 }, {}],
    ['what was brought makes something to keep', [STRING, STRING], { white_wool: 1 }, { white_wool: 1 }],
    ['a mix makes nothing', [STRING, FOUND_STRING], { string: 4 }, { string: 3 }],
  ])('is neither laundered by crafting nor costs what was brought: %s', async (_, [three, one], held, kept) => {
    const { testbed, ada } = await raid()
    ada.player.inventory.grid.fill(three, 0, 3)[3] = one
    click(ada, 0, { mode: 1 })
    testbed.tick()
    expect(carried(ada)).toEqual({ ...held, raid_map: 1 })
    const said = ada.packets('system_chat').map(({ content }) => wordsIn(content))
    expect(said.join().includes('cannot be crafted with what you brought')).toBe(three !== one)
    await testbed.say(ada, '/cs leave')
    expect(carried(ada)).toEqual(kept)
  })

  test('is not mixed with what was brought by the recipe book, when either is enough', async () => {
    const { testbed, ada } = await raid({ before: PACKING })
    ada.player.inventory.slots[5] = { ...FOUND_STRING, count: 4 }
    const { id } = RecipeBook.of(testbed.game.content).match([STRING, STRING, STRING, STRING], 2)
    placeRecipe(testbed.game, ada.player.inventory, shownWindow(testbed.game, ada.player), id, false)
    expect(ada.player.inventory.loose).toEqual(Array(4).fill(FOUND_STRING))
  })

  test('joins what was brought in the mailbox, where more of its kind costs none of either', async () => {
    const { testbed, ada } = await raid({ floor: '0 1 7' })
    MAIL.set(ada.player, [STRING, { ...FOUND_STRING, count: 2 }])
    await takePortal(testbed, ada, 'exit')
    testbed.leave(ada)
    give(testbed.game, ada.uuid, [{ ...STRING, count: 4 }])
    expect(mailOf(testbed.game, [ada])).toEqual([{ ...STRING, count: 7 }])
  })

  test('can be dropped for a friend, but what was brought cannot be left behind', async () => {
    const {
      testbed,
      party: [ada, bob],
      floor,
    } = await raid({ names: ['Ada', 'Bob'], before: PACKING })
    await loot(testbed, ada)
    const { chest } = floor.chests[0]
    await openChest(testbed, ada, chest)
    click(ada, 54, { mode: 1 })
    click(ada, 54, { mode: 4, button: 1 })
    const gift = ada.player.inventory.slots[8]
    click(ada, 62, { mode: 4, button: 1 })
    testbed.tick(SECOND)
    expect([chest.isEmpty, ada.player.inventory.slots[0].item]).toEqual([true, 'iron_sword'])
    bob.player.teleport([...groundItemsIn(floor.world)].at(-1))
    ada.player.teleport(floor.world.spawn)
    testbed.tick(2 * SECOND)
    expect(findsOf(bob)).toContainEqual(gift)
  })

  test.each(['stop', 'crash'])('is kept through a %s, once, by all but the fallen', async (how) => {
    const names = ['Ada', 'Bob', 'Cy']
    const { testbed, party } = await raid({ names, before: PACKING })
    const [ada, bob, cy] = party
    const finds = await loot(testbed, ada)
    for (const { player } of [bob, cy]) player.inventory.cursor = { item: 'diamond', count: 2, found: true }
    testbed.leave(bob)
    await testbed.say(cy, '/kill')
    await testbed.say(ada, '/save-all')
    for (let restarts = 0; restarts < 2; restarts++) {
      testbed.restart({ how })
      const back = []
      for (const name of names) back.push(await testbed.join(name))
      for (const client of back) expectAtHub(testbed, client)
      await testbed.say(back[1], '/cs mail')
      expect(back.map((client) => carried(client))).toEqual([plus(BROUGHT, finds), { diamond: 2 }, {}])
      expect(back.flatMap(findsOf)).toEqual([])
    }
  })
})

describe('a dropped connection', () => {
  test('has two minutes to come back, to the same place with the same finds', async () => {
    const { testbed, ada, floor } = await raid()
    await loot(testbed, ada)
    const [place, had] = [ada.player.position, findsOf(ada)]
    testbed.leave(ada)
    testbed.tick(2 * MINUTE - SECOND)
    const back = await testbed.join()
    expect([back.player.position, findsOf(back)]).toEqual([place, had])
    expect(back.packets('login')[0].worldState.name).toBe(floor.world.name)
  })

  test('while waiting for the party keeps the place in it, on the next floor', async () => {
    const {
      testbed,
      party: [ada, bob],
      run,
    } = await raid({ names: ['Ada', 'Bob'] })
    await takePortal(testbed, ada, 'descent')
    expect(ada.chat.at(-1)).toContain('once Bob can come')
    testbed.leave(ada)
    await takePortal(testbed, bob, 'descent')
    const back = await testbed.join()
    expect(back.all[0].params.worldState).toMatchObject({ name: run.encounter.world.name, gamemode: 'adventure' })
    expect([run.encounter.name, carried(back)]).toEqual(['Mossgrown Wilds 3', { raid_map: 1 }])
  })

  test('keeps the finds of a run that is called off meanwhile, even over a crash, and not those of one that they abandon', async () => {
    const {
      testbed,
      party: [ada, bob],
    } = await raid({ names: ['Ada', 'Bob'], before: PACKING })
    const finds = await loot(testbed, ada)
    testbed.leave(ada)
    await testbed.say(bob, '/cs runs end 1')
    testbed.restart({ how: 'crash' })
    const back = await testbed.join()
    expect([carried(back), findsOf(back)]).toEqual([plus(BROUGHT, finds), []])
    expect(back.chat.join()).toContain('Your run was called off while you were away')

    await testbed.say(back, '/cs raid 0 2 7')
    await build(testbed)
    await loot(testbed, back)
    testbed.leave(back)
    testbed.tick(2 * MINUTE)
    testbed.server.save()
    testbed.restart({ how: 'crash' })
    expect(carried(await testbed.join())).toEqual(plus(BROUGHT, finds))
  })

  test('after that counts as a death, and logging out across two runs never adds an item', async () => {
    const {
      testbed,
      party: [ada, bob],
    } = await raid({ names: ['Ada', 'Bob'], before: PACKING })
    await loot(testbed, ada)
    testbed.leave(ada)
    testbed.tick(2 * MINUTE)
    await testbed.say(bob, '/cs leave')
    await testbed.say(bob, '/cs raid 0 1')
    await build(testbed)
    const back = await testbed.join()
    expectAtHub(testbed, back)
    expect(carried(back)).toEqual(BROUGHT)
    expect(back.chat.join()).toContain('Your run ended while you were away')
  })
})

test.each([
  ['in the first run', 0],
  ['between the two', 1],
  ['while the second is built', 2],
  ['in the second', 3],
])('one who logs out in a run, and is back %s, adds nothing to what the party has', async (_, backAt) => {
  const { testbed, party } = await raid({ names: ['Ada', 'Bob'], floor: '0 1 7', before: PACKING })
  let [ada, bob] = party
  const finds = await loot(testbed, ada)
  testbed.leave(ada)
  const steps = [
    () => takePortal(testbed, bob, 'exit'),
    () => testbed.say(bob, '/cs raid 0 1 7'),
    () => build(testbed),
    () => testbed.say(bob, '/cs leave'),
  ]
  for (const [step, take] of steps.entries()) {
    if (step === backAt) ada = await testbed.join()
    await take()
  }
  const totals = () => {
    const lying = [...testbed.game.worlds].flatMap((world) => [...groundItemsIn(world)].map(({ stack }) => stack))
    const { slots, loose } = bob.player.inventory
    return carried(ada, [...slots, ...loose, ...lying, ...mailOf(testbed.game, [ada, bob])])
  }
  await takePortal(testbed, ada, 'exit')
  expect(totals()).toEqual(plus(BROUGHT, finds))
  for (const client of [ada, bob]) testbed.leave(client)
  ada = await testbed.join()
  bob = await testbed.join('Bob')
  expect(totals()).toEqual(plus(BROUGHT, finds))
})

test('when the round timer runs out, the player dies', async () => {
  const { testbed, ada } = await raid({ content: withRunRules({ round: '20s' }) })
  expect(testbed.tickUntil(() => !ada.player.isAlive, MINUTE) / SECOND).toBeCloseTo(20, 0)
  expect(ada.chat).toContain('Time is up.')
})
