import { blockOf } from '../../../src/core/geometry'
import { awakePropsIn } from '../../../src/engine/entities/prop'
import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { setBlock } from '../../../src/engine/world/set-block'
import { companionOf } from '../../../src/game/creatures/companions'
import { whyBusy } from '../../../src/game/friends/meeting'
import { blockName, blockState } from '../../../src/minecraft/block-states'
import { registry } from '../../../src/minecraft/registry'
import { carried, shipped } from '../../support/testbed'
import { homestead } from '../claims/support'
import {
  afloat,
  BANK,
  boatsOf,
  click,
  drive,
  lakeside,
  launched,
  metadataOf,
  onBank,
  rowing,
  spawnOf,
  use,
  WATER_LINE,
} from './support'

const SNEAK = { forward: 0, sideways: 0, jump: 2 }
const lying = ({ game }) => [...groundItemsIn(game.island)].map(({ stack }) => stack.item)

/** Unlike `fill`, it wakes the boats nearby. */
function clear(testbed, from, to) {
  testbed.fill('air', from, to)
  const at = blockOf(boatsOf(testbed)[0])
  for (const block of ['stone', 'air'])
    setBlock(testbed.game, testbed.game.island, { ...at, y: at.y - 1 }, blockState(block), {
      action: 'break',
      by: 'someone',
    })
}

describe('launching', () => {
  test.each([
    ['oak_boat', 0],
    ['cherry_boat', 5],
    ['bamboo_raft', 8],
  ])('%s floats, and then costs nothing', async (item, type) => {
    const { testbed, ada, boat } = await launched(undefined, item)
    expect([carried(ada), spawnOf(ada, boat).type, metadataOf(ada, boat).type]).toEqual([
      {},
      registry.entitiesByName.boat.id,
      type,
    ])
    expect(WATER_LINE - boat.y).toBeCloseTo(0.366, 2)
    expect(awakePropsIn(testbed.game.island).size).toBe(0)
  })

  test('one click on land makes one boat, even in creative mode, and it falls when the ground goes', async () => {
    const testbed = lakeside()
    const ada = await onBank(testbed, 'Ada', 'oak_boat')
    await testbed.say(ada, '/gamemode creative')
    ada.player.yaw = 180
    ada.send('block_place', {
      hand: 0,
      location: { x: 40, y: 63, z: -3 },
      direction: 1,
      cursorX: 0.5,
      cursorY: 1,
      cursorZ: 0.5,
    })
    await use(testbed, ada)
    testbed.tick(5)
    expect([boatsOf(testbed).map(({ y }) => y), carried(ada)]).toEqual([[64], { oak_boat: 1 }])
    clear(testbed, [39, 61, -4], [41, 63, -2])
    testbed.tick(30)
    expect(boatsOf(testbed)[0].y).toBe(61)
  })

  test('with no room, the item is kept', async () => {
    const testbed = lakeside()
    testbed.fill('stone', [41, 63, 3])
    const ada = await onBank(testbed, 'Ada', 'oak_boat')
    await use(testbed, ada)
    expect([boatsOf(testbed), carried(ada)]).toEqual([[], { oak_boat: 1 }])
  })

  test('past their own limit the oldest comes back, and in a crowd none is launched', async () => {
    const boats = { per_player: 2, crowd: { most: 3, within: 16 } }
    const testbed = lakeside({ ...shipped, rules: { ...shipped.rules, boats } })
    const [ada, bob] = [await onBank(testbed), await onBank(testbed, 'Bob')]
    const put = async (client, item, yaw) => {
      client.player.inventory.slots[0] = { item, count: 1 }
      await use(testbed, client, { yaw })
      testbed.tick()
    }
    for (const [item, yaw] of [
      ['oak_boat', 0],
      ['birch_boat', 90],
      ['acacia_boat', 180],
    ])
      await put(ada, item, yaw)
    expect([boatsOf(testbed).map(({ item }) => item), carried(ada)]).toEqual([
      ['birch_boat', 'acacia_boat'],
      { oak_boat: 1 },
    ])
    for (const yaw of [0, 270]) await put(bob, 'jungle_boat', yaw)
    expect([boatsOf(testbed).length, carried(bob)]).toEqual([3, { jungle_boat: 1 }])
  })
})

