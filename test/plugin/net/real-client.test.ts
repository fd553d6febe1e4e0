import { SECOND } from '../../../src/core/time'
import { RecipeBook } from '../../../src/game/inventory/recipe-book'
import { BODY } from '../../../src/game/survival/body'
import { registry } from '../../../src/minecraft/registry'
import { encode } from '../../../src/plugin/net/encode'
import { toWireSlot } from '../../../src/plugin/net/item-slots'
import { buildingSite } from '../../support/building'
import { wordsIn } from '../../support/fake-client'
import { carried, shipped, Testbed } from '../../support/testbed'

// What an unmodified client does by itself with what it is sent, which no bot does.

/** Past its length and the mark that it is not compressed. */
const bytesOf = (client, name) => client.packets(name).map((params) => encode(name, params).subarray(2).toString('hex'))
const hex = (...parts) => parts.join('').replaceAll(' ', '')
const ascii = (text) => Buffer.from([text.length, ...Buffer.from(text)]).toString('hex')

async function respawn(testbed, client) {
  await testbed.say(client, '/kill')
  client.send('client_command', { actionId: 'perform_respawn' })
  await testbed.settle()
}

test('the brand is sent', async () => {
  const ada = await new Testbed().join()
  expect(bytesOf(ada, 'custom_payload')).toEqual([hex('19', ascii('minecraft:brand'), ascii('cobblesurvival'))])
})

test('each client hears once that its own player is in a team that nothing pushes', async () => {
  const testbed = new Testbed()
  const clients = [await testbed.join(), await testbed.join('Bob')]
  await testbed.say(clients[0], '/cs creature @s mossling 5')
  await respawn(testbed, clients[0])
  testbed.tick(SECOND)
  const noText = '0a 08 0004 74657874 0000 01 0006 6974616c6963 00 00'
  const rules = [noText, '00', ascii('always'), ascii('never'), '15', noText, noText]
  for (const client of clients)
    expect(bytesOf(client, 'teams')).toEqual([hex('60', ascii('unpushable'), '00', ...rules, '01', ascii(client.name))])
})

test('a freezing player is warned, and keeps their whole speed', async () => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await testbed.say(ada, '/cs tp frostpeak')
  expect(testbed.tickUntil(() => ada.harms.includes('freeze'), 120 * SECOND)).toBeLessThan(Infinity)
  testbed.tick(SECOND)
  const [{ value: base }] = ada
    .packets('entity_update_attributes')
    .flatMap(({ properties }) => properties.filter(({ key }) => key === 'generic.movement_speed'))
    .slice(-1)
  const frost = Math.min(1, (ada.metadata(ada.entityId, 'ticks_frozen') ?? 0) / 140)
  expect(base - 0.05 * frost).toBe(0.1)
  expect(wordsIn(ada.packets('system_chat').findLast(({ isActionBar }) => isActionBar).content)).toMatch(/^Freezing/)
})

test('the recipe book counts every ingredient, found or not', () => {
  // It skips a stack that is renamed, enchanted or worn.
  const SKIPPED = ['custom_name', 'enchantments', 'damage']
  const ingredients = new Set(
    [...RecipeBook.of(shipped).byId.values()].flatMap(({ ingredients }) => ingredients.flat()),
  )
  const skipped = [...ingredients].filter((item) =>
    [undefined, true].some((found) =>
      toWireSlot({ item, count: 1, found }, shipped.items).components.some(({ type }) => SKIPPED.includes(type)),
    ),
  )
  expect([...ingredients].some((item) => !shipped.items.get(item).isVanilla)).toBe(true)
  expect(skipped).toEqual([])
})

