import fc from 'fast-check'
import { blockOf, isSamePoint, offset } from '../../../src/core/geometry'
import { SECOND } from '../../../src/core/time'
import { GroundItem } from '../../../src/engine/items/ground-item'
import { hasOpenWay } from '../../../src/engine/world/reach'
import { BED } from '../../../src/game/survival/beds'
import { AIR, blockState } from '../../../src/minecraft/block-states'
import { gateBlocks } from '../../../src/world/dungeon/blocks/fixtures'
import { buildingSite } from '../../support/building'
import { raid } from '../../support/raiding'
import { carried, hit } from '../../support/testbed'

const INSIDE = [43, 64, 8]
const WALL = [42, 64, 8]

/** A cell of one by two blocks, three blocks from the player. `open` takes its front wall away. */
async function cell(wall = 'stone') {
  const site = await buildingSite()
  site.testbed.fill(wall, [42, 64, 7], [45, 66, 9])
  site.testbed.fill('air', INSIDE, [44, 65, 8])
  return { ...site, open: () => site.testbed.fill('air', WALL, [42, 65, 8]) }
}

test.each(['chest', 'furnace', 'crafting_table', 'lodestone', 'oak_trapdoor', 'red_bed[part=head]'])(
  '%s works only once no wall is between',
  async (block) => {
    const { testbed, player, use, stateAt, open } = await cell('glass')
    testbed.fill(block, INSIDE)
    const before = stateAt(INSIDE)
    const works = () => {
      use(INSIDE, 'west')
      return Boolean(player.window ?? BED.of(player).head) || stateAt(INSIDE) !== before
    }
    expect(works()).toBe(false)
    open()
    expect(works()).toBe(true)
  },
)

test('a shut door keeps a hand from a chest, and an open one does not', async () => {
  const { testbed, player, use } = await cell()
  testbed.fill('chest', INSIDE)
  testbed.fill('oak_door[facing=east,half=lower]', WALL)
  testbed.fill('oak_door[facing=east,half=upper]', [42, 65, 8])
  use(INSIDE)
  expect(player.window?.title).toBeUndefined()
  use(WALL)
  use(INSIDE)
  expect(player.window?.title).toBe('Chest')
})

test.each(['dirt', 'torch'])('%s is dug only once no wall is between', async (block) => {
  const { testbed, dig, open } = await cell()
  testbed.fill(block, INSIDE)
  expect(dig(INSIDE, 2 * SECOND)).toBe(Infinity)
  open()
  expect(dig(INSIDE, 2 * SECOND)).toBeLessThan(2 * SECOND)
})

test('a lagging client may tunnel, with each dig behind the last', async () => {
  const { testbed, sendDig, nameAt } = await cell('dirt')
  testbed.fill('dirt', INSIDE)
  for (const at of [WALL, INSIDE]) for (const status of [0, 2]) sendDig(status, at)
  testbed.tick(2 * SECOND)
  expect([WALL, INSIDE].map(nameAt)).toEqual(['air', 'air'])
})

test('nothing is built on the far side of a wall', async () => {
  const { place, nameAt, loot } = await cell()
  place('dirt', WALL, 'east')
  place('dirt', [43, 63, 8], 'up')
  expect([nameAt(INSIDE), loot()]).toEqual(['air', { dirt: 1 }])
})

test('a bed whose foot pokes out under a wall is no way in', async () => {
  const { testbed, player, use } = await cell()
  testbed.fill('red_bed[facing=east,part=foot]', WALL)
  testbed.fill('red_bed[facing=east,part=head]', INSIDE)
  testbed.game.hour = 18_000
  use(WALL)
  expect([player.x, BED.of(player).head]).toEqual([40.5, undefined])
})

test('no blow lands through a wall', async () => {
  const { testbed, ada, open } = await cell()
  const sheep = testbed.summon('baabble', 5, [43.6, 64, 8.5])
  sheep.think = () => {}
  const lands = () => {
    hit(ada, sheep)
    testbed.tick()
    return sheep.health < sheep.profile.maxHealth
  }
  expect(lands()).toBe(false)
  open()
  expect(lands()).toBe(true)
})

test('an item is not picked up through the seam between two walls', async () => {
  const { testbed, ada } = await buildingSite()
  const { game } = testbed
  testbed.fill('stone', [41, 64, 8], [41, 66, 8])
  testbed.fill('stone', [40, 64, 9], [40, 66, 9])
  new GroundItem(game, game.island, { x: 41.3, y: 64, z: 9.3 }, { item: 'orb', count: 1 })
  testbed.tick(5)
  expect(carried(ada)).toEqual({})
  testbed.fill('air', [41, 64, 8])
  testbed.tick()
  expect(carried(ada)).toEqual({ orb: 1 })
})

test('from nowhere outside a shut vault is there a way to its chest, and through the open gate there is', async () => {
  const { ada, floor } = await raid()
  const { block } = floor.chests.find((each) => !floor.chestsInTheOpen.includes(each)).chest
  const [west, north, east, south] = floor.plan.map.vault.box.map((tile, i) => 2 * tile + (i < 2 ? -1 : 2))
  const hasWay = () => {
    for (let x = west; x <= east; x++) {
      for (let z = north; z <= south; z++) {
        ada.player.moveTo({ x: x + 0.5, y: block.y, z: z + 0.5 })
        if (([west, east].includes(x) || [north, south].includes(z)) && hasOpenWay(ada.player, block)) return true
      }
    }
    return false
  }
  expect(hasWay()).toBe(false)
  for (const bars of gateBlocks(floor.plan)) floor.world.writeBlock(bars, AIR)
  expect(hasWay()).toBe(true)
})

test('whatever a line of sight meets first is in reach, among any blocks', () => {
  const STONE = blockState('stone')
  const within = (most) => fc.integer({ min: -100 * most, max: 100 * most }).map((n) => n / 100)
  const step = fc.integer({ min: -3, max: 3 })
  const rubble = fc.array(fc.record({ x: step, y: step, z: step }), { minLength: 60, maxLength: 120 })
  let hits = 0
  const check = (blocks, aim) => {
    const eyes = { x: 0.3141, y: 0.2718, z: 0.5772 }
    const isStone = (at) => !isSamePoint(at, blockOf(eyes)) && blocks.some((block) => isSamePoint(block, at))
    const world = { blockHolding: (at) => (isStone(at) ? STONE : AIR) }
    const sight = Array.from({ length: 2000 }, (_, i) => blockOf(offset(eyes, ...aim.map((n) => (n * i) / 2000))))
    const seen = sight.find(isStone)
    if (!seen) return true
    hits++
    return hasOpenWay({ ...eyes, eyes, world }, seen)
  }
  fc.assert(fc.property(rubble, fc.tuple(within(4), within(4), within(4)), check), { seed: 1, numRuns: 150 })
  expect(hits).toBeGreaterThan(50)
})
