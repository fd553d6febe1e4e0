import { loadContent } from '../../../src/content/content'
import { USUAL_TEAM_SIZE } from '../../../src/tools/simulate/habits'
import { simulate } from '../../../src/tools/simulate/simulation'

const content = loadContent()
const report = simulate(content, { seed: 1, trainers: 9, team: USUAL_TEAM_SIZE })
const [start, ...later] = report.zones

test.each(report.zones)('$name takes 30-120 minutes, and its guardian stops one at the bottom of the band', (zone) => {
  expect(zone.finished).toBe(report.trainers)
  expect(zone.minutes.median).toBeGreaterThanOrEqual(30)
  expect(zone.minutes.median).toBeLessThanOrEqual(120)
  expect(zone.bouts).toBeGreaterThan(0)
  expect(zone.win_rate_at_bottom).toBeLessThan(0.15)
})

test.each(later)("one at the top of $name's band beats its guardian 50-85% of the time", (zone) => {
  expect(zone.win_rate_at_top).toBeGreaterThanOrEqual(0.5)
  expect(zone.win_rate_at_top).toBeLessThanOrEqual(0.85)
})

// A lone starter must be able to beat the first guardian, so a whole team beats it more often than the others.
test.each(content.starters.lines)('a team led by %s usually beats the first guardian', (starter) => {
  expect(start.win_rate_at_top_by_starter[starter]).toBeGreaterThanOrEqual(0.5)
})

test('the first level and the first evolution come early', () => {
  expect(report.opening.minutes_to_first_level).toBeGreaterThan(0)
  expect(report.opening.minutes_to_first_level).toBeLessThan(3)
  expect(report.opening.minutes_to_first_evolution).toBeGreaterThan(0)
  expect(report.opening.minutes_to_first_evolution).toBeLessThan(15)
})