describe('rowing', () => {
  test('an honest client is never set back, and others see its paddles and its passenger', async () => {
    const scene = await afloat()
    const { testbed, ada, boat } = scene
    const [bob, cy] = [await onBank(testbed, 'Bob'), await onBank(testbed, 'Cy')]
    for (const client of [bob, cy]) await click(testbed, client, boat)
    ada.send('steer_boat', { leftPaddle: true, rightPaddle: false })
    bob.send('vehicle_move', { ...boat.position, x: boat.x + 0.01, yaw: 0, pitch: 0 })
    const end = await drive(scene, 60, rowing())
    expect([boat.position, bob.player.z, ada.packets('vehicle_move').length]).toEqual([end, end.z, 1])
    expect(boat.x).toBe(BANK.x)
    expect(cy.packets('set_passengers').at(-1)).toEqual({ entityId: boat.id, passengers: [ada.entityId, bob.entityId] })
    expect(metadataOf(cy, boat)).toMatchObject({ paddle_left: true, paddle_right: false })

    ada.send('steer_vehicle', SNEAK)
    await testbed.settle()
    expect(ada.player.position).toEqual(boat.deck)
    expect(ada.packets('entity_teleport').at(-1)).toMatchObject({ entityId: boat.id, ...end })
    expect([bob.packets('vehicle_move'), metadataOf(cy, boat).paddle_left]).toEqual([
      [{ ...end, yaw: 0, pitch: 0 }],
      false,
    ])
  })

  test('it may race along ice, and fall off a ledge', async () => {
    const testbed = lakeside()
    testbed.fill('packed_ice', [34, 63, 2], [46, 63, 30])
    testbed.fill('air', [34, 61, 31], [46, 63, 60])
    const scene = await afloat(testbed)
    const stroke = rowing(({ y, z }) => (y === 61 ? 0.6 : z < 31.6875 ? 0.98 : 0.9))
    let fall = 0
    const end = await drive(scene, 70, (at) => ({
      ...stroke(at),
      y: at.z < 31.6875 ? 64 : Math.max(61, at.y - (fall += 0.04)),
    }))
    expect([scene.boat.position, end.y, scene.ada.packets('vehicle_move').length]).toEqual([end, 61, 1])
  })

  test.each([
    ['speed', ({ z }) => ({ z: z + 0.5 }), (boat, start) => boat.z === start.z],
    ['fly', ({ y }) => ({ y: y + 0.15 }), (boat) => boat.y < WATER_LINE + 0.2],
    ['pass a pane', rowing(), (boat) => boat.z < 9.75 && boat.z > 9],
  ])('a boat is no way to %s', async (_, cheat, isHeldBack) => {
    const testbed = lakeside()
    testbed.fill('glass_pane[east=true,west=true]', [34, 64, 10], [46, 64, 10])
    const scene = await afloat(testbed)
    const start = scene.boat.position
    await drive(scene, 40, cheat)
    expect(isHeldBack(scene.boat, start)).toBe(true)
    expect(scene.ada.packets('vehicle_move').length).toBeGreaterThan(1)
  })

  test('moves that come in a burst wait their turn, and none is lost', async () => {
    const { testbed, ada, boat } = await afloat()
    const stroke = rowing()
    let at = boat.position
    for (let move = 0; move < 80; move++)
      ada.send('vehicle_move', { ...(at = { ...at, ...stroke(at) }), yaw: 0, pitch: 0 })
    expect(testbed.tickUntil(() => boat.z === at.z, 50)).toBeGreaterThanOrEqual(40)
    expect(boat.z).toBe(at.z)
  })

  test('it does not hang in the air, whatever its driver says', async () => {
    const scene = await afloat()
    clear(scene.testbed, [34, 55, 2], [46, 63, 45])
    await drive(scene, 90, () => ({}))
    expect(scene.boat.y).toBe(55)
  })

  test('it stops at the border, and clears lily pads', async () => {
    const testbed = lakeside()
    testbed.fill('lily_pad', [40, 64, 6])
    const scene = await afloat(testbed)
    const { border, island } = testbed.game
    await drive(scene, 50, ({ z }) => ({ z: z + 0.04 }))
    expect(blockName(island.blockAt(40, 64, 6))).toBe('air')
    Object.assign(border, { centre: { x: 40, z: 0 }, radius: 12 })
    await drive(scene, 40, rowing())
    expect([scene.boat.z > 11.5, scene.boat.z <= 12]).toEqual([true, true])
  })

  test('the crew are dry, free to duel, and followed by their creature', async () => {
    const scene = await afloat()
    const { testbed, ada } = scene
    await testbed.say(ada, '/cs creature @s baabble 5')
    testbed.tick(10)
    await drive(scene, 100, rowing())
    const { player } = ada
    expect([blockName(player.world.blockHolding(player)), whyBusy(testbed.game, player)]).toEqual(['air', undefined])
    expect(player.eyes.y - scene.boat.y).toBeCloseTo(1.2075)
    expect([companionOf(player).isAlive, companionOf(player).gapTo(player) < 15]).toEqual([true, true])
  })
})

