import fc from 'fast-check'
import { MINUTE, SECOND } from '../../../src/core/time'
import { StageMachine } from '../../../src/game/waves/stage-machine'

const RULES = { countdown: 1, most_enemies: 150, longest_hold: MINUTE, boss_entrance: 2 * SECOND }
const EVENTS = 'battleBegan specialWaveCame miniBossCame miniBossFell bossCalled bossCame bossFell won lost'.split(' ')

const event = (role, start, more = {}) =>
  Object.freeze({ role, name: role, start: start * SECOND, end: Infinity, every: SECOND, pack: 1, ...more })

const scheduleOf = (events, length = 5 * MINUTE) =>
  Object.freeze({
    length,
    creeps: Object.freeze(events.filter(({ role }) => role === 'creep')),
    specials: Object.freeze(events.filter(({ role }) => role !== 'creep')),
  })

/** A machine whose battle has just begun, on a field that only keeps count. */
class Trial {
  readonly spawned = []
  readonly heard = []
  readonly machine
  alive = []

  constructor(schedule, rules = {}) {
    this.machine = new StageMachine(schedule, { ...RULES, ...rules }, this)
    for (const name of EVENTS) this.machine.events.on(name, () => this.heard.push(name))
    this.machine.events.on('bossCalled', () => this.kill(() => true))
    this.machine.tick()
  }

  get standing() {
    return this.alive.length
  }

  spawn(event) {
    const enemy = { event, at: this.machine.clock, isAlive: true }
    this.spawned.push(enemy)
    this.alive.push(enemy)
    return enemy
  }

  kill(isChosen) {
    for (const enemy of this.alive.filter(isChosen)) enemy.isAlive = false
    this.alive = this.alive.filter(({ isAlive }) => isAlive)
    return this
  }

  run(seconds) {
    for (let tick = 0; tick < seconds * SECOND; tick++) this.machine.tick()
    return this
  }

  /** The seconds on the clock at which they came. */
  times(role) {
    return this.spawned.filter(({ event }) => event.role === role).map(({ at }) => at / SECOND)
  }
}

const trial = (...events) => new Trial(scheduleOf(events))
const inRole = (role) => (enemy) => enemy.event.role === role
const TENS = { every: 10 * SECOND }

test('nothing comes during the countdown', () => {
  const run = new Trial(scheduleOf([event('creep', 0)]), { countdown: 5 * SECOND }).run(4)
  expect([run.machine.state, run.machine.clock, run.spawned]).toEqual(['countdown', 0, []])
  expect(run.run(1).heard).toEqual(['battleBegan'])
})

test.each(['creep', 'wave'])('a %s event spawns a pack at each interval, inside its window', (role) => {
  const run = trial(event(role, 5, { end: 12 * SECOND, every: 3 * SECOND, pack: 2 })).run(30)
  expect(run.times(role)).toEqual([5, 5, 8, 8, 11, 11])
  expect(run.heard.slice(1)).toEqual(role === 'wave' ? ['specialWaveCame'] : [])
})

describe('a mini-boss', () => {
  const held = () => trial(event('creep', 0, TENS), event('wave', 0, TENS), event('mini_boss', 15)).run(35)

  test('is announced, comes once, and holds back creeps but not specials, for 60 s at most', () => {
    const run = held().run(55)
    expect(run.heard.filter((name) => name === 'miniBossCame')).toHaveLength(1)
    expect([run.times('mini_boss'), run.times('creep')]).toEqual([[15], [0, 10, 75, 85]])
    expect(run.times('wave')).toHaveLength(9)
  })

  test("releases them as soon as it is gone, and another's death does not", () => {
    const run = held().kill((enemy) => !inRole('mini_boss')(enemy))
    expect(run.run(5).times('creep')).toEqual([0, 10])
    expect(run.kill(inRole('mini_boss')).run(1).times('creep')).toEqual([0, 10, 40])
    expect(run.heard.at(-1)).toBe('miniBossFell')
  })

  test("with another, holds until both are gone or the later one's time is up", () => {
    const two = () => trial(event('creep', 10, TENS), event('mini_boss', 0), event('mini_boss', 30)).run(40)
    expect(two().run(51).times('creep')).toEqual([90])
    const run = two().kill(({ at }) => at === 0)
    expect(run.run(10).kill(inRole('mini_boss')).run(1).times('creep')).toEqual([50])
  })
})

describe('a boss', () => {
  test('stops the timers, ends any hold, and comes after its entrance. After it, the creeps start afresh', () => {
    const slow = { every: 100 * SECOND }
    const run = trial(event('creep', 0, slow), event('wave', 0, slow), event('mini_boss', 5), event('boss', 10)).run(11)
    expect([run.machine.state, run.machine.areCreepsHeld, run.times('boss')]).toEqual(['boss_fight', false, []])
    run.run(200)
    expect([run.machine.state, run.machine.clock / SECOND, run.alive.length]).toEqual(['boss_fight', 10, 1])
    run.kill(inRole('boss')).run(20)
    expect([run.machine.state, run.times('creep'), run.times('wave'), run.times('boss')]).toEqual([
      'battle',
      [0, 10],
      [0],
      [10],
    ])
    expect(run.heard.slice(-3)).toEqual(['bossCalled', 'bossCame', 'bossFell'])
  })

  test('must be dead, and the time up, for a win', () => {
    const early = trial(event('boss', 10)).run(20).kill(inRole('boss')).run(289)
    const last = trial(event('boss', 300)).run(400)
    expect([early.machine.state, last.machine.state]).toEqual(['battle', 'boss_fight'])
    for (const run of [early.run(2), last.kill(inRole('boss')).run(1)])
      expect(run.heard.slice(-2)).toEqual(['bossFell', 'won'])
  })
})

