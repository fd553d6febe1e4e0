import { Random } from '../../../src/core/random'
import { HOUR } from '../../../src/core/time'
import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { OFF_HAND } from '../../../src/engine/items/inventory'
import { setProperties } from '../../../src/engine/world/set-block'
import { containerAt } from '../../../src/game/containers/container-blocks'
import { containersIn } from '../../../src/game/containers/containers'
import { Furnace } from '../../../src/game/containers/furnace'
import { registry } from '../../../src/minecraft/registry'
import { FURNACE_KINDS } from '../../../src/minecraft/smelting'
import { CHEST, homestead, point, Village } from '../claims/support'

const FIRE = [56, 64, 4]
const hold = ({ player: { inventory } }, item, count) => (inventory.slots[inventory.heldSlot] = { item, count })
const lying = ({ game }) => [...groundItemsIn(game.island)].map(({ stack }) => `${stack.item} ${stack.count}`)
const onFire = ({ game }) =>
  containersIn(game.island)
    .at(point(FIRE))
    .slots.flatMap((food) => food?.item ?? [])
const shownTo = (client) =>
  client
    .packets('tile_entity_data')
    .at(-1)
    .nbtData.value.Items.value.value.map(({ Slot, id }) => `${Slot.value} ${id.value}`)

async function cookout(clicks, block = 'campfire[lit=true]') {
  const village = new Village()
  village.fill(block, FIRE)
  const ada = await village.arrive('Ada')
  hold(ada, 'beef', 6)
  for (let click = 0; click < clicks; click++) await village.use(ada, FIRE)
  await village.goTo(ada, [70, 64, 4])
  return { village, ada }
}

describe('campfires', () => {
  test('one takes four pieces, shows them to whoever comes, and gives them up cooked after 30 seconds', async () => {
    const { village, ada } = await cookout(5)
    const bob = await village.arrive('Bob')
    village.tick(2)
    expect([ada.player.inventory.held.count, shownTo(bob)]).toEqual([
      2,
      [0, 1, 2, 3].map((slot) => `${slot} minecraft:beef`),
    ])
    village.tick(500)
    expect(lying(village)).toEqual([])
    village.tick(100)
    expect([lying(village), shownTo(ada)]).toEqual([Array(4).fill('cooked_beef 1'), []])
  })

  test('one that is out keeps its food until it is lit, and one that is dug drops it raw', async () => {
    const { village, ada } = await cookout(1, 'campfire[lit=false]')
    village.game.now += HOUR
    village.tick(2)
    setProperties(village.game, village.game.island, point(FIRE), { lit: true }, { action: 'test' })
    expect(village.tickUntil(() => lying(village).length > 0, 700)).toBe(600)
    hold(ada, 'potato', 1)
    await village.use(ada, FIRE)
    await village.dig(ada, FIRE)
    expect(lying(village)).toContain('potato 1')
  })

  test.each([0, 300, 590, 610])('a kill after %i ticks loses and doubles nothing', async (ticks) => {
    const { village } = await cookout(2)
    village.server.save()
    village.tick(ticks)
    village.restart({ how: 'crash' })
    village.game.now += 700
    const ada = await village.arrive('Ada', { isNew: false })
    village.tick(2)
    const { inventory } = ada.player
    expect([inventory.held, onFire(village), lying(village)]).toEqual([
      { item: 'beef', count: 4 },
      [],
      Array(2).fill('cooked_beef 1'),
    ])
  })

  test('the off hand works too, but not for a stranger in a claim', async () => {
    const { village, ada, bob } = await homestead()
    village.fill('campfire[lit=true]', FIRE)
    for (const [client, item] of [
      [ada, 'cod'],
      [bob, 'salmon'],
    ]) {
      client.player.inventory.slots[OFF_HAND] = { item, count: 1 }
      await village.goTo(client, FIRE)
      village.act(client, {
        type: 'useBlock',
        hand: 'off',
        hit: { at: point(FIRE), face: 'up', cursor: { x: 0.5, y: 0.4, z: 0.5 } },
      })
    }
    hold(bob, 'beef', 1)
    await village.use(bob, FIRE)
    expect(onFire(village)).toEqual(['cod'])
  })

  test('a client is told what they cook, under serializer 18, so that it does not eat the food instead', async () => {
    const { ada } = await cookout(0)
    const { mappings } = registry.protocol.play.toClient.types.packet_declare_recipes[1][0].type[1].type[1][1].type[1]
    const cooked = ada.packets('declare_recipes')[0].recipes.filter(({ type }) => type === mappings[18])
    expect(cooked.map(({ data }) => registry.items[data.ingredient[0].itemId].name).sort()).toEqual(
      'beef chicken cod kelp mutton porkchop potato rabbit salmon'.split(' '),
    )
  })

  test('a rollback puts a campfire back with its food, and takes that from whoever dug it', async () => {
    const { village } = await cookout(2, 'campfire[lit=false]')
    const bob = await village.arrive('Bob')
    await village.dig(bob, FIRE)
    await village.goTo(bob, CHEST)
    // The pieces come back from one stack, and each needs a place of its own.
    const [first, second] = [...groundItemsIn(village.game.island)].filter(({ stack }) => stack.item === 'beef')
    second?.remove()
    first.stack = { item: 'beef', count: 2 }
    village.server.runConsoleLine('cs rollback Bob 1h')
    await village.settle()
    village.tick(60)
    const beef = bob.player.inventory.slots.filter((stack) => stack?.item === 'beef')
    expect([village.nameAt(FIRE), onFire(village), lying(village), beef]).toEqual([
      'campfire',
      ['beef', 'beef'],
      [],
      [],
    ])
  })

  test('food on the fire does not keep a first chest from claiming the land', async () => {
    const { village, ada } = await cookout(1)
    await village.place(ada, 'chest', CHEST)
    expect(village.claimAt(FIRE)?.owner).toBe(ada.player.uuid)
  })
})

