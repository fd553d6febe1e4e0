import { MINUTE, SECOND } from '../../../src/core/time'
import { GroundItem, groundItemsIn } from '../../../src/engine/items/ground-item'
import { registry } from '../../../src/minecraft/registry'
import { carried, Testbed } from '../../support/testbed'
import { holding, stack } from './support'

const DROP = { all: 3, one: 4 }

async function drop(amount) {
  const testbed = new Testbed()
  const ada = await testbed.join()
  await testbed.say(ada, '/cs give @s orb 5')
  ada.send('block_dig', { status: DROP[amount], location: { x: 0, y: 0, z: 0 }, sequence: 0 })
  testbed.tick(SECOND)
  return { testbed, ada, lying: () => [...groundItemsIn(testbed.game.island)] }
}

test('a dropped item lands ahead, is seen, and can be picked up by someone else', async () => {
  const { testbed, ada, lying } = await drop('one')
  expect(lying()).toMatchObject([{ y: 64, z: expect.closeTo(4, -0.5), stack: { item: 'orb', count: 1 } }])
  expect(ada.packets('spawn_entity')).toMatchObject([{ type: registry.entitiesByName.item.id }])
  const bob = await testbed.join('Bob')
  bob.player.teleport(lying()[0])
  testbed.tick(2 * SECOND)
  expect([carried(ada), carried(bob), lying()]).toEqual([{ orb: 4 }, { orb: 1 }, []])
})

test('what does not fit stays on the ground', async () => {
  const { testbed, ada, lying } = await drop('all')
  for (const line of ['/cs give @s orb 14', '/cs give @s stone 2240']) await testbed.say(ada, line)
  ada.player.teleport(lying()[0])
  testbed.tick(2 * SECOND)
  expect([carried(ada).orb, lying()[0].stack.count]).toEqual([16, 3])
})

test('it survives a restart, and is gone after five minutes', async () => {
  const { testbed, lying } = await drop('all')
  testbed.restart()
  testbed.tick(5 * MINUTE - 2 * SECOND)
  expect(lying()).toMatchObject([{ stack: { item: 'orb', count: 5 } }])
  testbed.tick(2 * SECOND)
  expect(lying()).toEqual([])
})

describe('lying about', () => {
  async function scatter(...stacks) {
    const { testbed, ada } = await holding()
    const { game } = testbed
    const items = stacks.map((text) => new GroundItem(game, game.island, { x: 8.3, y: 65, z: 8.5 }, stack(text)))
    testbed.tick(SECOND)
    return { testbed, ada, item: items[0], lying: () => [...groundItemsIn(game.island)].map((item) => item.stack) }
  }

  test('like stacks merge while they fit in one', async () => {
    const { lying } = await scatter('orb 9', 'orb 6', 'ender_pearl', 'orb 2')
    expect(lying()).toEqual(['orb 15', 'ender_pearl', 'orb 2'].map(stack))
  })

  test('it is picked up from a block beyond the hitbox, and is seen to fly to the player', async () => {
    const { testbed, ada, item } = await scatter('orb 9')
    ada.player.teleport({ x: 9.8, y: 64, z: 9.9 })
    testbed.tick()
    expect(carried(ada)).toEqual({})
    ada.player.teleport({ x: 9.7, y: 64, z: 9.9 })
    testbed.tick()
    expect(ada.packets('collect')).toEqual([
      { collectedEntityId: item.id, collectorEntityId: ada.entityId, pickupItemCount: 9 },
    ])
  })

  test.each([
    ['falls when the ground is dug', 'air', [8, 62, 8], [8, 63, 8], { x: 8.3, y: 62 }],
    [
      'leaves a placed block by the nearest side',
      'stone',
      [8, 64, 8],
      [8, 64, 8],
      { x: expect.closeTo(7.8, 0.5), y: 64 },
    ],
    ['rises when it is buried', 'stone', [7, 64, 7], [9, 66, 9], { x: 8.3, y: expect.closeTo(67) }],
    // Water's surface is a ninth of a block under the top of its block.
    ['floats up', 'water', [7, 64, 7], [9, 65, 9], { x: 8.3, y: expect.closeTo(65.85 - 1 / 9, 1) }],
  ])('it %s', async (_, block, from, to, place) => {
    const { testbed, item } = await scatter('orb')
    testbed.fill(block, from, to)
    testbed.tick(3 * SECOND)
    expect({ ...item.position, isAtRest: item.onGround }).toMatchObject({ ...place, isAtRest: true })
  })

  test.each(['lava', 'fire'])('%s burns all but netherite', async (block) => {
    const { testbed, lying } = await scatter('orb', 'netherite_ingot')
    testbed.fill(block, [8, 64, 8])
    testbed.tick(SECOND)
    expect(lying()).toEqual([stack('netherite_ingot')])
  })
})
