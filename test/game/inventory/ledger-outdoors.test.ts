import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { offset } from '../../../src/core/geometry'
import { MINUTE, SECOND } from '../../../src/core/time'
import { propsIn } from '../../../src/engine/entities/prop'
import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { missilesIn } from '../../../src/game/ranged/missile'
import { dummy, letGo, press } from '../../support/fighting'
import { run } from '../../support/roles'
import { mailOf } from '../../support/saved-data'
import { shipped } from '../../support/testbed'
import { BANK, boatsOf, lakeside } from '../boats/support'
import { Ledger } from './ledger'
import { stack } from './support'

const KIT = ['bow', 'crossbow', 'trident', 'snowball 16', 'fishing_rod', 'oak_boat', 'oak_boat', 'oak_boat', 'arrow 30']
const ARROWS_LAST = 3 * SECOND
const content = {
  ...shipped,
  fishing: { ...shipped.fishing, wait: [2, 2], approach: [2, 2], creature_chance: 0 },
  rules: {
    ...shipped.rules,
    boats: { ...shipped.rules.boats, per_player: 2 },
    fighting: { ...shipped.rules.fighting, missiles_last: ARROWS_LAST },
    trainers: { ...shipped.rules.trainers, dropped_items_last: 60 * MINUTE },
  },
}

const act = (kind, weight, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), who: fc.nat(1), index: fc.nat(99), ...fields }),
})
const anAct = fc.oneof(
  act('shoot', 8, { weapon: fc.constantFrom('bow', 'crossbow', 'trident', 'snowball'), isAtCow: fc.boolean() }),
  act('launch', 5),
  act('board', 2),
  act('punch', 2),
  act('fish', 2),
  act('fetch', 5),
  act('die', 1),
  act('relog', 1),
  act('restart', 2, { how: fc.constantFrom('stop', 'crash', 'crash') }),
)

/** Two players by a lake. What lies in the world is counted there, and not where it is saved. */
class Outing {
  private readonly testbed = lakeside(content)
  private readonly ledger
  private readonly clients = []
  private lastSaved
  private wasSaved = false

  constructor(private readonly seen: Set<string>) {
    this.ledger = new Ledger(seen)
  }

  async run(acts) {
    await this.start()
    for (const { player } of this.clients) {
      Object.assign(player.inventory.slots.fill(undefined), KIT.map(stack))
      for (const { item, count } of KIT.map(stack)) this.ledger.enter('kit', item, count)
    }
    this.testbed.game.saves.commitSoon()
    this.tick()
    for (const { kind, who, ...details } of acts) {
      await this[kind](this.clients[who], details)
      this.tick()
    }
  }

  shoot(client, { weapon, isAtCow }) {
    if (!this.ready(client, weapon, isAtCow ? { yaw: 180, pitch: 10 } : { yaw: -100, pitch: 20 })) return
    press(client)
    if (weapon === 'snowball') return this.ledger.enter('throwing', weapon, -1)
    this.tick(26)
    letGo(client)
    this.tick()
    if (client.player.inventory.held?.loaded) this.seen.add('loaded')
  }

  launch(client, { index }) {
    if (this.ready(client, 'oak_boat', { yaw: index - 50, pitch: 25 }, (index % 9) - 4)) press(client)
  }

  board(client, { index }) {
    this.clickBoat(client, index, 0)
    if (client.player.ride) this.seen.add('ride')
  }

  punch(client, { index }) {
    const before = boatsOf(this.testbed).length
    for (let punch = 0; punch < 6; punch++) this.clickBoat(client, index, 1)
    if (boatsOf(this.testbed).length < before) this.seen.add('wreck')
  }

  fish(client) {
    if (!this.ready(client, 'fishing_rod', { yaw: 0, pitch: 10 })) return
    const isBiting = () => [...propsIn(client.player.world)].some(({ lure }) => lure?.isBiting)
    press(client)
    for (let tick = 0; tick < 2 * SECOND && !isBiting(); tick++) this.tick()
    press(client)
  }

  fetch({ player }, { index }) {
    const lying = [...missilesIn(this.testbed.game), ...groundItemsIn(player.world)]
    if (lying.length > 0) player.teleport(lying[index % lying.length].position)
    this.tick(SECOND)
  }

