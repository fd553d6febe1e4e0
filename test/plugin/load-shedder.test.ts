import { distance } from '../../src/core/geometry'
import { MINUTE, MS_PER_TICK, SECOND } from '../../src/core/time'
import { damage } from '../../src/engine/combat/damage'
import { wildCapsIn } from '../../src/game/creatures/spawner'
import { WildCreature } from '../../src/game/creatures/wild'
import { readSettings } from '../../src/plugin/load-settings'
import { LoadShedder } from '../../src/plugin/load-shedder'
import { sheddingSchema } from '../../src/plugin/settings'
import { TickLoop } from '../../src/plugin/tick-loop'
import { Testbed } from '../support/testbed'

const FULL = { wildShare: 1, viewDistance: 10 }

/** A real loop on a clock that moves only by what each tick is said to cost, and by the waits between. */
function simulate(costOf, settings = {}) {
  let now = 0
  let timer
  jest.spyOn(performance, 'now').mockImplementation(() => now)
  jest.spyOn(globalThis, 'setTimeout').mockImplementation((run, ms) => (timer = { run, at: now + ms }))
  const changes = []
  const shedder = new LoadShedder(sheddingSchema.parse(settings), 10, (service) =>
    changes.push({ ...service, at: now }),
  )
  const server = { shedder, changes, ticks: 0, costOf }
  const loop = new TickLoop({
    receive() {},
    advance: () => (now += server.costOf(shedder.service, server.ticks++)),
    publish() {},
    onTimed: (delay) => shedder.note(delay),
    onFailure(error) {
      throw error
    },
  })
  loop.start()
  const run = (ticks) => {
    for (const until = now + ticks * MS_PER_TICK; timer.at <= until; timer.run()) now = Math.max(now, timer.at)
  }
  return Object.assign(server, { loop, run })
}

const stepsIn = (changes) => changes.map(({ wildShare, viewDistance }) => `${wildShare} ${viewDistance}`)

afterEach(() => jest.restoreAllMocks())

describe('by the clock', () => {
  test('creatures go first, then the view, and both come back in the opposite order', () => {
    const server = simulate(() => 60)
    server.run(MINUTE)
    expect(stepsIn(server.changes.splice(0))).toEqual(['0.75 10', '0.5 10', '0.25 10', '0.25 8', '0.25 6', '0.25 4'])
    expect(server.shedder.overloadedTicks).toBeGreaterThan(server.ticks - 2 * SECOND)
    server.costOf = () => 10
    server.run(25 * SECOND)
    expect(server.changes).toEqual([])
    server.run(3 * MINUTE)
    expect(stepsIn(server.changes)).toEqual(['0.25 6', '0.25 8', '0.25 10', '0.5 10', '0.75 10', '1 10'])
  })

  test('it sheds only as much as it must, and drops no tick', () => {
    const load = ({ wildShare }) => 22 + 40 * wildShare
    const [shedding, control] = [{}, { enabled: false }].map((settings) => {
      const server = simulate(load, settings)
      server.run(MINUTE)
      return server
    })
    expect(shedding.ticks).toBe(MINUTE)
    expect(shedding.shedder.service.viewDistance).toBe(10)
    expect(control.ticks).toBeLessThan(0.85 * MINUTE)
    expect(control.changes).toEqual([])
  })

  test.each([
    ['steady ticks that just fit', () => 44],
    ['a pause for garbage in every second', (_, tick) => (tick % SECOND === 0 ? 150 : 20)],
    ['one long stall', (_, tick) => (tick === 100 ? 5000 : 20)],
    ['one stall that takes seconds to catch up on', (_, tick) => (tick === 80 ? 900 : 40)],
  ])('nothing is shed for %s', (_, costOf) => {
    const server = simulate(costOf)
    server.run(MINUTE)
    expect(server.changes).toEqual([])
  })

  test('rare ticks that are long enough to lose time count, though most are quick', () => {
    const server = simulate((_, tick) => (tick % 5 === 0 ? 250 : 10))
    server.run(10 * SECOND)
    expect(server.shedder.service.wildShare).toBeLessThan(1)
  })

  test('a load that fits only when shed is tried ever more seldom', () => {
    const server = simulate(({ wildShare }) => (wildShare === 1 ? 48 : 20))
    server.run(40 * MINUTE)
    const tries = server.changes.filter(({ wildShare }) => wildShare === 1).map(({ at }) => at / 1000)
    const waits = tries.map((at, i) => Math.round((at - (tries[i - 1] ?? 0)) / 30))
    expect(waits.slice(0, 6)).toEqual([1, 2, 4, 8, 16, 16])
  })

  test('a sprint sheds nothing, and a freeze brings nothing back', () => {
    const server = simulate(() => 30)
    const onDone = jest.fn()
    server.loop.sprint(MINUTE, onDone)
    server.run(MINUTE)
    expect(onDone).toHaveBeenCalled()
    expect(server.shedder.service).toEqual(FULL)

    server.costOf = () => 48
    server.run(4 * SECOND)
    const { service } = server.shedder
    expect(service).not.toEqual(FULL)
    server.loop.isFrozen = true
    server.run(5 * MINUTE)
    expect(server.shedder.service).toBe(service)
  })

  test('with nothing to give up, as in the benchmark, it only counts', () => {
    const server = simulate(() => 60, { min_wild_share: 1, min_view_distance: 32 })
    server.run(10 * SECOND)
    expect(server.changes).toEqual([])
    expect(server.shedder.overloadedTicks).toBeGreaterThan(0)
  })
})