describe('furnaces', () => {
  test('many ticks at a stroke come out as they do one by one', () => {
    const { game } = new Village()
    const random = Random.seeded(1)
    for (let trial = 0; trial < 100; trial++) {
      const kind = random.pick(FURNACE_KINDS)
      const some = (...items) => ({ item: random.pick(items), count: random.int(1, 64) })
      const fuel = random.chance(0.1)
        ? { item: 'lava_bucket', count: 1 }
        : some('coal', 'bamboo', 'stick', 'white_carpet')
      const slots = [some('beef', 'raw_iron'), fuel, random.chance(0.3) ? some('iron_ingot', 'cooked_beef') : undefined]
      const [quick, slow] = [0, 1].map(() => Object.assign(new Furnace(point(FIRE), kind), { slots: [...slots] }))
      const ticks = random.int(1, 5000)
      quick.work(game, ticks)
      for (let tick = 0; tick < ticks; tick++) slow.tick(game.content.items)
      expect(quick.saved).toEqual(slow.saved)
    }
  })

  test('a hall of them catches up over several ticks, but one that is opened does so at once', async () => {
    const village = new Village()
    const ada = await village.arrive('Ada')
    const { game } = village
    const furnaces = Array.from({ length: 40 }, (_, index) => {
      const at = [40 + index, 64, 8]
      village.fill('furnace', at)
      const furnace = containerAt(game, game.island, point(at))
      furnace.slots.splice(0, 2, { item: 'raw_iron', count: 64 }, { item: 'coal', count: 9 })
      return furnace
    })
    const done = () => furnaces.filter(({ slots }) => slots[2]?.count === 64)
    await village.goTo(ada, [79, 64, 8])
    village.tick()
    game.now += 1000 * HOUR
    village.tick()
    expect(done()).toHaveLength(16)
    village.act(ada, {
      type: 'useBlock',
      hand: 'main',
      hit: { at: furnaces[39].block, face: 'up', cursor: { x: 0.5, y: 1, z: 0.5 } },
    })
    expect(done()).toContain(furnaces[39])
    village.tick(2)
    expect([done().length, furnaces[0].slots[1], village.stateAt([40, 64, 8])]).toEqual([
      40,
      { item: 'coal', count: 1 },
      expect.stringContaining('lit=false'),
    ])
  })

  test('the time for which one stood idle is not made up for', async () => {
    const village = new Village()
    village.fill('furnace', FIRE)
    await village.use(await village.arrive('Ada'), FIRE)
    const { game } = village
    const furnace = containerAt(game, game.island, point(FIRE))
    game.now += HOUR
    furnace.slots.splice(0, 2, { item: 'sand', count: 1 }, { item: 'coal', count: 1 })
    containersIn(game.island).noteChange(furnace)
    expect(village.tickUntil(() => furnace.slots[2], 300)).toBe(200)
  })
})
