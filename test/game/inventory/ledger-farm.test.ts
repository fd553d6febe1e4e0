import { setImmediate } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { sumOf } from '../../../src/core/collections'
import { SECOND } from '../../../src/core/time'
import { Belongings } from '../../../src/game/history/belongings'
import { historyIn } from '../../../src/game/history/history'
import { JOBS } from '../../../src/game/history/jobs'
import { LOSSES } from '../../../src/game/history/losses'
import { Wetland } from '../fluids/support'
import { point } from '../history/support'

const NAMES = ['Ada', 'Bob']
const row = (y, z) => [40, 41, 42, 43, 44, 45].map((x) => [x, y, z])
const [TRENCH, FIELD, PATH] = [row(63, 0), row(64, 10), row(64, 13)]
const FIRE = [54, 64, -6]

const act = (kind, weight, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), who: fc.nat(1), index: fc.nat(999), ...fields }),
})
const anAct = fc.oneof(
  act('pour', 5, { fluid: fc.constantFrom('lava', 'lava', 'water') }),
  act('flood', 1),
  act('scoop', 6),
  act('quarry', 3),
  act('harvest', 1),
  act('cook', 3),
  act('collect', 3),
  act('handOver', 3, { item: fc.constantFrom('lava_bucket', 'obsidian', 'wheat', 'beef') }),
  act('wait', 5, { ticks: fc.constantFrom(5, 40, 40, 10 * SECOND) }),
  act('rollback', 2, { reach: fc.constantFrom('3m', '10m', '9h') }),
  act('undo', 1),
  act('restart', 1, { how: fc.constantFrom('crash', 'crash', 'stop') }),
)

/** Two players with buckets, by a trench of lava, a ripe field and a campfire. Nothing grows, so nothing is made. */
class Play {
  readonly land = new Wetland()
  players

  constructor(private readonly seen: Set<string>) {}

  async start() {
    const { land } = this
    const { testbed } = land
    testbed.fill('air', TRENCH[0], TRENCH[5])
    testbed.fill('lava', TRENCH[0], TRENCH[2])
    testbed.fill('farmland', [40, 63, 10], [45, 63, 10])
    testbed.fill('wheat[age=7]', FIELD[0], FIELD[5])
    testbed.fill('campfire[lit=true]', FIRE)
    land.game.gamerules.randomTickSpeed = 0
    await this.join()
    for (const player of this.players) {
      player.inventory.slots.fill(undefined)
      for (const item of ['lava_bucket', 'water_bucket', 'water_bucket']) land.give(player, item)
      for (const item of ['bucket', 'beef']) land.give(player, item, 16)
    }
    testbed.server.save()
  }

  async do({ kind, who, ...details }) {
    this.land.pass(1)
    await this[kind](this.players[who], details)
    this.land.testbed.tick()
  }

  /** Never over a source, which that would destroy. */
  pour(player, { index, fluid }) {
    for (const at of this.pick(TRENCH, /^air|level=[1-9]/, index)) this.useBucket(player, `${fluid}_bucket`, at)
  }

  flood(player, { index }) {
    for (const at of this.pick(PATH, /^air/, index)) this.useBucket(player, 'water_bucket', at)
  }

  scoop(player, { index }) {
    for (const at of this.pick([...TRENCH, ...PATH], /level=0/, index)) this.useBucket(player, 'bucket', at)
  }

  quarry(player, { index }) {
    for (const at of this.pick(TRENCH, /obsidian|stone/, index)) this.land.dig(player, at)
    this.collect(player)
  }

  harvest(player, { index }) {
    for (const at of this.pick(FIELD, /^wheat/, index)) this.land.dig(player, at)
  }

  cook(player) {
    this.land.click(player, FIRE, { item: 'beef' })
  }

  collect(player) {
    this.land.collect(player)
  }

