import { SECOND } from '../../../src/core/time'
import { tryMove } from '../../../src/game/creatures/battle'
import { profileOfMember } from '../../../src/game/creatures/team'
import { teamOf } from '../../../src/game/creatures/trainer'
import { sidebarFor } from '../../../src/game/guide/sidebar'
import { plainText } from '../../../src/minecraft/text'
import { shipped } from '../../support/testbed'
import { KEY, scene } from './support'

const rowsOf = ({ testbed, ada }) => sidebarFor(testbed.game, ada.player).rows.map(plainText)

function chooseMoves({ testbed, out }) {
  out().creature.moves = ['bump', 'singe', 'smoulder', 'brace']
  out().profile = profileOfMember(testbed.game, out().creature)
}

test('the legend marks the attacks that suit the foe in view, and those that do not', async () => {
  const here = await scene()
  chooseMoves(here)
  here.pressF()
  const keysAgainst = (types) => {
    here.foe.profile = { ...here.foe.profile, types }
    return rowsOf(here).filter((row) => /^[1-3] /.test(row))
  }
  expect(keysAgainst(['grass'])).toEqual(['1 Bump', '2 Singe ▲', '3 Smoulder'])
  expect(keysAgainst(['water'])).toEqual(['1 Bump', '2 Singe ▼', '3 Smoulder'])
  expect(keysAgainst(['fire'])).toEqual(['1 Bump', '2 Singe ▼', '3 Smoulder ✖'])
  here.press(KEY.swap)
  expect([keysAgainst(['fire']), keysAgainst(['grass'])]).toEqual([['1 Frillotl 100% ▲'], ['1 Frillotl 100%']])
})

test('the legend says who has fainted, and why nothing can be aimed at from the camp', async () => {
  const here = await scene()
  Object.assign(teamOf(here.ada.player)[1], { fainted: true, health: 0 })
  here.pressF()
  here.press(KEY.swap)
  expect(rowsOf(here)).toContain('1 Frillotl fainted')
  await here.testbed.say(here.ada, '/tp 0.5 64 0.5')
  expect(rowsOf(here)).toContain('No fights in the camp')
})

test('a trainer is told once which keys would save their creature from a circle', async () => {
  const here = await scene()
  const { testbed, foe, pressF, press, out } = here
  chooseMoves(here)
  pressF()
  press(KEY.recall)
  testbed.tickUntil(() => out().gapTo(foe) < 1.5, 10 * SECOND)
  const hints = jest.spyOn(testbed.game, 'actionBar')
  const warningsOfTremor = () => {
    hints.mockClear()
    Object.assign(foe, { target: out(), cast: undefined, nextCastAt: 0 }).readyAt.clear()
    expect(tryMove(testbed.game, foe, shipped.moves.get('tremor'), out())).toBe(true)
    testbed.tick(5)
    return hints.mock.calls.map(([, ...text]) => plainText(text))
  }
  expect(warningsOfTremor()).toEqual(['Look out!  4 Brace  5 Call back'])
  press(4)
  expect(warningsOfTremor()).toEqual(['Look out!  5 Call back'])
})

test('the sidebar says how near the first of the team is to waking', async () => {
  const here = await scene()
  const resting = () => rowsOf(here).filter((row) => row.includes('rests'))
  Object.assign(here.out().creature, { fainted: true, health: 0 })
  expect(rowsOf(here)).toContain('Scorchbrush fainted')
  here.testbed.tick(shipped.rules.trainers.team_rest / 2)
  expect(resting()).toEqual([expect.stringMatching(/^Scorchbrush rests: (49|50)%$/)])
  here.testbed.tick(shipped.rules.trainers.team_rest / 2 + 2 * SECOND)
  expect(resting()).toEqual([])
})

test('a trainer is told when an order has come to nothing', async () => {
  const { testbed, foe, pressF, press, out, attacks } = await scene()
  const hints = jest.spyOn(testbed.game, 'actionBar')
  out().mover.goTo = () => {}
  pressF()
  const [{ move, key }] = attacks()
  press(key)
  testbed.tick(shipped.rules.orders.heeds_for + SECOND)
  expect(hints.mock.calls.map(([, ...text]) => plainText(text))).toEqual([
    `Scorchbrush could not use ${move.name} on ${foe.name}`,
  ])
})

test('the legend says that a creature is waiting, until it is sent in', async () => {
  const here = await scene()
  here.pressF()
  const waitsAfterKey = () => {
    here.press(KEY.recall)
    here.testbed.tick(SECOND)
    return rowsOf(here).includes('It waits behind you')
  }
  expect([waitsAfterKey(), waitsAfterKey(), waitsAfterKey()]).toEqual([false, true, false])
})
