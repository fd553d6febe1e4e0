import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { breakContainer } from '../../../src/game/containers/container-blocks'
import { containersIn } from '../../../src/game/containers/containers'
import { propertiesOf } from '../../../src/minecraft/block-states'
import { registry } from '../../../src/minecraft/registry'
import { burningTicks, FURNACE_KINDS, smeltedFrom } from '../../../src/minecraft/smelting'
import { chunkKey } from '../../../src/world/terrain'
import { carried, click } from '../../support/testbed'
import { holding, MODE, open, shown, stack, windowIdOf } from './support'

const AT = [2, 64, 0]
const BLOCK = { x: 2, y: 64, z: 0 }
const blockIn = (testbed) => propertiesOf(testbed.game.island.blockHolding(BLOCK))
const heldIn = (testbed, block = BLOCK) => containersIn(testbed.game.island).at(block).slots

/** Opens the block, and shift-clicks each of the stacks. */
async function load(block, ...stacks) {
  const { testbed, ada } = await holding(...stacks)
  testbed.fill(block, AT)
  await open(testbed, ada, AT)
  const hotbar = ada.player.window.slots.length - 9
  stacks.forEach((_, index) => click(ada, hotbar + index, { mode: MODE.shift }))
  await testbed.settle()
  return { testbed, ada }
}

describe('chests', () => {
  test('two viewers share the slots, and the lid shuts after the last', async () => {
    const { testbed, ada } = await load('chest', 'orb 5')
    const bob = await testbed.join('Bob')
    await open(testbed, bob, AT)
    expect(shown(bob)[0]).toEqual(stack('orb 5'))
    for (const client of [bob, ada]) click(client, 0, { mode: MODE.shift })
    testbed.tick()
    expect([shown(ada)[0], shown(bob)[0]]).toEqual([undefined, undefined])
    expect([ada, bob].flatMap((client) => carried(client).orb ?? [])).toEqual([5])
    for (const client of [bob, ada]) client.send('close_window', { windowId: windowIdOf(client) })
    testbed.tick()
    expect(ada.packets('block_action').map(({ byte2 }) => byte2)).toEqual([1, 1, 1, 0])
  })

  test('a large chest is the same from either half, and breaking one spills that half alone', async () => {
    const { testbed, ada } = await holding('dirt', 'stone')
    testbed.fill('chest[facing=east,type=left]', AT)
    testbed.fill('chest[facing=east,type=right]', [2, 64, 1])
    await open(testbed, ada, AT)
    for (const [slot, button] of [
      [0, 0],
      [53, 1],
    ])
      click(ada, slot, { mode: MODE.swap, button })
    await open(testbed, ada, [2, 64, 1])
    expect(ada.packets('open_window').map(({ inventoryType }) => inventoryType)).toEqual([5, 5])
    expect([shown(ada)[0], shown(ada)[53]]).toEqual([stack('dirt'), stack('stone')])
    breakContainer(testbed.game, testbed.game.island, BLOCK)
    expect(ada.player.window === undefined).toBe(true)
    expect([...groundItemsIn(testbed.game.island)].map((item) => item.stack)).toEqual([stack('stone')])
    expect(heldIn(testbed, { ...BLOCK, z: 1 })[0]).toEqual(stack('dirt'))
  })

  test('a click in the inventory counts, even in the tick in which the chest was closed', async () => {
    const { testbed, ada } = await load('chest')
    ada.player.inventory.slots[9] = stack('dirt')
    ada.send('close_window', { windowId: windowIdOf(ada) })
    ada.send('window_click', { windowId: 0, slot: 9, mouseButton: 0, mode: MODE.swap })
    testbed.tick()
    expect(ada.player.inventory.held).toEqual(stack('dirt'))
  })

  test('a barrel shows that it is open', async () => {
    const { testbed, ada } = await load('barrel')
    expect(blockIn(testbed).open).toBe('true')
    ada.send('close_window', { windowId: windowIdOf(ada) })
    testbed.tick()
    expect(blockIn(testbed).open).toBe('false')
  })

  test('a save holds only what changed, and a failed one forgets nothing', async () => {
    const { testbed } = await load('chest', 'orb 5')
    const save = jest.spyOn(testbed.store, 'save').mockImplementationOnce(() => JSON.parse('the disk is full'))
    expect(() => testbed.server.save()).toThrow()
    save.mockClear()
    testbed.server.save()
    testbed.server.save()
    breakContainer(testbed.game, testbed.game.island, BLOCK)
    testbed.server.save()
    const saved = { slots: [stack('orb 5'), ...Array(26).fill(null)] }
    expect(save.mock.calls.map(([{ containers }]) => containers)).toEqual([
      [{ at: BLOCK, saved }],
      [],
      [{ at: BLOCK, saved: undefined }],
    ])
  })
})

