import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { breakContainer } from '../../../src/game/containers/container-blocks'
import { containersIn } from '../../../src/game/containers/containers'
import { propertiesOf } from '../../../src/minecraft/block-states'
import { registry } from '../../../src/minecraft/registry'
import { burningTicks, FURNACE_KINDS, smeltedFrom } from '../../../src/minecraft/smelting'
import { chunkKey } from '../../../src/world/terrain'
import { carried, click } from '../../support/stage'
import { holding, MODE, open, shown, stack, windowIdOf } from './support'

const AT = [2, 64, 0]
const BLOCK = { x: 2, y: 64, z: 0 }
const blockIn = (stage) => propertiesOf(stage.game.island.blockHolding(BLOCK))
const heldIn = (stage, block = BLOCK) => containersIn(stage.game.island).at(block).slots

/** Opens the block, and shift-clicks each of the stacks. */
async function load(block, ...stacks) {
  const { stage, ada } = await holding(...stacks)
  stage.fill(block, AT)
  await open(stage, ada, AT)
  const hotbar = ada.player.window.slots.length - 9
  stacks.forEach((_, index) => click(ada, hotbar + index, { mode: MODE.shift }))
  await stage.settle()
  return { stage, ada }
}

describe('chests', () => {
  test('two viewers share the slots, and the lid shuts after the last', async () => {
    const { stage, ada } = await load('chest', 'orb 5')
    const bob = await stage.join('Bob')
    await open(stage, bob, AT)
    expect(shown(bob)[0]).toEqual(stack('orb 5'))
    for (const client of [bob, ada]) click(client, 0, { mode: MODE.shift })
    stage.tick()
    expect([shown(ada)[0], shown(bob)[0]]).toEqual([undefined, undefined])
    expect([ada, bob].flatMap((client) => carried(client).orb ?? [])).toEqual([5])
    for (const client of [bob, ada]) client.send('close_window', { windowId: windowIdOf(client) })
    stage.tick()
    expect(ada.packets('block_action').map(({ byte2 }) => byte2)).toEqual([1, 1, 1, 0])
  })

  test('a large chest is the same from either half, and breaking one spills that half alone', async () => {
    const { stage, ada } = await holding('dirt', 'stone')
    stage.fill('chest[facing=east,type=left]', AT)
    stage.fill('chest[facing=east,type=right]', [2, 64, 1])
    await open(stage, ada, AT)
    for (const [slot, button] of [
      [0, 0],
      [53, 1],
    ])
      click(ada, slot, { mode: MODE.swap, button })
    await open(stage, ada, [2, 64, 1])
    expect(ada.packets('open_window').map(({ inventoryType }) => inventoryType)).toEqual([5, 5])
    expect([shown(ada)[0], shown(ada)[53]]).toEqual([stack('dirt'), stack('stone')])
    breakContainer(stage.game, stage.game.island, BLOCK)
    expect(ada.player.window === undefined).toBe(true)
    expect([...groundItemsIn(stage.game.island)].map((item) => item.stack)).toEqual([stack('stone')])
    expect(heldIn(stage, { ...BLOCK, z: 1 })[0]).toEqual(stack('dirt'))
  })

  test('a click in the inventory counts, even in the tick in which the chest was closed', async () => {
    const { stage, ada } = await load('chest')
    ada.player.inventory.slots[9] = stack('dirt')
    ada.send('close_window', { windowId: windowIdOf(ada) })
    ada.send('window_click', { windowId: 0, slot: 9, mouseButton: 0, mode: MODE.swap })
    stage.tick()
    expect(ada.player.inventory.held).toEqual(stack('dirt'))
  })

  test('a barrel shows that it is open', async () => {
    const { stage, ada } = await load('barrel')
    expect(blockIn(stage).open).toBe('true')
    ada.send('close_window', { windowId: windowIdOf(ada) })
    stage.tick()
    expect(blockIn(stage).open).toBe('false')
  })

  test('a save holds only what changed, and a failed one forgets nothing', async () => {
    const { stage } = await load('chest', 'orb 5')
    const containers = containersIn(stage.game.island)
    const save = jest.fn()
    expect(() => containers.saveWith(() => JSON.parse('the disk is full'))).toThrow()
    containers.saveWith(save)
    containers.saveWith(save)
    breakContainer(stage.game, stage.game.island, BLOCK)
    containers.saveWith(save)
    const saved = { slots: [stack('orb 5'), ...Array(26).fill(null)] }
    expect(save.mock.calls.flat()).toEqual([[{ at: BLOCK, saved }], [], [{ at: BLOCK, saved: undefined }]])
  })
})

describe('furnaces', () => {
  test('one coal smelts eight items in 80 seconds, and the block is lit meanwhile', async () => {
    const { stage, ada } = await load('furnace', 'coal', 'raw_iron 9', 'dirt')
    expect(shown(ada).slice(0, 4)).toEqual([stack('raw_iron 9'), stack('coal'), undefined, stack('dirt')])
    stage.tick(250)
    const properties = Object.fromEntries(
      ada.packets('craft_progress_bar').map(({ property, value }) => [property, value]),
    )
    expect([blockIn(stage).lit, properties]).toEqual(['true', { 0: 1351, 1: 1600, 2: 50, 3: 200 }])
    stage.tick(1360)
    expect(shown(ada).slice(0, 3)).toEqual([stack('raw_iron'), undefined, stack('iron_ingot 8')])
    expect([blockIn(stage).lit, containersIn(stage.game.island).busyFurnaces.size]).toEqual(['false', 0])
  })

  test('a smoker is twice as quick with food, takes no ore, and gives back the bucket', async () => {
    const { stage, ada } = await load('smoker', 'raw_iron', 'beef 2', 'lava_bucket')
    stage.tick(200)
    expect(shown(ada).slice(0, 4)).toEqual([undefined, stack('bucket'), stack('cooked_beef 2'), stack('raw_iron')])
  })

  test('the output takes nothing, and tops up the cursor', async () => {
    const { stage, ada } = await load('furnace')
    ada.player.inventory.cursor = stack('glass 2')
    for (const slot of [1, 2]) click(ada, slot)
    stage.tick()
    expect(heldIn(stage).filter(Boolean)).toEqual([])
    heldIn(stage)[2] = stack('glass 3')
    click(ada, 2)
    stage.tick()
    expect(ada.player.inventory.cursor).toEqual(stack('glass 5'))
  })

  test('it rests while its chunk is away, and carries on after a restart', async () => {
    const { stage } = await load('furnace', 'sand', 'oak_planks')
    stage.tick(150)
    stage.restart()
    stage.tick(100)
    expect(stage.game.island.columns.has(chunkKey(0, 0))).toBe(false)
    await stage.join()
    expect(stage.tickUntil(() => heldIn(stage)[2], 200)).toBe(50)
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
