import { join } from 'node:path'
import { Random } from '../../src/core/random'
import { SECOND } from '../../src/core/time'
import { killWhileStarting, MOMENTS } from './crash-moments'
import { ITEMS, ZONE } from './play/content'
import { expectRewardsOnce, Playground } from './play/playground'
import { report, sized } from './scale'

const STARTING = 'while starting'
/** Every kind of moment comes once in each round. */
const KINDS = [STARTING, ...Object.keys(MOMENTS)]
const KILLS = sized(KINDS.length, 100)
const MAX_TICKS_LOST = 5 * SECOND
/** About as many times as a start changes the folder of a new world, and of an old one. */
const CHANGES = { making: 24, opening: 6 }

const random = Random.seeded(1)
const rounds = Array.from({ length: Math.ceil(KILLS / KINDS.length) }, () => random.shuffled(KINDS))
const kills = rounds.flat().slice(0, KILLS)
const playground = new Playground(['--require', join(__dirname, 'tripwire.cjs')])
const { server } = playground
const totals = { drop: 0, guardian: 0, raid: 0, xp: 0, builder: 0, traders: 0 }
const figures = { crash_kills: 0, crash_kills_before_ready: 0, crash_worst_loss_s: 0 }

jest.setTimeout(300_000)

afterEach(() => server.kill())
afterAll(() => {
  const seen = Object.entries(totals).map(([what, total]) => [`crash_seen_${what}`, total])
  report({ ...figures, ...Object.fromEntries(seen) })
})

test('a world opens that was killed while it was being made', async () => {
  expect(await killWhileStarting(server, random.int(1, CHANGES.making))).toBe(true)
  await playground.prepare()
})

test.each(kills.map((kind, index) => [index + 1, kind]))('kill %i, %s', async (number, kind) => {
  const luck = random.fork('kill', number)
  await (kind === STARTING ? killStart(luck) : killPlay(MOMENTS[kind], luck))
  figures.crash_kills++
})

test('the world opens after the last kill, and every kind of play took place', async () => {
  await server.restart()
  await server.stop()
  playground.audit()
  expect(Object.keys(totals).filter((what) => totals[what] === 0)).toEqual([])
})

async function killStart(luck) {
  const holdings = (saved) => [saved.xpOf('Fighter'), ...Object.values(ITEMS).map((item) => saved.total(item))]
  const before = holdings(playground.saved)
  if (await killWhileStarting(server, luck.int(1, CHANGES.opening))) figures.crash_kills_before_ready++
  expect(holdings(playground.audit())).toEqual(before)
}

async function killPlay(moment, luck) {
  const shift = await playground.startShift()
  await moment(shift, luck, server)
  await server.kill()
  await shift.end()

  const saved = playground.audit()
  const rewards = shift.rewardsIn(saved)
  expectRewardsOnce(rewards)
  // Otherwise the guardian would be back at once, to give its reward again.
  if (shift.fighter.atStake !== 'guardian') expect(saved.isWaiting('Fighter', ZONE)).toBe(true)
  for (const { reward, heard } of rewards) totals[reward] += heard

  const ticksLost = shift.tick - saved.state.age
  expect(ticksLost).toBeLessThanOrEqual(MAX_TICKS_LOST)
  figures.crash_worst_loss_s = Math.max(figures.crash_worst_loss_s, ticksLost / SECOND)
  for (const bot of ['builder', 'traders']) {
    const { steps } = shift[bot]
    const due = steps.findLast(({ byTick }) => byTick < saved.state.age)?.progress ?? 0
    expect(shift[bot].progressIn(saved)).toBeGreaterThanOrEqual(due)
    totals[bot] += steps.length
  }
}
