import { proveIsland } from '../../src/tools/island-proof/proof'
import { shipped } from '../support/testbed'

test('on a real island, all that a player needs can be walked to, and no walk is empty for long', () => {
  const { faults, goals, gap } = proveIsland(1, shipped)
  expect(faults).toEqual([])
  expect(goals).toBeGreaterThan(shipped.zones.length)
  expect(gap.blocks).toBeLessThanOrEqual(150)
}, 300_000)
