import { SECOND } from '../../../src/core/time'
import { propsIn } from '../../../src/engine/entities/prop'
import { spawnPoolsOf } from '../../../src/game/creatures/spawner'
import { rollLoot } from '../../../src/game/fishing/loot'
import { wageOf } from '../../../src/game/people/pay'
import { listedDeals } from '../../../src/game/people/shop/deals'
import { registry } from '../../../src/minecraft/registry'
import { carried, shipped, Testbed } from '../../support/testbed'
import { lakeside, metadataOf, onBank, spawnOf, use, WATER_LINE } from '../boats/support'

const withFishing = (changes) => ({ ...shipped, fishing: { ...shipped.fishing, ...changes } })
const QUICK = { wait: [2, 2], approach: [2, 2] }
const bobbersIn = ({ game }) => [...propsIn(game.island)]

async function angler(testbed) {
  const ada = await onBank(testbed, 'Ada', 'fishing_rod')
  const catches = []
  testbed.game.events.during('fished', (event) => catches.push(event))
  const cast = async () => {
    testbed.tick(4)
    await use(testbed, ada, { pitch: 0 })
    return bobbersIn(testbed)[0]
  }
  const fish = async () => {
    const bobber = await cast()
    expect(testbed.tickUntil(() => bobber.lure?.isBiting, 40 * SECOND)).toBeLessThan(Infinity)
    await use(testbed, ada)
    return bobber
  }
  return { ada, catches, cast, fish }
}

test('a cast, a wait, a bite, and a catch that flies to the hand', async () => {
  const testbed = lakeside()
  const { ada, catches, fish } = await angler(testbed)
  const bobber = await fish()
  expect(testbed.game.now).toBeGreaterThan(6 * SECOND)
  expect(spawnOf(ada, bobber)).toMatchObject({
    type: registry.entitiesByName.fishing_bobber.id,
    objectData: ada.entityId,
  })
  expect([metadataOf(ada, bobber), bobbersIn(testbed)]).toEqual([{ biting: true }, []])
  expect(bobber.y).toBeCloseTo(WATER_LINE, 0)
  testbed.tick(2 * SECOND)
  const [{ stack }] = catches
  expect(carried(ada)).toEqual({ fishing_rod: 1, [stack.item]: stack.count })
})

test('reeling early or late brings nothing, however often', async () => {
  const testbed = lakeside()
  const { ada, catches, cast } = await angler(testbed)
  const bobber = await cast()
  testbed.tickUntil(() => bobber.lure?.isBiting, 40 * SECOND)
  testbed.tick(2 * SECOND)
  for (let tick = 0; tick < 40 * SECOND; tick++) {
    if (tick % (tick < 100 ? 1 : 5 * SECOND) === 0) ada.send('use_item', { hand: 0, sequence: 1 })
    testbed.tick()
  }
  expect([catches, carried(ada)]).toEqual([[], { fishing_rod: 1 }])
})

test.each([
  ['puts the rod away', (_, ada) => ada.send('held_item_slot', { slotId: 1 })],
  ['goes too far', (_, { player }) => player.teleport({ x: 40.5, y: 64, z: -30 })],
  ['leaves', (testbed, ada) => testbed.leave(ada)],
])('the line is gone when the angler %s', async (_, act) => {
  const testbed = lakeside()
  const { ada, cast } = await angler(testbed)
  await cast()
  testbed.tick(SECOND)
  expect(bobbersIn(testbed)).toHaveLength(1)
  act(testbed, ada)
  testbed.tick()
  expect(bobbersIn(testbed)).toEqual([])
})

test('treasure needs open water', async () => {
  const testbed = lakeside()
  await onBank(testbed)
  const treasure = shipped.fishing.loot.get('treasure').items.map(({ item }) => item)
  const shareAt = (z) => {
    const draws = Array.from({ length: 1000 }, () => rollLoot(testbed.game, testbed.game.island, { x: 40, y: 63, z }))
    return draws.filter(({ item }) => treasure.includes(item)).length / draws.length
  }
  expect([shareAt(3), shareAt(4)]).toEqual([0, expect.closeTo(0.05, 1.3)])
})

test('the trader pays less for a catch than for a win in the easiest zone', () => {
  const sales = listedDeals(shipped).filter(({ kind }) => kind === 'sale')
  const loot = [...shipped.fishing.loot.values()].flatMap(({ items }) => items)
  const prices = loot.flatMap(({ item, count }) =>
    sales.flatMap(({ costs, gives }) => (costs.item === item ? (count * gives.count) / costs.count : [])),
  )
  expect(prices).not.toEqual([])
  expect(Math.max(...prices)).toBeLessThan(Math.min(...shipped.zones.map((zone) => wageOf(zone, shipped))))
})

describe("the zone's swimmers", () => {
  const zone = shipped.zones.find(({ id }) =>
    spawnPoolsOf(shipped)
      .get(id)
      .some(({ habitat, rarity }) => habitat === 'water' && rarity === 'common'),
  )

  async function byTheSea(doMobSpawning) {
    const testbed = new Testbed(withFishing({ ...QUICK, creature_chance: 1 }))
    const { x } = testbed.strips.middleOf(zone.id)
    testbed.fill('water', [x - 4, 60, 2], [x + 4, 63, 14])
    const scene = await angler(testbed)
    await testbed.say(scene.ada, `/tp @s ${x + 0.5} 64 0.5`)
    Object.assign(testbed.game.gamerules, { doMobSpawning })
    testbed.game.content = {
      ...testbed.game.content,
      rules: { ...shipped.rules, spawning: { ...shipped.rules.spawning, per_player: 0 } },
    }
    return { testbed, ...scene }
  }

  test('one is hauled to the bank and fights, and no second bites meanwhile', async () => {
    const { testbed, ada, catches, fish } = await byTheSea(true)
    await fish()
    const [{ creature }] = catches
    expect(spawnPoolsOf(shipped).get(zone.id)).toContain(creature.profile.line)
    expect([creature.profile.habitat, creature.target, creature.z < 4]).toEqual(['water', ada.player, true])
    expect(creature.profile.level).toBeGreaterThanOrEqual(zone.levels[0])
    expect(creature.profile.level).toBeLessThanOrEqual(zone.levels[1])
    await fish()
    expect([catches[1].creature, testbed.game.island.mobs.size]).toEqual([undefined, 1])
  })

  test('none bites while spawning is off', async () => {
    const { catches, fish } = await byTheSea(false)
    await fish()
    expect(catches).toMatchObject([{ stack: { count: expect.any(Number) } }])
  })
})
