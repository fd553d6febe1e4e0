import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { FOOTER } from '../../../src/engine/items/menus'
import { plainText } from '../../../src/minecraft/text'
import { run } from '../../support/roles'
import { mailOf } from '../../support/saved-data'
import { carried, Testbed } from '../../support/testbed'
import { press, rightClick, send } from '../friends/support'
import { visit } from '../people/support'
import { Ledger } from './ledger'
import { stack } from './support'

const KIT = ['emerald 40', 'apple 30', 'echo_shard 9', 'orb 13', ...Array(29).fill('dirt 64')].map(stack)

/** The ledger's own idea of the one quest that the kit can finish. */
const SAMPLES = { apple: -5, emerald: 5, salve: 2 }

const act = (kind, weight, fields = {}) => ({ weight, arbitrary: fc.record({ kind: fc.constant(kind), ...fields }) })
const anAct = fc.oneof(
  act('talk', 3, { to: fc.constantFrom('trader', 'warden') }),
  act('click', 20, {
    slot: fc.oneof(fc.nat(62), fc.constantFrom(0, 2, FOOTER.middle)),
    mode: fc.nat(6),
    button: fc.nat(1),
  }),
  act('die', 1),
  act('crash', 1),
)

/** A shopper with a nearly full inventory. What a button does is read off its label, as a player would. */
class Shopping {
  private readonly testbed = new Testbed()
  private readonly ledger
  private client
  private hasDelivered = false

  constructor(private readonly seen: Set<string>) {
    this.ledger = new Ledger(seen)
  }

  async run(acts) {
    this.client = await this.testbed.join()
    Object.assign(this.client.player.inventory.slots.fill(undefined), KIT)
    for (const { item, count } of KIT) this.ledger.enter('kit', item, count)
    this.testbed.server.save()
    for (const { kind, ...details } of acts) {
      await this[kind](details)
      this.testbed.tick()
      this.balance()
    }
  }

  async talk({ to }) {
    send(this.client, 'close_window', { windowId: this.client.session.windows.windowId })
    rightClick(this.client, await visit(this.testbed, this.client, to))
  }

  click({ slot, mode, button }) {
    const { client, ledger } = this
    const shown = client.player.window?.slots[slot]
    if (!shown) return
    const before = carried(client, this.elsewhere)
    press(client, slot, { mode, button })
    const after = carried(client, this.elsewhere)
    if (!shown.button || isDeepStrictEqual(before, after)) return

    const [name, price] = [shown.button.name, shown.button.lore[0]].map(plainText)
    if (name.startsWith('Samples') && !this.hasDelivered) {
      this.hasDelivered = true
      for (const [item, count] of Object.entries(SAMPLES)) ledger.enter('quest', item, count)
      return
    }
    const { item } = shown.stack
    const count = parseInt(name) || 1
    const isSale = plainText(client.player.window.title).startsWith('Sell')
    const lots = isSale ? -Math.floor((before[item] - (after[item] ?? 0)) / count) : 1
    ledger.enter(isSale ? 'sale' : 'purchase', item, lots * count)
    ledger.enter(isSale ? 'sale' : 'purchase', 'emerald', -lots * parseInt(price))
  }

  async die() {
    run(this.client, '/kill')
    send(this.client, 'client_command', { actionId: 'perform_respawn' })
    await this.testbed.settle()
    this.seen.add('death')
  }

  /** Every deal is saved at once, so a crash takes nothing out of the ledger. */
  async crash() {
    this.testbed.restart({ how: 'crash' })
    this.client = await this.testbed.join()
    this.seen.add('crash')
  }

  private get elsewhere() {
    const { game } = this.testbed
    return [...mailOf(game, [this.client]), ...[...groundItemsIn(game.island)].map((item) => item.stack)]
  }

  private balance() {
    expect(carried(this.client, this.elsewhere)).toEqual(this.ledger.counts)
  }
}

test('whatever a shopper does, items come and go only at the marked price, and a quest pays once', async () => {
  const seen = new Set<string>()
  const acts = fc.noBias(fc.array(anAct, { minLength: 80, maxLength: 100 }))
  await fc.assert(
    fc.asyncProperty(acts, (list) => new Shopping(seen).run(list)),
    { seed: 1, numRuns: 2, endOnFailure: true },
  )
  expect([...seen].sort()).toEqual(['crash', 'death', 'kit', 'purchase', 'quest', 'sale'])
}, 60_000)