describe('furnaces', () => {
  test('one coal smelts eight items in 80 seconds, and the block is lit meanwhile', async () => {
    const { testbed, ada } = await load('furnace', 'coal', 'raw_iron 9', 'dirt')
    expect(shown(ada).slice(0, 4)).toEqual([stack('raw_iron 9'), stack('coal'), undefined, stack('dirt')])
    testbed.tick(250)
    const properties = Object.fromEntries(
      ada.packets('craft_progress_bar').map(({ property, value }) => [property, value]),
    )
    expect([blockIn(testbed).lit, properties]).toEqual(['true', { 0: 1351, 1: 1600, 2: 50, 3: 200 }])
    testbed.tick(1360)
    expect(shown(ada).slice(0, 3)).toEqual([stack('raw_iron'), undefined, stack('iron_ingot 8')])
    expect([blockIn(testbed).lit, containersIn(testbed.game.island).busyCookers.size]).toEqual(['false', 0])
  })

  test('a smoker is twice as quick with food, takes no ore, and gives back the bucket', async () => {
    const { testbed, ada } = await load('smoker', 'raw_iron', 'beef 2', 'lava_bucket')
    testbed.tick(200)
    expect(shown(ada).slice(0, 4)).toEqual([undefined, stack('bucket'), stack('cooked_beef 2'), stack('raw_iron')])
  })

  test('the output takes nothing, and tops up the cursor', async () => {
    const { testbed, ada } = await load('furnace')
    ada.player.inventory.cursor = stack('glass 2')
    for (const slot of [1, 2]) click(ada, slot)
    testbed.tick()
    expect(heldIn(testbed).filter(Boolean)).toEqual([])
    heldIn(testbed)[2] = stack('glass 3')
    click(ada, 2)
    testbed.tick()
    expect(ada.player.inventory.cursor).toEqual(stack('glass 5'))
  })

  test('it makes up for the time that its chunk was away, across a restart', async () => {
    const { testbed } = await load('furnace', 'sand', 'oak_planks')
    testbed.tick(150)
    testbed.restart()
    testbed.tick(100)
    expect(testbed.game.island.columns.has(chunkKey(0, 0))).toBe(false)
    await testbed.join()
    testbed.tick()
    expect([heldIn(testbed), blockIn(testbed).lit]).toEqual([[undefined, undefined, stack('glass')], 'true'])
  })

  test('every product is an item, and nothing of ours or of the nether burns', () => {
    const products = FURNACE_KINDS.flatMap((kind) =>
      registry.itemsArray.flatMap(({ name }) => smeltedFrom(name, kind) ?? []),
    )
    expect(products.filter((item) => !(item in registry.itemsByName))).toEqual([])
    expect(
      ['dark_oak_log', 'deepslate_lapis_ore', 'red_sandstone'].map((item) => smeltedFrom(item, 'furnace')),
    ).toEqual(['charcoal', 'lapis_lazuli', 'smooth_red_sandstone'])
    expect(['crimson_planks', 'heat_rock', 'stick'].map((item) => burningTicks(item, 'furnace'))).toEqual([0, 0, 100])
  })
})
