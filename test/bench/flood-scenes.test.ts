import { floodScenes } from '../../src/bench/flood-scenes'
import { Testbed } from '../support/testbed'

async function pourFromTheSky(prepare?) {
  const testbed = new Testbed()
  await testbed.join('Ada')
  prepare?.(testbed.game)
  return floodScenes(() => testbed.server).pourFromTheSky({ middle: { x: 8, y: 190, z: 8 }, side: 1 })
}

test('pours that go nowhere fail the benchmark, and do not pass as quick', async () => {
  const stopFlows = ({ events }) => events.before('fluidFlow', ({ cancel }) => cancel())
  await expect(pourFromTheSky(stopFlows)).rejects.toThrow('Not every pour has fallen')
})

test('pours that fall are watched to their end', async () => {
  expect((await pourFromTheSky()).blocksChanged).toBeGreaterThan(4 * 100)
})
