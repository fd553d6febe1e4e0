import { setImmediate } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { propsIn } from '../../../src/engine/entities/prop'
import { ENDER_CHEST } from '../../../src/engine/items/ender-chest'
import { Belongings } from '../../../src/game/history/belongings'
import { historyIn } from '../../../src/game/history/history'
import { currentJob, JOBS } from '../../../src/game/history/jobs'
import { LOSSES } from '../../../src/game/history/losses'
import { openWorld, Plot, point, total } from '../history/support'

const NAMES = ['Ada', 'Bob', 'Cy']
const BLOCKS = [
  'diamond_block',
  'oak_slab',
  'sand',
  'sand',
  'torch',
  'oak_door',
  'chest',
  'barrel',
  'oak_fence',
  'oak_sign',
  'lever',
]
const FRAMES = ['item_frame', 'glow_item_frame']
const ENDER = [44, 64, 5]
const LOOT = ['diamond', 'diamond_block', 'sand']
const [ORE, CHEST] = [
  [40, 64, 8],
  [42, 64, 8],
]
const SPOTS = [40, 41, 42].flatMap((x) => [8, 9].flatMap((z) => [64, 65].map((y) => [x, y, z])))
/** A door that stands on the upper layer reaches a third. */
const PLOT = [...SPOTS, ...SPOTS.filter(([, y]) => y === 65).map(([x, , z]) => [x, 66, z])]

const act = (kind, weight, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), who: fc.nat(2), ...fields }),
})
const [index, loot] = [fc.nat(999), fc.constantFrom(...LOOT)]
const DEEDS = [
  act('place', 12, { index, item: fc.constantFrom(...BLOCKS) }),
  act('dig', 5, { index }),
  act('move', 7, { index, item: loot, way: fc.constantFrom('put', 'take') }),
  act('topple', 3, { index }),
  act('use', 1, { index }),
  act('hang', 4, { index, item: fc.constantFrom(...FRAMES), face: fc.constantFrom('up', 'east', 'south') }),
  act('handle', 6, { index, item: loot, click: fc.constantFrom('interact', 'interact', 'attack') }),
  act('stash', 2, { item: loot, way: fc.constantFrom('put', 'take') }),
  act('throw', 2, { item: fc.constantFrom(...LOOT, ...BLOCKS) }),
  act('collect', 3, { most: fc.integer({ min: 1, max: 4 }) }),
  act('expire', 1),
]
const OVERSIGHT = [
  act('rollback', 3, { reach: fc.constantFrom('3m', '10m', '9h', '9h 0 41 0 8', '9h 1 40 0 8') }),
  act('undo', 2, { index }),
  act('wait', 5),
  act('killedRollback', 1),
  act('restart', 1, { how: fc.constantFrom('crash', 'stop') }),
]

/** Chance seldom brings this about: Cy makes off with the ore and the frame that Bob broke, and Bob hides a theft. */
const FENCED_LOOT = [
  { kind: 'hang', who: 0, index: 0, item: 'item_frame', face: 'up' },
  { kind: 'handle', who: 0, index: 0, item: 'diamond_block', click: 'interact' },
  { kind: 'throw', who: 1, item: 'diamond' },
  { kind: 'dig', who: 1, index: 0 },
  { kind: 'collect', who: 2, most: Infinity },
  { kind: 'killedRollback', who: 1 },
  { kind: 'move', who: 1, index: 0, item: 'diamond', way: 'take' },
  { kind: 'stash', who: 1, item: 'diamond', way: 'put' },
  { kind: 'killedRollback', who: 1 },
  { kind: 'undo', who: 1, index: 1 },
]

/** Three players on a small plot, where no item is ever made or used up. A rollback goes on while they act. */
class Play {
  readonly plot = new Plot(openWorld({ undone_per_tick: 3 }))
  players

  constructor(private readonly seen = new Set()) {}

  async start() {
    const { plot } = this
    plot.testbed.fill('diamond_ore', ORE)
    plot.testbed.fill('ender_chest', ENDER)
    this.players = await plot.join(...NAMES)
    for (const player of this.players) {
      player.inventory.slots.fill(undefined)
      for (const item of [...BLOCKS, ...LOOT, ...FRAMES]) plot.give(player, item, 2)
    }
    plot.place(this.players[0], 'chest', CHEST)
    plot.move(this.players[0], 'put', 'diamond', CHEST)
    plot.testbed.server.save()
  }

