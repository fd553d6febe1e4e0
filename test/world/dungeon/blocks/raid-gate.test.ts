import { blockName } from '../../../../src/minecraft/block-states'
import { Explorer, grid } from '../../island/support'

test('the camp has one lodestone, at eye height in the raid gate, a level walk from the start', () => {
  const world = new Explorer(1)
  const { start } = world.island
  const lodestones = grid(16, 1)
    .flatMap(({ x, z }) => Array.from({ length: 12 }, (_, i) => ({ x, y: start.y - 2 + i, z })))
    .filter(({ x, y, z }) => blockName(world.block(x, y, z)) === 'lodestone')
  expect(lodestones).toHaveLength(1)
  const [{ x, y, z }] = lodestones
  expect(y).toBe(start.y + 1)
  expect(Math.hypot(x - start.x, z - start.z)).toBeLessThan(12)
  const isGoal = (at) => at.x === x && at.z === z - 1
  expect(
    world.walk(start, { isGoal, cost: () => 0, mayEnter: (at) => at.y === start.y && Math.hypot(at.x, at.z) < 12 }),
  ).toBeDefined()
  for (let south = 0; south < 14; south++) expect(world.canStand(start.x, start.y, start.z + south)).toBe(true)
})