test.each([2, 3, 5])('at view distance %d, every chunk in view can be drawn, and none is thrown away', async (view) => {
  const testbed = new Testbed()
  const ada = await testbed.join()
  ada.settings = { viewDistance: view }
  const cacheRadius = ada.packets('login')[0].viewDistance + 3
  const cache = new Set()
  let centre
  for (const place of ['0 64 0', '20 64 20', '40 64 20', '20 64 -20']) {
    await testbed.say(ada, `/tp ${place}`)
    for (let round = 0; round < 4; round++) await testbed.settle()
    for (const { name, params } of ada.all.splice(0)) {
      if (name === 'update_view_position') centre = { x: params.chunkX, z: params.chunkZ }
      if (name === 'unload_chunk') cache.delete(`${params.chunkX} ${params.chunkZ}`)
      if (name !== 'chunk_biomes') continue
      const { x, z } = params.biomes[0].position
      expect(Math.max(Math.abs(x - centre.x), Math.abs(z - centre.z))).toBeLessThanOrEqual(cacheRadius)
      cache.add(`${x} ${z}`)
    }
    const has = (dx, dz) => cache.has(`${centre.x + dx} ${centre.z + dz}`)
    const isDrawn = (x, z) => has(x, z) && has(x - 1, z) && has(x + 1, z) && has(x, z - 1) && has(x, z + 1)
    const span = Array.from({ length: 2 * view + 1 }, (_, step) => step - view)
    const gap = (steps) => Math.max(0, Math.abs(steps) - 1)
    const inView = span.flatMap((dx) => span.flatMap((dz) => (Math.hypot(gap(dx), gap(dz)) < view ? [[dx, dz]] : [])))
    expect(inView.filter(([dx, dz]) => !isDrawn(dx, dz))).toEqual([])
  }
})

describe('/tick step', () => {
  const stepsOf = (client) => client.packets('step_tick').map(({ tick_steps }) => tick_steps)

  async function frozen() {
    const testbed = new Testbed()
    const ada = await testbed.join()
    await testbed.say(ada, '/tick freeze')
    const run = (command, ticks) => {
      ada.send('chat_command', { command })
      testbed.tick(ticks)
    }
    return { testbed, ada, run }
  }

  test('tells a client of each step once, and of one that is cut short', async () => {
    const { ada, run } = await frozen()
    run('tick step', 1)
    run('tick step', 5)
    run('tick step 300', 10)
    run('tick unfreeze', 5)
    expect(bytesOf(ada, 'step_tick')).toEqual(['7201', '7201', '72ac02', '7200'])
  })

  test('tells what is left to someone who joins in the middle', async () => {
    const { testbed, run } = await frozen()
    run('tick step 100', 10)
    const bob = await testbed.join('Bob')
    const sinceTold = bob.session.networkTicks
    const before = testbed.game.now
    testbed.tick(200)
    const [told, ...more] = stepsOf(bob)
    expect([told > testbed.game.now - before, told <= testbed.game.now - before + sinceTold, more]).toEqual([
      true,
      true,
      [],
    ])
  })

  test('of any length fits its packet', async () => {
    const { ada, run } = await frozen()
    run('tick step 999999999d', 3)
    expect(stepsOf(ada)).toEqual([2 ** 31 - 1])
  })
})

describe('a middle click', () => {
  const FULL_HOTBAR = Array.from({ length: 9 }, (_, slot) => ({ item: 'orb', count: slot + 1 }))

  async function carrying(slots, mode = 'survival') {
    const { testbed, ada, player } = await buildingSite()
    await testbed.say(ada, `/gamemode ${mode}`)
    Object.assign(player.inventory.slots, slots)
    ada.send('held_item_slot', { slotId: 8 })
    testbed.tick()
    ada.forget()
    return { testbed, ada, inventory: player.inventory }
  }
  const slotsTold = (client) => client.packets('set_slot').map(({ slot, item }) => [slot, item.itemCount])

  test('brings a stack to the next empty hotbar slot, and selects it', async () => {
    const { testbed, ada } = await carrying({ 0: FULL_HOTBAR[0], 8: FULL_HOTBAR[8], 20: { item: 'dirt', count: 30 } })
    ada.send('pick_item', { slot: 20 })
    testbed.tick()
    expect(ada.packets('held_item_slot')).toEqual([{ slot: 1 }])
    expect(Object.fromEntries(slotsTold(ada))).toEqual({ 37: 30, 20: 0 })
  })

  test('swaps it with what is held when the hotbar is full', async () => {
    const { testbed, ada } = await carrying({ ...FULL_HOTBAR, 20: { item: 'dirt', count: 30 } })
    ada.send('pick_item', { slot: 20 })
    testbed.tick()
    expect([ada.packets('held_item_slot'), Object.fromEntries(slotsTold(ada))]).toEqual([[], { 44: 30, 20: 9 }])
  })

  test.each([-1, 36, 2 ** 31 - 1])('at slot %d ends the connection', async (slot) => {
    const { testbed, ada } = await carrying(FULL_HOTBAR)
    ada.send('pick_item', { slot })
    testbed.tick()
    expect([ada.hasEnded, carried(ada)]).toEqual([true, { orb: 45 }])
  })

  test.each([
    ['a new block', 'stone', 1, 9, { orb: 45, dirt: 30, stone: 1 }],
    ['a block in the backpack', 'dirt', 30, 20, { orb: 45, dirt: 30 }],
  ])('in creative mode, on %s, loses nothing from a full hotbar', async (_, item, count, movedTo, all) => {
    const { testbed, ada, inventory } = await carrying({ ...FULL_HOTBAR, 20: { item: 'dirt', count: 30 } }, 'creative')
    ada.send('set_creative_slot', { slot: 44, item: { itemId: registry.itemsByName[item].id, itemCount: count } })
    testbed.tick()
    expect([inventory.held, inventory.slots[movedTo], carried(ada)]).toEqual([{ item, count }, FULL_HOTBAR[8], all])
  })
})