describe('getting in and out', () => {
  test('nobody boards through a fence', async () => {
    const { testbed, ada, boat } = await launched()
    testbed.fill('oak_fence[east=true,west=true]', [36, 64, 1], [44, 64, 1])
    await click(testbed, ada, boat)
    expect(ada.player.ride).toBeUndefined()
  })

  test('one steps out on to the bank, but not on to magma', async () => {
    const scene = await afloat()
    const { testbed, ada, boat } = scene
    await drive(scene, 16, ({ z }) => ({ z: z - 0.04 }))
    ada.send('steer_vehicle', SNEAK)
    await testbed.settle()
    expect([ada.player.y, ada.player.z < 2]).toEqual([64, true])
    await click(testbed, ada, boat)
    testbed.fill('magma_block', [34, 63, 1], [46, 63, 1])
    ada.send('steer_vehicle', SNEAK)
    await testbed.settle()
    expect(ada.player.position).toEqual(boat.deck)
  })

  test.each(['/kill', '/gamemode spectator', '/tp @s 0 64 0'])('%s ends the ride, and the boat stays', async (line) => {
    const { testbed, ada, boat } = await afloat()
    await testbed.say(ada, line)
    testbed.tick(61)
    expect([ada.player.ride, boat.passengers, boat.helm, boat.isPresent]).toEqual([undefined, [], undefined, true])
  })

  test('three seconds under water throw the crew out, and the boat comes up', async () => {
    const { testbed, ada, boat } = await afloat()
    testbed.fill('water', [34, 64, 2], [46, 65, 8])
    testbed.tick(35)
    expect(ada.player.ride).toBeDefined()
    testbed.tick(60)
    expect([ada.player.ride, boat.y]).toEqual([undefined, expect.closeTo(WATER_LINE + 2 - 0.366)])
  })

  test.each(['leave', 'crash'])('after a %s, the rower is back on their one boat', async (how) => {
    const scene = await afloat()
    const { testbed, ada } = scene
    const end = await drive(scene, 40, rowing())
    if (how === 'leave') testbed.leave(ada)
    else testbed.game.saves.commitSoon()
    testbed.tick()
    testbed.restart({ how: 'crash' })
    const again = await testbed.join()
    const [boat, ...others] = boatsOf(testbed)
    expect([boat.position, others, again.player.position, carried(again)]).toEqual([end, [], boat.deck, {}])
    expect(spawnOf(again, boat)).toBeDefined()
  })
})

describe('breaking', () => {
  test('five quick punches leave its item, once, and slow ones do nothing', async () => {
    const { testbed, ada, boat } = await launched()
    for (let punch = 0; punch < 6; punch++) {
      await click(testbed, ada, boat, 1)
      testbed.tick(10)
    }
    expect([boat.isPresent, metadataOf(ada, boat)]).toMatchObject([true, { hurt: 10, damage: 10 }])
    for (let punch = 0; punch < 8; punch++) await click(testbed, ada, boat, 1)
    expect([boatsOf(testbed), lying(testbed)]).toEqual([[], ['oak_boat']])
    testbed.restart()
    expect([boatsOf(testbed), lying(testbed)]).toEqual([[], ['oak_boat']])
  })

  test('nobody breaks it under another, and lava does', async () => {
    const { testbed, ada, boat } = await afloat()
    const bob = await onBank(testbed, 'Bob', 'iron_axe')
    await click(testbed, bob, boat, 1)
    expect(ada.player.ride).toBeDefined()
    testbed.fill('lava', [40, 63, 3])
    testbed.tick()
    expect([boat.isPresent, ada.player.ride]).toEqual([false, undefined])
  })

  test('in a claim, a stranger launches none, and handles only the boat that they came in', async () => {
    const { village, ada, bob } = await homestead()
    const launchAt = async (client, z) => {
      await village.goTo(client, [56, 64, z])
      client.player.inventory.slots[0] = { item: 'oak_boat', count: 1 }
      await use(village, client, { pitch: 35 })
      village.tick(5)
      return boatsOf(village).find(({ owner }) => owner === client.player.uuid)
    }
    expect(await launchAt(bob, 0)).toBeUndefined()
    const hers = await launchAt(ada, 0)
    for (const mouse of [0, 1, 1, 1, 1, 1, 1]) await click(village, bob, hers, mouse)
    expect([bob.player.ride, hers.isPresent]).toEqual([undefined, true])

    await village.goTo(ada, [64, 64, 4])
    const his = await launchAt(bob, -10)
    await click(village, bob, his)
    await drive(
      { testbed: village, ada: bob, boat: his },
      60,
      rowing(() => 0.6),
    )
    bob.send('steer_vehicle', SNEAK)
    await village.settle()
    expect(village.claimAt([his.x, his.y, his.z])).toBeDefined()
    for (let punch = 0; punch < 5; punch++) await click(village, bob, his, 1)
    village.tick(20)
    const [item] = groundItemsIn(village.game.island)
    if (item) bob.player.teleport(item.position)
    village.tick(20)
    expect([his.isPresent, carried(bob).oak_boat]).toEqual([false, 1])
  })
})
