import { blockWorkIn } from '../../../src/engine/world/block-work'
import { scheduleTick } from '../../../src/engine/world/set-block'
import { wetland } from './support'

test("one player's backlog holds up nobody else's water", async () => {
  const { land, ada, bob, testbed } = await wetland()
  const cause = { action: 'flow', by: bob.uuid }
  for (let job = 0; job < 3000; job++)
    blockWorkIn(land.game.island).add({
      queue: 'flow',
      at: { x: job % 30, y: 100 + Math.floor(job / 30), z: 0 },
      cause,
    })
  land.pour(ada, 'water', [44, 64, 4])
  testbed.tick(12)
  expect(land.row([44, 64, 4], 3)).toBe('S76')
  expect(land.waiting.length).toBeGreaterThan(1500)
})

test('a commit writes only the jobs that changed, and a kill loses none', async () => {
  const { land, bob, testbed } = await wetland()
  const { game } = land
  const cause = { action: 'test', by: bob.uuid }
  for (let job = 0; job < 3000; job++)
    scheduleTick(game, game.island, { x: job % 30, y: 100 + Math.floor(job / 30), z: 0 }, 1 + job, cause)
  land.pour(bob, 'lava', [44, 64, 4])
  testbed.tick()
  testbed.server.save()

  const save = jest.spyOn(testbed.store, 'save')
  testbed.tick(10)
  testbed.server.save()
  const pages = save.mock.calls.flatMap(([{ data }]) => data.rows).filter(({ table }) => table === 'block_jobs')
  expect(pages).toHaveLength(1)

  const { waiting } = land
  testbed.restart({ how: 'crash' })
  expect(land.waiting).toEqual(waiting)
  await land.join('Ada')
  testbed.tick(60)
  expect(land.nameAt([45, 64, 4])).toBe('lava')
})
