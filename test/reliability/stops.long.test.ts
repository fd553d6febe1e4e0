import { Random } from '../../src/core/random'
import { SECOND } from '../../src/core/time'
import { expectRewardsOnce, Playground } from './play/playground'
import { report, sized } from './scale'

const playground = new Playground()
const { server } = playground

const STOPS = {
  SIGINT: () => server.stop('SIGINT'),
  SIGTERM: () => server.stop('SIGTERM'),
  '/stop': ({ testers }) => server.stop(() => testers[0].bot.chat('/stop')),
}
const stops = Array.from({ length: sized(1, 2) }, () => Object.keys(STOPS)).flat()
const random = Random.seeded(1)

jest.setTimeout(300_000)

beforeAll(() => playground.prepare())
afterEach(() => server.kill())
afterAll(() => report({ stops: stops.length }))

test.each(stops)('%s loses nothing that a player saw, in the middle of a fight, a trade or a raid', async (how) => {
  const shift = await playground.startShift()
  const { fighter, looter, builder, traders } = shift
  shift.begin([fighter, builder, traders])
  await shift.during(looter.loot())
  await shift.during(fighter.tester.until('rewards', () => fighter.heard('drop') && fighter.heard('guardian')))
  await shift.firstSteps()
  await shift.passTicks(random.int(SECOND / 2, 2 * SECOND))
  const { finds } = looter
  await STOPS[how](shift)
  await shift.end()

  const saved = playground.audit()
  expect(server.exit).toBe('code 0')
  expect(saved.state.age).toBeGreaterThanOrEqual(shift.tick)
  expectRewardsOnce(fighter.rewardsIn(saved))
  expect(finds).toBeGreaterThan(0)
  expect(looter.rewardIn(saved).saved).toBe(finds)
  for (const bot of [builder, traders]) expect(bot.progressIn(saved)).toBeGreaterThanOrEqual(bot.steps.at(-1).progress)
})