  async do({ kind, who, ...details }) {
    this.plot.pass(1)
    await this[kind](this.players[who], details)
    this.plot.testbed.tick()
  }

  place(player, { index, item }) {
    this.plot.place(player, item, SPOTS[index % SPOTS.length])
  }

  dig(player, { index }) {
    for (const at of this.pick(/^(?!air)/, index)) this.plot.dig(player, at)
  }

  /** Digs the block under some sand, and does not wait for it to land. */
  topple(player, { index }) {
    const [x, , z] = SPOTS[index % SPOTS.length]
    for (const y of [63, 64]) this.plot.place(player, y === 63 ? 'diamond_block' : 'sand', [x, y, z])
    this.plot.dig(player, [x, 64, z])
    this.plot.testbed.tick(3)
    if (this.falling.length > 0) this.seen.add('falling sand')
  }

  move(player, { index, item, way }) {
    for (const at of this.pick(/chest|barrel/, index)) this.plot.move(player, way, item, at)
  }

  use(player, { index }) {
    for (const at of this.pick(/door/, index)) this.plot.use(player, at)
  }

  hang(player, { index, item, face }) {
    player.isSneaking = true
    for (const at of this.pick(/^(?!air)/, index)) this.plot.click(player, at, { item, face })
    player.isSneaking = false
  }

  handle(player, { index, item, click }) {
    const { frames } = this.plot
    if (frames.length > 0) this.plot.handle(player, click, frames[index % frames.length], item)
    if (frames.some(({ state }) => state.held)) this.seen.add('a full frame')
  }

  stash(player, { item, way }) {
    this.plot.move(player, way, item, ENDER)
    if (ENDER_CHEST.of(player).some(Boolean)) this.seen.add('a full ender chest')
  }

  throw(player, { item }) {
    this.plot.throw(player, item)
  }

  collect(player, { most }) {
    this.plot.collect(player, most)
  }

  expire() {
    this.plot.letExpire()
  }

  rollback({ name }, { reach }) {
    this.plot.testbed.server.runConsoleLine(`cs rollback ${name} ${reach}`)
  }

  async killedRollback(player) {
    this.rollback(player, { reach: '9h' })
    this.plot.testbed.tick()
    await this.restart(player, { how: 'crash' })
  }

  undo(_, { index }) {
    const rollbacks = JOBS.of(this.plot.game)
      .filter(({ kind }) => kind === 'rollback')
      .slice(-3)
    if (rollbacks.length > 0)
      this.plot.testbed.server.runConsoleLine(`cs undo ${rollbacks[index % rollbacks.length].id}`)
  }

  async wait() {
    await setImmediate()
    this.plot.testbed.tick(5)
  }

  /** Any rollback goes on for a little while with everyone offline. */
  async restart(_, { how }) {
    if (currentJob(this.plot.game)) this.seen.add(`${how} in a rollback`)
    this.plot.testbed.restart({ how })
    for (let round = 0; round < 3; round++) await this.wait()
    this.players = await this.plot.join(...NAMES)
  }

  /** Every item that anyone has, could dig out, or has lost and a rollback could bring back. */
  get books() {
    const { plot } = this
    const asStacks = (counts) => Object.entries(counts).map(([item, count]) => ({ item, count }))
    const held = [
      plot.ground,
      ...this.players.map((each) => plot.ownedBy(each)),
      ...PLOT.map((at) => plot.contentsOf(at)),
    ]
    const lost = this.players.flatMap((each) => Object.entries(LOSSES.of(each)))
    const hung = plot.frames.flatMap(({ type, state: { held } }) =>
      [type, held?.item].map((item) => item && { item, count: 1 }),
    )
    const built = PLOT.filter((at) => !historyIn(plot.game).spent.has(point(at))).map((at) => worthOf(plot.stateAt(at)))
    return total([
      ...held.flatMap(asStacks),
      ...lost.map(([item, { count }]) => ({ item, count })),
      ...built,
      ...hung,
      ...this.falling.map(({ state }) => (state.isSpent ? undefined : worthOf(state.block))),
    ])
  }

