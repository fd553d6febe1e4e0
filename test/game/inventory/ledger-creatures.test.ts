import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { MAIL } from '../../../src/engine/items/mail'
import { MOVE_TO_BOX, RELEASE } from '../../../src/game/creatures/roster'
import { MAX_CREATURES, newCreature, TEAM_SIZE } from '../../../src/game/creatures/team'
import { boxOf, creaturesOf, teamOf } from '../../../src/game/creatures/trainer'
import * as handOver from '../../../src/game/trades/hand-over'
import { TRADE_SLOTS } from '../../../src/game/trades/trade-buttons'
import { run } from '../../support/roles'
import { carried, shipped } from '../../support/testbed'
import { hotbarSlot, labelsOf, meet, openDuel, openTrade, press, send } from '../friends/support'
import { Ledger } from './ledger'
import { stack } from './support'

const HELD = shipped.items.all().find(({ held }) => held).id
const KIT = ['diamond 64', 'diamond 3', 'orb 16', `${HELD} 1`].map(stack)
const content = {
  ...shipped,
  rules: { ...shipped.rules, friends: { ...shipped.rules.friends, trade_settles_after: 2 } },
}

/** What follows each trade that is made, in turn. */
const SEQUELS = ['crash', 'logout', 'crashAfterCommit', 'nothing']

const act = (kind, weight, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), who: fc.nat(1), ...fields }),
})
const index = fc.nat(999)
const anAct = fc.oneof(
  act('offerCreature', 8, { index }),
  act('offerItem', 5, { index, button: fc.nat(1) }),
  act('click', 4, { index, mode: fc.nat(6), button: fc.constantFrom(0, 1, 2, 40) }),
  act('confirm', 2),
  act('agree', 7),
  act('cancel', 1),
  act('change', 3, { index, change: fc.constantFrom('box', 'release') }),
  act('duel', 1, { andThen: fc.constantFrom('logout', 'crash', 'forfeit') }),
  act('die', 1),
  act('logout', 1),
  act('crash', 1),
)

/**
 * Two traders, of whom Bob has a box that is all but full. Each creature is entered in the ledger by its id, and what it
 * holds as one item. The books are checked after every packet and every tick.
 */
class Market {
  private testbed
  private clients
  private readonly ledger
  /** Who had what at the last commit, and what the ledger said. */
  private saved
  private tradesMade = 0

  constructor(private readonly seen: Set<string>) {
    this.ledger = new Ledger(seen)
  }

  async run(acts) {
    const team = ['mossling 9', 'mossling 30', 'mossling 5', 'mossling 12']
    const { testbed, game, ada, bob } = await meet([team, team], content)
    Object.assign(this, { testbed, clients: [ada, bob] })
    for (const { player } of this.clients) {
      Object.assign(player.inventory.slots, KIT)
      for (const creature of teamOf(player).slice(0, 2)) creature.held = HELD
    }
    while (creaturesOf(bob.player).length < MAX_CREATURES - 1)
      boxOf(bob.player).push(newCreature(game.content.lines.get('mossling'), 3, game.content))
    for (const [thing, count] of this.holdings.flat()) this.ledger.enter('kit', thing, count)
    this.watch()
    testbed.server.save()

    for (const { kind, who, ...details } of acts) {
      await this[kind](this.clients[who], details)
      this.tick()
    }
  }

  offerCreature(client, { index }) {
    this.press(client, TRADE_SLOTS.creatures + (index % 5))
  }

  offerItem(client, { index, button }) {
    this.press(client, hotbarSlot(index % 5), { button })
  }

  click(client, { index, mode, button }) {
    this.press(client, index % 90, { mode, button })
  }

  confirm(client) {
    this.press(client, TRADE_SLOTS.confirm)
  }

  async agree(client) {
    const before = this.tradesMade
    this.tick(3)
    for (const each of this.clients) this.confirm(each)
    if (client.player.window) {
      if (labelsOf(client)[TRADE_SLOTS.confirm] === "Bob's box is full") this.seen.add('full box')
      return
    }
    if (this.tradesMade === before) return
    const andThen = SEQUELS[before % SEQUELS.length]
    this.seen.add(`trade, then ${andThen}`)
    if (andThen === 'crashAfterCommit') this.tick()
    if (andThen === 'logout') await this.logout(client)
    else if (andThen !== 'nothing') await this.crash()
  }

  cancel(client) {
    this.press(client, TRADE_SLOTS.cancel)
    this.seen.add('cancel')
  }