describe('a bounce', () => {
  /** Vanilla's fall: down first, then across, and a landing turns the speed round. `floorAt` is what is under a body. */
  function* fall({ x, y, z }, drift, bounciness, floorAt) {
    for (let speed = 0, tick = 0; tick < 5 * SECOND; tick++) {
      const { top, isSpringy } = floorAt(x, y)
      const onGround = y + speed < top
      y = Math.max(top, y + speed)
      x += drift(tick)
      if (onGround) speed = isSpringy ? -speed * bounciness : 0
      speed = (speed - 0.08) * 0.98
      yield { x, y, z, onGround }
    }
  }

  /** A fall on to a block at x 40, and the rise after it. `step` goes east, by the tick since the landing. */
  async function play(block, height, bounciness, { startX, step, scene }) {
    const { testbed, ada, player } = await buildingSite()
    testbed.fill(block, [40, 70, 8])
    scene?.(testbed)
    await testbed.say(ada, `/tp ${startX} 85 8.5`)
    const floorAt = (x, y) => (x < 41.3 && y >= 70 ? { top: 70 + height, isSpringy: true } : { top: 64 })
    const landing = [...fall(player.position, () => 0, bounciness, floorAt)].findIndex(({ onGround }) => onGround)
    const moves = [...fall(player.position, (tick) => step(tick - landing), bounciness, floorAt)]
    const rise = moves.slice(0, moves.findIndex(({ y }, tick) => tick > landing && y > moves[tick + 1].y) + 1)
    const before = player.teleports
    for (const move of rise) {
      ada.send('position', move)
      testbed.tick()
    }
    expect(rise.at(-1).y).toBeGreaterThan(74)
    return { setbacks: player.teleports - before, damage: 20 - player.health, fallen: BODY.of(player).fallen }
  }

  const OFF_THE_EDGE = { startX: 41.2, step: (tick) => (tick === 0 ? 0.2 : 0) }

  test.each([
    ['slime_block', 1, 1],
    ['red_bed', 9 / 16, 0.66],
  ])('off the edge of %s is not set back, and ends the fall', async (block, height, bounciness) => {
    expect(await play(block, height, bounciness, OFF_THE_EDGE)).toMatchObject({ setbacks: 0, fallen: 0 })
  })

  test.each([
    ['with only its rim on slime', 41.2, () => 0],
    ['on slime that it leaves at once', OFF_THE_EDGE.startX, OFF_THE_EDGE.step],
  ])('does not hurt a body %s', async (_, startX, step) => {
    expect((await play('slime_block', 1, 1, { startX, step })).damage).toBe(0)
  })

  test('goes on past a vine that it brushes', async () => {
    const scene = (testbed) => testbed.fill('vine', [41, 73, 8])
    expect(await play('slime_block', 1, 1, { startX: 40.5, step: (tick) => (tick === 1 ? 0.3 : 0), scene })).toEqual({
      setbacks: 0,
      damage: 0,
      fallen: 0,
    })
  })

  test('off the edge of stone is set back', async () => {
    expect((await play('stone', 1, 1, OFF_THE_EDGE)).setbacks).toBeGreaterThan(0)
  })
})