  /** Out of a rollback's reach. */
  handOver(player, { item }) {
    const other = this.players.find((each) => each !== player)
    this.land.throw(player, item)
    this.collect(other)
  }

  async wait(_, { ticks }) {
    await setImmediate()
    this.land.testbed.tick(ticks)
  }

  async rollback({ name }, { reach }) {
    await this.land.run(`cs rollback ${name} ${reach}`)
  }

  async undo() {
    await this.land.run('cs undo')
  }

  async restart(_, { how }) {
    if (this.land.waiting.length > 0) this.seen.add(`${how} in a flow`)
    if (this.land.contentsOf(FIRE).beef) this.seen.add(`${how} at the fire`)
    this.land.testbed.restart({ how })
    await this.join()
  }

  /** All that anyone has, could take from the land, or has lost and a rollback could bring back. */
  get books() {
    const { land, players } = this
    const held = [land.ground, land.contentsOf(FIRE), ...players.map((each) => land.ownedBy(each))]
    const count = (...items) =>
      sumOf(items, (item) => {
        if (held.some((counts) => counts[item])) this.seen.add(item)
        const lost = sumOf(players, (each) => LOSSES.of(each)[item]?.count ?? 0)
        return lost + sumOf(held, (counts) => counts[item] ?? 0)
      })
    const standing = (places, states) =>
      places.filter((at) => states.test(land.stateAt(at)) && !historyIn(land.game).spent.has(point(at))).length
    return {
      buckets: count('bucket', 'water_bucket', 'lava_bucket'),
      lava: count('lava_bucket', 'obsidian') + standing(TRENCH, /lava.level=0|obsidian/),
      wheat: count('wheat') + standing(FIELD, /^wheat/),
      beef: count('beef', 'cooked_beef'),
    }
  }

  private async join() {
    this.players = await this.land.join(...NAMES)
    this.land.game.events.during('blockChanged', ({ cause }) => this.seen.add(cause.action))
  }

  private useBucket(player, item, at) {
    const { inventory } = player
    const slot = inventory.slots.findIndex((stack) => stack?.item === item)
    if (slot < 0) return
    inventory.swap(0, slot)
    this.land.useBucket(player, item, at)
  }

  private pick(places, states, index) {
    const found = places.filter((at) => states.test(this.land.stateAt(at)))
    return found.length > 0 ? [found[index % found.length]] : []
  }
}

function balanceAtRandom(seen) {
  const acts = fc.noBias(fc.array(anAct, { minLength: 120, maxLength: 140 }))
  const property = fc.asyncProperty(acts, async (list) => {
    const play = new Play(seen)
    await play.start()
    const { books } = play
    for (const each of list) {
      await play.do(each)
      if (!isDeepStrictEqual(play.books, books))
        throw new Error(`The ledger is out after ${JSON.stringify([each, play.books, books])}`)
    }
    if (JOBS.of(play.land.game).some(({ outcome }) => outcome.spent > 0)) seen.add('spent')
  })
  return fc.check(property, { seed: 1, numRuns: 3, endOnFailure: true })
}

afterEach(() => jest.restoreAllMocks())

test('buckets, floods, harvests and campfires make and lose nothing, through rollbacks, undos and kills', async () => {
  const seen = new Set<string>()
  const { errorInstance } = await balanceAtRandom(seen)
  if (errorInstance) throw errorInstance
  const changes = ['pour', 'scoop', 'harden', 'wash', 'rollback', 'undo', 'spent']
  const kills = ['crash in a flow', 'crash at the fire']
  expect([...seen]).toEqual(expect.arrayContaining([...changes, ...kills, 'obsidian', 'wheat', 'cooked_beef']))
}, 60_000)

test('the ledger notices lava or a crop that comes back without being paid for', async () => {
  jest.spyOn(Belongings.prototype, 'takeAll').mockReturnValue(true)
  expect((await balanceAtRandom(new Set())).errorInstance?.message).toMatch(/^The ledger is out/)
}, 60_000)