describe('in the game', () => {
  const judge = ({ server }, delay, ticks) => Array.from({ length: ticks }, () => server.shedder.note(delay))
  const wildIn = ({ game }) => [...game.island.mobs].filter((mob) => mob instanceof WildCreature)

  test('spare creatures leave, no more come, and the land fills again afterwards', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    await testbed.say(ada, '/gamemode creative')
    const { per_player } = testbed.game.rules.spawning
    testbed.game.gamerules.doMobSpawning = true
    expect(testbed.tickUntil(() => wildIn(testbed).length >= per_player, MINUTE)).toBeLessThan(Infinity)
    const { x, y, z } = ada.player
    const [near, shiny] = [10, 54].map((apart) => testbed.summon('baabble', 3, [x + apart, y, z]))
    shiny.profile = { ...shiny.profile, traits: { ...shiny.profile.traits, isShiny: true } }

    judge(testbed, 60, 6 * SECOND)
    testbed.tick(30 * SECOND)
    const left = wildIn(testbed).filter((mob) => distance(mob, ada.player) <= 64)
    expect(left).toEqual(expect.arrayContaining([near, shiny]))
    expect(left.length).toBeLessThanOrEqual(per_player / 2)
    const summary = 'Shedding load: wild creatures at 25% of their caps, view distance 5 of 5'
    expect(await testbed.say(ada, '/cs status')).toContain(summary)
    expect(testbed.log).toContain(summary)

    judge(testbed, 5, 2 * MINUTE)
    expect(await testbed.say(ada, '/cs status')).toContain('Shedding nothing')
    expect(testbed.tickUntil(() => wildIn(testbed).length >= per_player, MINUTE)).toBeLessThan(Infinity)
  })

  test('a far creature stays if it is rare, or if a player has weakened it', async () => {
    const testbed = new Testbed()
    const { game } = testbed
    const { player } = await testbed.join()
    const lineOf = (wanted) => [...game.content.lines.values()].find((l) => l.rarity === wanted && l.habitat === 'land')
    const [spare, weakened, ...rare] = ['common', 'common', 'rare', 'very_rare'].map((rarity) =>
      testbed.summon(lineOf(rarity).id, 20, [player.x, player.y, player.z + 50]),
    )
    damage(game, weakened, weakened.maxHealth / 2, { type: 'player_attack', attacker: player })
    testbed.tick()
    expect([weakened.target, weakened.health < weakened.maxHealth]).toEqual([undefined, true])
    game.gamerules.doMobSpawning = true
    wildCapsIn(game).share = 0
    testbed.tick(5 * SECOND)
    expect([spare.isAlive, wildIn(testbed).map(({ id }) => id)]).toEqual([
      false,
      [weakened, ...rare].map(({ id }) => id),
    ])
  })

  test('clients are told of the view distance, and get their chunks back', async () => {
    const testbed = new Testbed()
    const ada = await testbed.join()
    const chunksOf = async ({ session }) => {
      for (let round = 0; round < 6; round++) await testbed.settle()
      return session.chunks.sent.size
    }
    const full = await chunksOf(ada)
    judge(testbed, 60, 8 * SECOND)
    const bob = await testbed.join('Bob')
    expect(bob.packets('login')[0].viewDistance).toBe(4)
    expect(await chunksOf(bob)).toBeLessThan(full)

    judge(testbed, 5, 30 * SECOND)
    expect(await chunksOf(bob)).toBe(full)
    expect(ada.packets('update_view_distance')).toEqual([{ viewDistance: 4 }, { viewDistance: 5 }])
    expect(bob.packets('update_view_distance')).toEqual([{ viewDistance: 5 }])
  })
})

test('a share can be set in the environment', () => {
  const withShare = (text) => readSettings('none', {}, { COBBLESURVIVAL_SHEDDING_MIN_WILD_SHARE: text })
  expect(withShare('0.5').shedding.min_wild_share).toBe(0.5)
  expect(() => withShare('half')).toThrow('COBBLESURVIVAL_SHEDDING_MIN_WILD_SHARE')
})
