import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { SECOND } from '../../../src/core/time'
import { ENDER_CHEST } from '../../../src/engine/items/ender-chest'
import { groundItemsIn } from '../../../src/engine/items/ground-item'
import { Container } from '../../../src/game/containers/container'
import { breakContainer } from '../../../src/game/containers/container-blocks'
import { containersIn } from '../../../src/game/containers/containers'
import { shownWindow } from '../../../src/game/inventory/inventory-window'
import { HUNGER } from '../../../src/game/survival/hunger'
import { mailOf } from '../../support/saved-data'
import { shipped, Testbed } from '../../support/testbed'
import { Ledger } from './ledger'
import { MODE, stack, useBlock } from './support'

const KIT = [
  'oak_log 40',
  'oak_planks 64',
  'stick 20',
  'coal 9',
  'raw_iron 30',
  'beef 30',
  'honey_bottle 16',
  'goat_fur 40',
  'phantom_membrane 9',
  'orb 16',
  'lava_bucket',
  'shield',
  'fur_hood',
].map(stack)
const RECIPES = ['oak_planks', 'stick', 'torch', 'chest', 'sugar', 'honey_block', 'wooden_axe', 'diamond_axe']
  .map((item) => `minecraft:${item}`)
  .concat('cobblesurvival:fur_boots')
const BLOCKS = {
  crafting_table: [2, 64, -1],
  furnace: [2, 64, 1],
  'chest[facing=east,type=left]': [-2, 64, 0],
  'chest[facing=east,type=right]': [-2, 64, 1],
  barrel: [-2, 64, -1],
  ender_chest: [0, 64, -2],
}
const isInLava = ({ x, y, z }) => x >= -3 && x < 4 && y < 64 && z >= 3 && z < 7
const pointAt = ([x, y, z]) => ({ x, y, z })
const content = {
  ...shipped,
  rules: { ...shipped.rules, trainers: { ...shipped.rules.trainers, dropped_items_last: 12 * SECOND } },
}

const act = (kind, weight, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), who: fc.nat(1), ...fields }),
})
const anyIndex = fc.nat(999)
const anAct = fc.oneof(
  act('click', 14, {
    index: anyIndex,
    isOnItem: fc.boolean(),
    mode: fc.nat(6),
    button: fc.constantFrom(0, 0, 0, 1, 1, 2, 8, 40),
  }),
  act('clickOutside', 1, { button: fc.nat(1) }),
  act('drag', 3, { indexes: fc.array(anyIndex, { maxLength: 5 }), button: fc.nat(2) }),
  act('craft', 5, { recipe: fc.constantFrom(...RECIPES), makeAll: fc.boolean(), mode: fc.constantFrom(0, 1, 2, 4) }),
  act('open', 5, { block: fc.constantFrom(...Object.values(BLOCKS)) }),
  act('stoke', 2, {
    input: fc.constantFrom('raw_iron', 'beef', 'oak_log'),
    fuel: fc.constantFrom('coal', 'stick', 'lava_bucket'),
  }),
  act('stash', 1),
  act('break', 1, { block: fc.constantFrom(...Object.values(BLOCKS)) }),
  act('close', 2),
  act('throw', 2, { slot: fc.nat(8), yaw: fc.constantFrom(0, 180), status: fc.constantFrom(3, 4, 6) }),
  act('fetch', 2, { index: anyIndex }),
  act('eat', 1),
  act('wait', 2, { ticks: fc.integer({ min: 1, max: 6 * SECOND }) }),
  act('die', 1),
  act('relog', 1),
  act('restart', 1, { how: fc.constantFrom('stop', 'crash') }),
)

/** Two players at a small base. The books are checked after every packet and every tick. */
class Play {
  private readonly testbed = new Testbed(content)
  private readonly ledger
  private readonly clients = []
  private lastSaved
  private wasSaved = false
  private meals = []

  constructor(private readonly seen: Set<string>) {
    this.ledger = new Ledger(seen)
  }

  async run(acts) {
    const { testbed } = this
    for (const [block, at] of Object.entries(BLOCKS)) testbed.fill(block, at)
    testbed.fill('lava', [-3, 63, 3], [3, 63, 6])
    await this.start()
    for (const { player } of this.clients) {
      player.inventory.slots.fill(undefined)
      Object.assign(player.inventory.slots, KIT)
      for (const { item, count } of KIT) this.ledger.enter('kit', item, count)
    }
    testbed.game.saves.isCommitDue = true
    this.tick()
    for (const { kind, who, ...details } of acts) {
      await this[kind](this.clients[who], details)
      this.balance()
      this.tick()
    }
  }

