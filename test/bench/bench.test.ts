import { overRuns } from '../../src/bench/figures'
import { observe } from '../../src/bench/usage'

test('a slow server is watched until it has run enough ticks', async () => {
  let ticks = -12
  const usage = async () => ({ ticks: (ticks += 12), cpuMs: 900 * ticks })
  expect(await observe(usage, [], 1, 30)).toMatchObject({ ticks: 36, cpuMs: 900 })
})

test.each([
  [[20], { tps: 20 }],
  [[20, 9, 12], { tps: 12, tps_min: 9, tps_max: 20 }],
  [[20, 12], { tps: 16, tps_min: 12, tps_max: 20 }],
])('runs that gave %j are reported as %j', async (results, figures) => {
  const left = [...results]
  expect(await overRuns(results.length, () => ({ tps: left.pop() }))).toEqual(figures)
})