test('a stage that is lost spawns no more, and an endless one is never won', () => {
  const run = new Trial(scheduleOf([event('creep', 0, TENS)], Infinity)).run(1000)
  run.machine.lose()
  run.machine.lose()
  expect([run.run(60).heard, run.spawned.length]).toEqual([['battleBegan', 'lost'], 100])
})

test('150 enemies stand at most, and a mini-boss gets the first free place', () => {
  const run = trial(event('creep', 0, { pack: 40 }), event('mini_boss', 20)).run(30)
  expect([run.standing, run.times('mini_boss')]).toEqual([150, []])
  run.kill((_, index) => index === 0).run(1)
  expect([run.standing, run.times('mini_boss')]).toEqual([150, [30]])
})

describe('whatever the schedule, and whoever dies when', () => {
  const LENGTH = 150
  const anyEvent = fc
    .record({
      role: fc.constantFrom('creep', 'wave', 'mini_boss', 'mini_boss', 'boss'),
      start: fc.integer({ min: 0, max: LENGTH }),
      lasts: fc.integer({ min: 0, max: LENGTH }),
      every: fc.integer({ min: SECOND, max: 20 * SECOND }),
    })
    .map(({ role, start, lasts, every }) => event(role, start, { end: (start + lasts) * SECOND, every }))
  /** Due on every tick, so that any tick of battle without one is a hold. */
  const probe = event('creep', 0, { every: 1 })
  const schedules = fc
    .array(anyEvent, { maxLength: 8 })
    .map((events) => scheduleOf([probe, ...events], LENGTH * SECOND))
  /** How many ticks each enemy lives, in the order in which they come. */
  const lives = fc.array(fc.integer({ min: 1, max: 100 * SECOND }), { minLength: 1, maxLength: 8, size: 'max' })
  const OPTIONS = { seed: 6, numRuns: 40 }

  /** Yields after each tick, with whether it was one of battle in which the creeps did not come. */
  function* play(run, spans) {
    let count = 0
    for (let tick = 0; !run.machine.isOver; tick++) {
      const [before, clock] = [run.spawned.length, run.machine.clock]
      run.kill(({ diesAt }) => tick >= diesAt)
      run.machine.tick()
      const news = run.spawned.slice(before)
      for (const enemy of news) enemy.diesAt = enemy.event === probe ? tick : tick + spans[count++ % spans.length]
      yield { clock, wasHeld: run.machine.clock > clock && !news.some(({ event }) => event === probe) }
    }
  }
  const start = (schedule) => new Trial(schedule, { most_enemies: Infinity })
  const story = ({ spawned, heard }) => JSON.stringify([heard, spawned.map(({ event, at }) => [event.role, at])])

  test('creeps are held exactly while a mini-boss lives that came under 60 s ago, and a boss fires once', () => {
    let ticksHeld = 0
    const holds = fc.property(schedules, lives, (schedule, spans) => {
      const run = start(schedule)
      let last = 0
      for (const { clock, wasHeld } of play(run, spans)) {
        const hasCause = run.alive.some(({ event, at }) => event.role === 'mini_boss' && clock - at < MINUTE)
        if (run.machine.clock > last && wasHeld !== hasCause) return false
        last = run.machine.clock
        ticksHeld += Number(wasHeld)
      }
      const comings = (role) =>
        schedule.specials
          .filter((event) => event.role === role)
          .map((event) => run.spawned.filter((enemy) => enemy.event === event).length)
      return (
        comings('boss').every((count) => count === 1) &&
        comings('mini_boss').every((count) => count <= 1) &&
        run.spawned.every(({ event, at }) => at >= event.start && at <= event.end)
      )
    })
    fc.assert(holds, OPTIONS)
    expect(ticksHeld).toBeGreaterThan(10 * MINUTE)
  })

  test('a second run, or two at once, start clean', () => {
    const clean = fc.property(schedules, lives, fc.nat(LENGTH * SECOND), (schedule, spans, headStart) => {
      const runs = [start(schedule), start(schedule), start(schedule)]
      const [alone, ahead, behind] = runs.map((run) => play(run, spans))
      while (!alone.next().done);
      for (let tick = 0; tick < headStart; tick++) ahead.next()
      while (!behind.next().done) ahead.next()
      return new Set(runs.map(story)).size === 1
    })
    fc.assert(clean, { ...OPTIONS, numRuns: 15 })
  })
})