  click(client, { index, isOnItem, mode, button }) {
    const slots = [...this.slotsOf(client).entries()].filter(([, slot]) => !isOnItem || slot.stack)
    this.press(client, slots[index % slots.length]?.[0] ?? 0, mode, button)
  }

  clickOutside(client, { button }) {
    this.press(client, -999, MODE.pick, button)
  }

  drag(client, { indexes, button }) {
    this.press(client, -999, MODE.drag, button * 4)
    for (const index of indexes) this.press(client, index % this.slotsOf(client).length, MODE.drag, button * 4 + 1)
    this.press(client, -999, MODE.drag, button * 4 + 2)
  }

  craft(client, { recipe, makeAll, mode }) {
    if (client.player.window?.layout !== 'crafting') this.close(client)
    this.tick()
    this.send(client, 'craft_recipe_request', { windowId: client.session.windows.windowId, recipe, makeAll })
    this.press(client, 0, mode, 0)
  }

  open(client, { block }) {
    useBlock(client, block)
    client.session.inbox.drain()
    if (client.player.window) this.seen.add(client.player.window.layout)
  }

  stoke(client, { input, fuel }) {
    this.open(client, { block: BLOCKS.furnace })
    this.tick()
    for (const item of [input, fuel])
      this.press(
        client,
        this.slotsOf(client).findLastIndex((slot) => slot.stack?.item === item),
        MODE.shift,
        0,
      )
  }

  stash(client) {
    this.close(client)
    this.open(client, { block: BLOCKS.ender_chest })
    this.tick()
    const last = this.slotsOf(client).findLastIndex((slot) => slot.stack)
    this.press(client, last, MODE.shift, 0)
  }

  break(_, { block }) {
    breakContainer(this.testbed.game, this.testbed.game.island, pointAt(block))
    if (block === BLOCKS.furnace) this.ledger.furnace = { burnLeft: 0, cooked: 0 }
  }

  close(client) {
    this.send(client, 'close_window', { windowId: client.session.windows.windowId })
  }

  /** Drops one or all, or swaps hands. */
  throw(client, { slot, yaw, status }) {
    client.player.yaw = yaw
    this.send(client, 'held_item_slot', { slotId: slot })
    this.send(client, 'block_dig', { status, location: { x: 0, y: 0, z: 0 }, sequence: 0 })
  }

  fetch({ player }, { index }) {
    const lying = [...groundItemsIn(player.world)].filter(({ z }) => z < 2)
    if (lying.length === 0) return
    player.moveTo(lying[index % lying.length])
    this.tick(2 * SECOND)
    player.moveTo(player.world.spawn)
  }

  eat(client) {
    this.close(client)
    this.tick()
    const food = this.slotsOf(client).findLastIndex((slot) => /beef|honey_bottle/.test(slot.stack?.item))
    this.press(client, food, MODE.swap, client.player.inventory.heldSlot)
    HUNGER.of(client.player).food = 10
    if (food >= 0) this.send(client, 'use_item', { hand: 0, sequence: 1 })
    this.tick(2 * SECOND)
  }

  wait(_, { ticks }) {
    this.tick(ticks)
  }

  async die(client) {
    this.send(client, 'chat_command', { command: 'kill' })
    if (!client.player.isAlive) this.seen.add('death')
    this.send(client, 'client_command', { actionId: 'perform_respawn' })
    await this.testbed.settle()
  }

  async relog(client) {
    this.testbed.leave(client)
    this.clients[this.clients.indexOf(client)] = await this.testbed.join(client.name)
    this.seen.add('relog')
  }

  /** A crash takes the whole world back to one moment, that of the last save. */
  async restart(_, { how }) {
    this.testbed.restart({ how })
    if (how === 'crash') Object.assign(this.ledger, JSON.parse(this.lastSaved))
    await this.start()
    this.seen.add(how)
  }

  private async start() {
    const { store, game } = this.testbed
    const save = store.save.bind(store)
    store.save = (all) => {
      this.wasSaved = true
      save(all)
    }
    game.events.during('itemConsumed', ({ player }) => this.meals.push(player))
    game.events.during('itemPickedUp', () => this.seen.add('pick-up'))
    for (const [index, name] of ['Ada', 'Bob'].entries()) this.clients[index] = await this.testbed.join(name)
  }

