import { HOUR } from '../../../src/core/time'
import { historyIn } from '../../../src/game/history/history'
import { CHEST } from '../claims/support'
import { cells, farm } from './support'

/** Ada's claim runs from x 53 to 67, and z -7 to 7. */
async function neighbours() {
  const { land, ada } = await farm()
  const bob = await land.arrive('Bob')
  await land.place(ada, 'chest', CHEST)
  return { land, ada, bob }
}

async function jumpOn(land, client, [x, y, z]) {
  client.player.teleport({ x: x + 0.5, y: y + 3, z: z + 0.5 })
  await land.settle()
  client.send('position', { x: x + 0.5, y: y + 15 / 16, z: z + 0.5, onGround: true })
  land.tick(3)
}

test('a stranger can neither till, trample, pick nor feed in a claim', async () => {
  const { land, ada, bob } = await neighbours()
  const [soil, crop, bush, lawn] = [
    [56, 63, 4],
    [56, 64, 4],
    [58, 64, 4],
    [62, 63, 4],
  ]
  land.game.gamerules.randomTickSpeed = 0
  land.put('farmland', soil)
  land.put('wheat', crop)
  land.put('sweet_berry_bush[age=3]', bush)
  await land.apply(bob, 'iron_hoe', lawn)
  await land.use(bob, bush)
  await jumpOn(land, bob, soil)
  expect(await land.apply(bob, 'bone_meal', crop)).toBe(1)
  expect([land.nameAt(lawn), land.ageAt(bush), land.ageAt(crop)]).toEqual(['grass_block', 3, 0])

  await jumpOn(land, ada, soil)
  expect([land.nameAt(soil), land.nameAt(crop), ada.player.y]).toEqual(['dirt', 'air', 64])
})

test('a tree or a fruit stops at a claim, and replaces nothing that was built', async () => {
  const { land } = await neighbours()
  land.put('birch_sapling', [52, 64, 0])
  land.put('glass', [51, 64, -1], [51, 75, -1])
  land.put('farmland', [52, 63, 6])
  land.put('pumpkin_stem', [52, 64, 6])
  for (const [x, z] of [
    [51, 6],
    [52, 5],
    [52, 7],
  ])
    land.put('torch', [x, 64, z])
  land.put('birch_sapling', [49, 64, 12])
  land.put('glass', [49, 66, 12])
  land.pass(50 * HOUR)
  expect([land.nameAt([52, 64, 0]), land.nameAt([49, 64, 12])]).toEqual(['birch_log', 'birch_sapling'])
  expect([land.ageAt([52, 64, 6]), land.count('glass', [51, 64, -1], [51, 75, -1])]).toEqual([7, 12])
  expect(cells([53, 64, -4], [56, 76, 7]).filter((at) => land.nameAt(at) !== 'air')).toEqual([])
})

test('growth is not in the history, and a rollback takes away what a player planted, however it has grown', async () => {
  const { land, ada } = await farm()
  land.put('water', [50, 63, 5])
  await land.apply(ada, 'iron_hoe', [52, 63, 4])
  await land.apply(ada, 'wheat_seeds', [52, 63, 4])
  await land.place(ada, 'sugar_cane', [50, 64, 4])
  const newestId = () => historyIn(land.game).log.newest?.id
  land.server.save()
  land.pass(20 * HOUR)
  expect([land.ageAt([52, 64, 4]), land.nameAt([50, 66, 4]), newestId()]).toEqual([7, 'sugar_cane', undefined])

  await land.place(ada, 'birch_sapling', [56, 64, 4])
  land.pass(20 * HOUR)
  expect(land.nameAt([56, 64, 4])).toBe('birch_log')
  await land.goTo(ada, CHEST)
  land.server.runConsoleLine('cs rollback Ada 1h')
  await land.settle()
  land.tick(60)
  expect(cells([49, 64, 0], [60, 76, 8]).filter((at) => land.nameAt(at) !== 'air')).toEqual([])
  expect(land.nameAt([52, 63, 4])).toBe('grass_block')
})

test('what a stranger grows at the border knocks down nothing in a claim, even after a restart', async () => {
  const { land, ada, bob } = await neighbours()
  land.put('sand', [53, 63, 4])
  await land.place(ada, 'cactus', [53, 64, 4])
  for (const at of [
    [50, 64, 4],
    [51, 64, 3],
    [51, 64, 5],
  ])
    land.put('glass', at)
  await land.apply(bob, 'iron_hoe', [51, 63, 4])
  await land.apply(bob, 'pumpkin_seeds', [51, 63, 4])
  land.restart()
  await land.arrive('Bob')
  land.pass(50 * HOUR)
  land.tick(10)
  expect([land.nameAt([52, 64, 4]), land.nameAt([53, 64, 4])]).toEqual(['pumpkin', 'cactus'])
})

test('what a friend planted in a claim goes on growing when they are no longer trusted', async () => {
  const { land, ada, bob } = await neighbours()
  await land.say(ada, '/cs trust Bob')
  await land.apply(bob, 'iron_hoe', [56, 63, 4])
  await land.apply(bob, 'wheat_seeds', [56, 63, 4])
  await land.say(ada, '/cs untrust Bob')
  land.pass(50 * HOUR)
  expect(land.ageAt([56, 64, 4])).toBe(7)
})

test('nobody tramples a field in the camp, where nobody could till it again', async () => {
  const { land, ada } = await farm()
  land.put('farmland', [4, 63, 4])
  await jumpOn(land, ada, [4, 63, 4])
  expect(land.nameAt([4, 63, 4])).toBe('farmland')
})