  get falling() {
    return [...propsIn(this.plot.game.island)].filter(({ type }) => type === 'falling_block')
  }

  /** Until all that is loose has landed. */
  rest() {
    this.plot.testbed.tick(30)
  }

  get scene() {
    const { plot } = this
    const frames = Object.fromEntries(
      plot.frames.map(({ block, state }) => [JSON.stringify([block, state.facing]), state]),
    )
    return { blocks: PLOT.map((at) => plot.stateAt(at)), contents: PLOT.map((at) => plot.contentsOf(at)), frames }
  }

  private pick(names, index) {
    const found = PLOT.filter((at) => names.test(this.plot.nameAt(at)))
    return found.length > 0 ? [found[index % found.length]] : []
  }
}

/** The ledger's own idea of what a block drops. */
function worthOf(state) {
  if (state === 'air' || state.includes('half=upper')) return undefined
  return { item: state.split('[')[0].replace(/_ore|_wall/, ''), count: state.includes('type=double') ? 2 : 1 }
}

function balanceAtRandom(seen) {
  const acts = fc.noBias(fc.array(fc.oneof(...DEEDS, ...OVERSIGHT), { minLength: 150, maxLength: 180 }))
  const property = fc.asyncProperty(acts, async (list) => {
    const play = new Play(seen)
    await play.start()
    const { plot, books } = play
    const balance = (after) => {
      if (isDeepStrictEqual(play.books, books)) return
      throw new Error(`The ledger is out after ${JSON.stringify([after, play.books, books])}`)
    }
    for (const each of list) {
      await play.do(each)
      balance(each)
    }
    await plot.finish()
    play.rest()
    // Digging it all up shows that the blocks were worth what the ledger took them for.
    for (const at of PLOT.toSorted((a, b) => b[1] - a[1])) plot.dig(play.players[0], at)
    expect(play.scene.blocks).toEqual(PLOT.map(() => 'air'))
    balance('the end')
    for (const { kind, outcome } of JOBS.of(plot.game))
      for (const key of ['blocks', 'items', 'spent', 'kept']) if (outcome[key] > 0) seen.add(`${kind} ${key}`)
  })
  return fc.check(property, { seed: 1, numRuns: 4, examples: [[FENCED_LOOT]], endOnFailure: true })
}

afterEach(() => jest.restoreAllMocks())

test('through rollbacks, undos and kills, no item is made or lost', async () => {
  const seen = new Set()
  const { errorInstance } = await balanceAtRandom(seen)
  if (errorInstance) throw errorInstance
  const outcomes = ['blocks', 'items', 'spent', 'kept'].map((key) => `rollback ${key}`)
  const places = ['a full frame', 'a full ender chest', 'falling sand']
  expect([...seen]).toEqual(
    expect.arrayContaining([...outcomes, ...places, 'undo blocks', 'undo items', 'crash in a rollback']),
  )
}, 60_000)

test('the ledger notices a block that comes back without being paid for', async () => {
  jest.spyOn(Belongings.prototype, 'takeAll').mockReturnValue(true)
  expect((await balanceAtRandom(new Set())).errorInstance?.message).toMatch(/^The ledger is out/)
}, 60_000)

test('whatever one player does alone, a rollback puts it all back, and an undo does it all again', async () => {
  const deeds = fc.noBias(fc.array(fc.oneof(...DEEDS), { minLength: 30, maxLength: 40 }))
  const property = fc.asyncProperty(deeds, deeds, async (building, griefing) => {
    const play = new Play()
    await play.start()
    const { plot } = play
    for (const each of building) await play.do({ ...each, who: 0 })
    play.rest()
    plot.letExpire()
    const [built, owned] = [play.scene, plot.ownedBy(play.players[0])]
    for (const each of griefing) await play.do({ ...each, who: 1 })
    play.rest()
    const griefed = play.scene
    expect(griefed).not.toEqual(built)
    expect(await plot.run('cs rollback Bob 9h')).toHaveLength(2)
    expect([play.scene, plot.ownedBy(play.players[0])]).toEqual([built, owned])
    await plot.run('cs undo')
    expect(play.scene).toEqual(griefed)
  })
  await fc.assert(property, { seed: 1, numRuns: 4, endOnFailure: true })
}, 60_000)
