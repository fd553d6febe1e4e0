import { makeClaim } from '../../../src/game/claims/property'
import { guardiansIn } from '../../../src/game/guardians/posts'
import { historyIn } from '../../../src/game/history/history'
import { shipped } from '../../support/testbed'
import { wetland } from './support'

const DRY = '.'.repeat(17)

test('nothing flows into a claim, after a logout and a restart, or when its owner builds at the border', async () => {
  const { land, ada, bob, testbed } = await wetland(shipped)
  makeClaim(land.game, ada, { minX: 46, maxX: 60, minZ: -7, maxZ: 8 })
  testbed.fill('torch', [46, 64, 0])
  testbed.fill('lava', [46, 64, 1])
  testbed.fill('stone', [46, 64, 2], [47, 64, 2])
  land.pour(bob, 'water', [47, 64, -3])
  expect(land.nameAt([47, 64, -3])).toBe('air')
  land.useBucket(bob, 'water_bucket', [44, 64, 0])
  land.leave(bob)
  testbed.restart()
  await land.join('Ada')
  land.rest()
  expect([land.row([42, 64, 0], 6), land.nameAt([46, 64, 1])]).toEqual(['67S7#.', 'lava'])

  land.set('stone', [46, 65, 1], ada)
  land.set('stone', [45, 65, 0], ada)
  testbed.tick(10)
  expect([land.nameAt([46, 64, 0]), land.nameAt([46, 64, 1])]).toEqual(['torch', 'lava'])
})

test('nothing flows into the camp', async () => {
  const { land, bob } = await wetland()
  const { x, z } = land.game.island.spawn
  const edge = Math.floor(x) + land.game.rules.trainers.camp_radius
  land.pour(bob, 'water', [edge, 64, Math.floor(z)])
  land.rest()
  expect(land.row([edge - 2, 64, Math.floor(z)], 5)).toBe('..S76')
})

test("nothing falls on a guardian's ground from above", async () => {
  const { land, bob, testbed } = await wetland()
  const { spot } = guardiansIn(land.game).posts.find(({ zone, spot }) => !zone.cave && spot.y >= 64)
  const [x, y, z] = [spot.x, spot.y, spot.z].map(Math.floor)
  bob.teleport({ x, y: y + 30, z })
  bob.gameMode = 'spectator'
  await testbed.settle()
  land.set('water', [x, y + 14, z], bob)
  land.rest()
  const edge = y + land.game.rules.guardians.notice_distance
  expect([edge, edge - 1, y].map((height) => land.nameAt([x, height, z]))).toEqual(['water', 'air', 'air'])
})

test('history names who poured and what it washed away, in two entries, and a rollback undoes it all', async () => {
  const { land, bob, testbed } = await wetland()
  testbed.fill('torch', [47, 64, 4])
  testbed.fill('stone', [44, 64, 4], [44, 70, 4])
  land.pour(bob, 'water', [44, 71, 4])
  land.rest()
  expect([historyIn(land.game).log.lastId, land.ground]).toEqual([2, { torch: 1 }])
  const lines = (await land.run('cs history block 47 64 4')).join('\n')
  expect(lines).toMatch(/Bob washed away Torch.*It flows from 44 71 4.*Bob poured Water at 44 71 4/s)

  await land.run('cs rollback Bob 1h')
  land.rest()
  expect([land.row([36, 64, 4], 17), land.ground, land.ownedBy(bob)]).toEqual([
    '........#..#.....',
    {},
    { water_bucket: 1 },
  ])
  await land.run('cs undo 1')
  land.rest()
  expect([land.nameAt([47, 64, 4]), land.ownedBy(bob)]).toEqual(['water', { bucket: 1, torch: 1 }])
})

test('a rollback stops a flood that is still on its way, and takes back the sources that it made', async () => {
  const { land, bob, testbed } = await wetland()
  testbed.fill('poppy', [36, 64, 5], [52, 64, 5])
  for (const x of [43, 45]) land.pour(bob, 'water', [x, 64, 4])
  testbed.tick(22)
  expect(land.row([43, 64, 4], 3)).toBe('SSS')
  await land.run('cs rollback Bob 1h')
  land.rest()
  expect([land.row([36, 64, 4], 17), land.row([36, 64, 5], 17), land.ground]).toEqual([DRY, '#'.repeat(17), {}])
})

test('a rollback mends a breached sea floor, and the cave under it dries', async () => {
  const { land, bob, testbed } = await wetland()
  testbed.fill('water', [42, 64, 2], [46, 64, 6])
  testbed.fill('air', [36, 61, 4], [52, 62, 4])
  land.dig(bob, [44, 63, 4])
  testbed.tick(60)
  expect(land.row([42, 61, 4], 5)).toBe('67|76')
  await land.run('cs rollback Bob 1h')
  testbed.tick(20)
  expect([land.row([36, 61, 4], 17), land.row([43, 63, 4], 3)]).toEqual([DRY, '###'])
})

test('lava that a rollback puts back without finding its bucket fills no second one', async () => {
  const { land, ada, bob, testbed } = await wetland()
  testbed.fill('lava', [44, 63, 4])
  for (const player of [ada, bob]) land.give(player, 'bucket')
  land.useBucket(bob, 'bucket', [44, 63, 4])
  bob.inventory.slots.fill(undefined)
  await land.run('cs rollback Bob 1h')
  expect([land.nameAt([44, 63, 4]), land.ownedBy(bob)]).toEqual(['lava', {}])
  land.useBucket(ada, 'bucket', [44, 63, 4])
  expect([land.nameAt([44, 63, 4]), land.ownedBy(ada)]).toEqual(['air', { bucket: 1 }])
})

test('obsidian that a rollback could not find does not come back as lava to fill a bucket', async () => {
  const { land, ada, bob, testbed } = await wetland()
  testbed.fill('lava', [44, 63, 4])
  land.pour(bob, 'water', [45, 64, 4])
  land.rest()
  land.useBucket(bob, 'bucket', [45, 64, 4])
  land.rest()
  land.dig(bob, [44, 63, 4])
  land.collect(ada)
  await land.run('cs rollback Bob 1h')
  expect(land.nameAt([44, 63, 4])).toBe('lava')
  land.give(ada, 'bucket')
  land.useBucket(ada, 'bucket', [44, 63, 4])
  expect(land.ownedBy(ada)).toEqual({ obsidian: 1, bucket: 1 })
})

test('a rollback takes away poured water that kelp has grown into', async () => {
  const { land, bob, testbed } = await wetland()
  testbed.fill('air', [44, 61, 4], [44, 63, 4])
  land.pour(bob, 'water', [44, 61, 4])
  land.build(bob, 'kelp', [44, 61, 4])
  land.set('water', [44, 62, 4], bob)
  land.game.gamerules.randomTickSpeed = 4096
  expect(testbed.tickUntil(() => land.nameAt([44, 62, 4]) === 'kelp', 400)).toBeLessThan(Infinity)
  await land.run('cs rollback Bob 1h')
  land.rest()
  expect([61, 62].map((y) => land.nameAt([44, y, 4]))).toEqual(['air', 'air'])
})
