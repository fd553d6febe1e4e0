import { loadContent } from '../../../src/game/load-content'
import { USUAL_TEAM_SIZE } from '../../../src/tools/simulate/habits'
import { SHORTCUTS } from '../../../src/tools/simulate/shortcuts'
import { simulate } from '../../../src/tools/simulate/simulation'
import { timeShortcuts } from '../../../src/tools/simulate/tours'
import { configWith } from '../../support/folders'

const content = loadContent()
const report = simulate(content, { seed: 1, trainers: 9, team: USUAL_TEAM_SIZE, tours: 3, duels: true })

test.each(report.zones)('$name takes 30-120 minutes, and its guardian stops one at the bottom of the band', (zone) => {
  expect(zone.finished).toBe(report.trainers)
  expect(zone.minutes.median).toBeGreaterThanOrEqual(30)
  expect(zone.minutes.median).toBeLessThanOrEqual(120)
  expect(zone.bouts).toBeGreaterThan(0)
  expect(zone.win_rate_at_bottom).toBeLessThan(0.15)
})

test.each(report.zones)("one who commands at the top of $name's band beats its guardian 60-90% of the time", (zone) => {
  expect(zone.win_rate_at_top).toBeGreaterThanOrEqual(0.6)
  expect(zone.win_rate_at_top).toBeLessThanOrEqual(0.9)
})

test.each(report.zones)('in $name, watching wins 25 points less often, and standing still never', (zone) => {
  expect(zone.win_rate_at_top - zone.win_rate_watching).toBeGreaterThanOrEqual(0.25)
  expect(zone.win_rate_standing).toBe(0)
})

test('no line wins over 70% of its levelled duels against all the others', () => {
  expect(report.duels.lines).toHaveLength(content.lines.size)
  expect(report.duels.lines.filter(({ win_rate }) => win_rate > 0.7)).toEqual([])
})

test.each(SHORTCUTS)('$name finishes the island, in no less than half the fair time', ({ id }) => {
  const { fair_minutes, shortcuts } = report.island
  expect(shortcuts.find((shortcut) => shortcut.id === id).minutes).toBeGreaterThanOrEqual(fair_minutes / 2)
})

test('without the rules against them, the shortcuts do halve it', () => {
  const lax = (rules) => {
    rules.battle.medicine_every = '0s'
    rules.catching.above_trainer.odds_per_level = 1
    rules.trainers.outmatched.floor = rules.guardians.outmatched.floor = 1
    rules.friends.held_back_to = 1
    rules.instances = { level: { base: 60, per_danger: 0 }, xp_rate: { raid: 1, stage: 300 }, xp_without_boss: 1 }
  }
  // No key switches off the sharing of XP, which is what stops these two.
  const exploits = SHORTCUTS.filter(({ id }) => !['cycling_the_lead', 'tagging_along'].includes(id))
  const settings = { seed: 1, trainers: 1, team: USUAL_TEAM_SIZE, tours: 1 }
  const { shortcuts } = timeShortcuts(loadContent(configWith({ 'rules.json': lax })), settings, undefined, exploits)
  expect(shortcuts.map(({ id, problems }) => [id, problems])).toEqual(
    exploits.map(({ id }) => [id, ['it takes under half the fair time']]),
  )
})

test('the first level and the first evolution come early', () => {
  expect(report.opening.minutes_to_first_level).toBeGreaterThan(0)
  expect(report.opening.minutes_to_first_level).toBeLessThan(3)
  expect(report.opening.minutes_to_first_evolution).toBeGreaterThan(0)
  expect(report.opening.minutes_to_first_evolution).toBeLessThan(15)
})