  die(client) {
    run(client, '/kill')
    client.send('client_command', { actionId: 'perform_respawn' })
    this.seen.add('death')
    this.tick(2)
    return this.testbed.settle()
  }

  async relog(client) {
    this.testbed.leave(client)
    this.clients[this.clients.indexOf(client)] = await this.testbed.join(client.name)
    this.seen.add('relog')
  }

  /** A crash takes the whole world back to one moment, that of the last save. */
  async restart(_, { how }) {
    if (missilesIn(this.testbed.game).size > 0 && boatsOf(this.testbed).length > 0) this.seen.add(how)
    this.testbed.restart({ how })
    if (how === 'crash') this.ledger.counts = { ...this.lastSaved }
    await this.start()
  }

  private async start() {
    const { testbed, ledger, seen } = this
    const { store, game } = testbed
    const save = store.save.bind(store)
    store.save = (all) => {
      this.wasSaved = true
      save(all)
    }
    game.events.during('fished', ({ stack: { item, count } }) => ledger.enter('fishing', item, count))
    game.events.during('collected', ({ entity, by }) => seen.add(by === entity.shooter ? 'pick-up' : 'find'))
    game.events.during('damaged', ({ source }) => source.type === 'arrow' && ledger.enter('hitting', 'arrow', -1))
    for (const [index, name] of ['Ada', 'Bob'].entries()) {
      this.clients[index] = await testbed.join(name)
      this.clients[index].player.teleport(BANK)
    }
    await testbed.settle()
  }

  /** Returns whether they have one. */
  private ready(client, item, look, along = 0) {
    const { player } = client
    const slot = player.inventory.slots.findIndex((held) => held?.item === item)
    if (slot < 0 || slot > 8) return false
    for (const mob of [...player.world.mobs]) mob.remove()
    dummy(this.testbed, [BANK.x, BANK.y, BANK.z - 3]).mover.knockBack = () => {}
    player.teleport(offset(BANK, along, 0, 0), look)
    client.send('held_item_slot', { slotId: slot })
    this.tick(4)
    return true
  }

  private clickBoat(client, index, mouse) {
    const boats = boatsOf(this.testbed)
    const boat = boats[index % boats.length]
    if (!boat) return
    client.player.teleport(boat.deck)
    client.send('use_entity', { target: boat.id, mouse, hand: 0 })
    this.tick()
  }

  private tick(ticks = 1) {
    const { testbed, ledger } = this
    const { game } = testbed
    for (let tick = 0; tick < ticks; tick++) {
      for (const { type, expiresAt } of missilesIn(game))
        if (type === 'arrow' && expiresAt === game.now + 1) ledger.enter('despawning', 'arrow', -1)
      testbed.tick()
      this.balance()
    }
  }

  private balance() {
    const { testbed, clients, ledger } = this
    const { game } = testbed
    const stacks = [
      ...clients.flatMap(({ player: { inventory } }) => inventory.slots.filter(Boolean)),
      ...mailOf(game, clients),
      ...[...groundItemsIn(game.island)].map((item) => item.stack),
    ]
    const singles = [
      ...stacks.flatMap(({ loaded }) => loaded ?? []),
      ...boatsOf(testbed).map(({ item }) => item),
      ...[...missilesIn(game)].map(({ type }) => type).filter((type) => type !== 'snowball'),
    ]
    const found = {}
    for (const { item, count } of [...stacks, ...singles.map(stack)]) found[item] = (found[item] ?? 0) + count
    if (!isDeepStrictEqual(found, ledger.counts)) expect(found).toEqual(ledger.counts)
    if (this.wasSaved) this.lastSaved = found
    this.wasSaved = false
  }
}

test('whatever two players shoot, launch and fish, only named causes make or remove an item', async () => {
  const seen = new Set<string>()
  const acts = fc.noBias(fc.array(anAct, { minLength: 70, maxLength: 80 }))
  await fc.assert(
    fc.asyncProperty(acts, (list) => new Outing(seen).run(list)),
    { seed: 1, numRuns: 3, endOnFailure: true },
  )
  const causes = ['kit', 'throwing', 'hitting', 'despawning', 'fishing']
  const doings = ['loaded', 'pick-up', 'find', 'ride', 'wreck', 'death', 'relog', 'stop', 'crash']
  expect([...seen].sort()).toEqual([...causes, ...doings].sort())
}, 60_000)
