import { Stage } from '../../support/stage'

test('one who leaves unloads their own chunks, and none of those that they shared', async () => {
  const stage = new Stage()
  const { columns } = stage.game.island
  const bob = await stage.join('Bob')
  const alone = columns.size
  const ada = await stage.join()
  await stage.say(ada, '/tp 50 64 0')
  expect(columns.size).toBeGreaterThan(alone)
  expect(columns.size).toBeLessThan(2 * alone)
  stage.leave(ada)
  await stage.settle()
  expect([columns.size, bob.packets('unload_chunk')]).toEqual([alone, []])
})