  /** Even to a creature that is on offer. */
  change({ player }, { index, change }) {
    const { game } = this.testbed
    const creature = teamOf(player)[index % teamOf(player).length]
    const how = { box: MOVE_TO_BOX, release: RELEASE }[change]
    if (how.objection(game, player, creature)) return
    if (how === RELEASE) this.ledger.enter('release', creature.id, -1)
    how.apply(game, player, creature)
  }

  async duel(client, { andThen }) {
    this.cancel(client)
    if (openDuel(this.testbed, ...this.clients, 50)) this.seen.add('duel')
    this.tick(6)
    if (andThen === 'forfeit') run(client, '/cs duel forfeit')
    else await this[andThen](client)
    for (const { player } of this.clients) player.lastFoughtAt = -Infinity
  }

  async die(client) {
    const at = client.player.position
    run(client, '/kill')
    send(client, 'client_command', { actionId: 'perform_respawn' })
    client.player.teleport(at)
    await this.testbed.settle()
    this.seen.add('death')
  }

  async logout(client) {
    this.testbed.leave(client)
    this.clients[this.clients.indexOf(client)] = await this.testbed.join(client.name)
  }

  /** It takes both players back to one moment, that of the last commit. */
  async crash() {
    const { holdings, counts } = this.saved
    this.testbed.restart({ how: 'crash' })
    this.clients = [await this.testbed.join('Ada'), await this.testbed.join('Bob')]
    this.ledger.counts = { ...counts }
    this.watch()
    // A move to the box changes only their order, and need not be in every commit.
    const unordered = (lists) => lists.map((list) => list.map(String).sort())
    if (!isDeepStrictEqual(unordered(this.holdings), unordered(holdings)))
      throw new Error('A crash kept only part of a commit')
    for (const [place, { player }] of this.clients.entries()) player.moveTo({ x: 0.5 + 3 * place, y: 64, z: 40.5 })
  }

  private watch() {
    const { store, game } = this.testbed
    game.events.during('traded', () => this.tradesMade++)
    const save = store.save.bind(store)
    store.save = (among) => {
      save(among)
      this.saved = { holdings: this.holdings, counts: { ...this.ledger.counts } }
    }
  }

  /** In a trade, which is opened if none is. */
  private press(client, slot, options?) {
    if (!client.player.window) openTrade(this.testbed, ...this.clients)
    if (client.player.window) press(client, slot, options)
    this.balance()
  }

  private tick(ticks = 1) {
    for (let tick = 0; tick < ticks; tick++) {
      this.testbed.tick()
      this.balance()
    }
  }

  private balance() {
    const found = new Map()
    for (const [thing, count] of this.holdings.flat()) found.set(thing, (found.get(thing) ?? 0) + count)
    const { counts } = this.ledger
    const wrong = [...found.keys(), ...Object.keys(counts)].find((thing) => found.get(thing) !== counts[thing])
    if (wrong) throw new Error(`The ledger is out: ${found.get(wrong) ?? 0} ${wrong}, not ${counts[wrong] ?? 0}`)
    for (const { player } of this.clients) {
      const [team, all] = [teamOf(player).length, creaturesOf(player).length]
      if (team < 1 || team > TEAM_SIZE || all > MAX_CREATURES) throw new Error(`${player.name} has ${team} of ${all}`)
    }
  }

  /** For each player, pairs of a thing and its count. */
  private get holdings() {
    return this.clients.map((client) => [
      ...Object.entries(carried(client, MAIL.of(client.player))),
      ...creaturesOf(client.player).flatMap(({ id, held }) => [id, ...(held ? [held] : [])].map((thing) => [thing, 1])),
    ])
  }
}

function tradeAtRandom(seen) {
  const acts = fc.noBias(fc.array(anAct, { minLength: 60, maxLength: 80 }))
  return fc.check(
    fc.asyncProperty(acts, (list) => new Market(seen).run(list)),
    { seed: 1, numRuns: 2, endOnFailure: true },
  )
}

afterEach(() => jest.restoreAllMocks())

test('whatever two traders do, no creature and nothing that it holds is lost or doubled', async () => {
  const seen = new Set<string>()
  const { errorInstance } = await tradeAtRandom(seen)
  if (errorInstance) throw errorInstance
  const trades = SEQUELS.map((andThen) => `trade, then ${andThen}`)
  expect([...seen].sort()).toEqual(['kit', 'release', 'cancel', 'death', 'duel', 'full box', ...trades].sort())
}, 60_000)

test('the ledger notices a trade that leaves a copy with the giver', async () => {
  jest.spyOn(handOver, 'handOverCreatures').mockImplementation((_, gifts) => {
    for (const { to, creatures } of gifts) boxOf(to).push(...creatures)
  })
  const { errorInstance } = await tradeAtRandom(new Set())
  expect(errorInstance?.message).toMatch(/^The ledger is out: /)
}, 60_000)