  private press(client, slot, mode, mouseButton) {
    const { grid } = client.player.inventory
    const before = [...grid]
    const side = { inventory: 2, crafting: 3 }[client.player.window?.layout ?? 'inventory']
    const { windowId } = client.session.windows
    client.send('window_click', {
      windowId,
      stateId: -1,
      slot,
      mode,
      mouseButton,
      changedSlots: [],
      cursorItem: { itemCount: 0 },
    })
    client.session.inbox.drain()
    if (side && slot === 0 && mode < MODE.drag)
      this.ledger.craft(before, grid, side, mode === MODE.shift ? Infinity : 1)
    this.balance()
  }

  private send(client, name, params) {
    client.send(name, params)
    client.session.inbox.drain()
    this.balance()
  }

  private tick(ticks = 1) {
    const { testbed, ledger } = this
    const { game } = testbed
    for (let tick = 0; tick < ticks; tick++) {
      const lying = [...groundItemsIn(game.island)]
      const held = new Map(this.clients.map(({ player }) => [player, player.inventory.held?.item]))
      ledger.smelt(this.furnaceSlots)
      testbed.tick()
      for (const player of this.meals.splice(0)) ledger.eat(held.get(player))
      for (const item of lying.filter((item) => !groundItemsIn(game.island).has(item))) {
        const cause = game.now >= item.goneAt ? 'despawning' : isInLava(item) && 'lava'
        if (cause) ledger.enter(cause, item.stack.item, -item.stack.count)
      }
      this.balance()
    }
  }

  private balance() {
    const { game } = this.testbed
    const inSlots = [
      ...this.clients.flatMap(({ player: { inventory } }) => [...inventory.slots, ...inventory.grid, inventory.cursor]),
      ...Object.values(BLOCKS).flatMap((at) => containersIn(game.island).at(pointAt(at))?.slots ?? []),
      ...this.clients.flatMap(({ player }) => ENDER_CHEST.of(player)),
      ...[...groundItemsIn(game.island)].map((item) => item.stack),
    ].filter(Boolean)
    if (this.clients.some(({ player }) => ENDER_CHEST.of(player).some(Boolean))) this.seen.add('ender chest')
    const misfit = inSlots.find(({ item, count }) => count < 1 || count > content.items.get(item).stackSize)
    if (misfit) throw new Error(`There is a stack of ${misfit.count} ${misfit.item}`)
    const found = {}
    for (const { item, count } of [...inSlots, ...mailOf(game, this.clients)]) found[item] = (found[item] ?? 0) + count
    const { counts, furnace } = this.ledger
    if (!isDeepStrictEqual(found, counts)) {
      const wrong = Object.keys({ ...found, ...counts }).filter((item) => found[item] !== counts[item])
      throw new Error(
        `The ledger is out: ${wrong.map((item) => `${found[item] ?? 0} ${item}, not ${counts[item] ?? 0}`).join('; ')}`,
      )
    }
    this.ledger.watchInput(this.furnaceSlots?.[0])
    if (this.wasSaved) this.lastSaved = JSON.stringify({ counts, furnace })
    this.wasSaved = false
  }

  private get furnaceSlots() {
    return containersIn(this.testbed.game.island).at(pointAt(BLOCKS.furnace))?.slots
  }

  private slotsOf({ player }) {
    return shownWindow(this.testbed.game, player).slots
  }
}

function playAtRandom(seen) {
  const acts = fc.noBias(fc.array(anAct, { minLength: 120, maxLength: 160 }))
  return fc.check(
    fc.asyncProperty(acts, (list) => new Play(seen).run(list)),
    { seed: 4, numRuns: 5, endOnFailure: true },
  )
}

afterEach(() => jest.restoreAllMocks())

test('whatever two players do, only named causes make or remove an item', async () => {
  const seen = new Set<string>()
  const { errorInstance } = await playAtRandom(seen)
  if (errorInstance) throw errorInstance
  const causes = ['kit', 'recipe', 'leftover', 'smelting', 'fuel', 'eating', 'lava', 'despawning']
  const doings = ['crafting', 'furnace', 'generic_9x3', 'generic_9x6', 'pick-up', 'death', 'relog', 'stop', 'crash']
  expect([...seen].sort()).toEqual([...causes, ...doings, 'ender chest'].sort())
}, 60_000)

test('the ledger notices a container that spills everything twice', async () => {
  jest.spyOn(Container.prototype, 'takeAll').mockImplementation(function () {
    return this.slots.filter(Boolean).flatMap((held) => [held, held])
  })
  const { errorInstance } = await playAtRandom(new Set())
  expect(errorInstance?.message).toMatch(/^The ledger is out: \d+ \w+, not \d+/)
}, 60_000)
